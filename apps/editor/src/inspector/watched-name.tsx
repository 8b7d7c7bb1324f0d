import type { ReactNode } from "react";

/** The number at a name's end tells one of a crowd from another, so what comes before it is clipped first. */
export function WatchedName({ label }: { readonly label: string }): ReactNode {
  const number = / \d+$/.exec(label)?.[0] ?? "";
  return (
    <span className="watched" title={label}>
      <span className="clipped">Live: {label.slice(0, label.length - number.length)}</span>
      {number}
    </span>
  );
}
