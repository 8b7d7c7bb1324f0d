import type { LucideIcon } from "lucide-react";
import { Tooltip } from "radix-ui";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { showKeys } from "../commands/commands.ts";

export function Button({ primary, ...props }: ComponentProps<"button"> & { readonly primary?: boolean }): ReactNode {
  return <button type="button" className={primary ? "button primary" : "button"} {...props} />;
}

interface HintProps {
  readonly text: ReactNode;
  readonly keys?: string;
  readonly side?: "top" | "right" | "bottom" | "left";
  readonly children: ReactElement;
}

/** A tooltip. */
export function Hint({ text, keys, side = "bottom", children }: HintProps): ReactNode {
  return (
    <Tooltip.Root disableHoverableContent>
      <Tooltip.Trigger asChild>{children}</Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="floating tooltip" side={side} sideOffset={5} collisionPadding={6}>
          <span>{text}</span>
          {keys && <kbd>{showKeys(keys)}</kbd>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}

interface IconButtonProps extends ComponentProps<"button"> {
  readonly icon: LucideIcon;
  /** The accessible name and the tooltip. */
  readonly label: string;
  readonly keys?: string;
}

export function IconButton({ icon: Icon, label, keys, ...props }: IconButtonProps): ReactNode {
  return (
    <Hint text={label} keys={keys}>
      <button type="button" className="icon-button" aria-label={label} {...props}>
        <Icon />
      </button>
    </Hint>
  );
}
