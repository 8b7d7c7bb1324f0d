import type { ComponentProps, ReactNode } from "react";

interface Props extends Pick<ComponentProps<"input">, "placeholder" | "onKeyDown"> {
  /** What it filters, in the plural. */
  readonly of: string;
  readonly value: string;
  onChange(text: string): void;
}

export function FilterBox({ of, onChange, ...rest }: Props): ReactNode {
  return (
    <input
      className="input"
      type="search"
      aria-label={`Filter the ${of}`}
      placeholder="Filter"
      spellCheck={false}
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    />
  );
}
