import type { LucideIcon } from "lucide-react";
import { ContextMenu, DropdownMenu } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { showKeys } from "../commands/commands.ts";

/** A `Command` fits. */
export interface MenuItem {
  readonly title: string;
  readonly icon?: LucideIcon;
  readonly keys?: readonly string[];
  readonly enabled?: () => boolean;
  /** What it lacks while it is not enabled. */
  readonly needs?: string;
  readonly run: () => void;
}

interface MenuProps {
  readonly items: readonly MenuItem[];
  readonly children: ReactElement;
}

type MenuParts = typeof DropdownMenu | typeof ContextMenu;

const chosen: MenuItem["run"][] = [];

/** An item runs once its menu has given the focus back, so that what it opens can take the focus and keep it. */
function runChosen(): void {
  for (const run of chosen.splice(0)) queueMicrotask(run);
}

function Items({
  items,
  parts: { Item },
}: {
  readonly items: readonly MenuItem[];
  readonly parts: MenuParts;
}): ReactNode {
  return items.map(({ title, icon: Icon, keys, enabled, needs, run }) => (
    <Item key={title} className="menu-item" disabled={enabled?.() === false} onSelect={() => chosen.push(run)}>
      {Icon && <Icon className="soft" />}
      {title}
      {needs && enabled?.() === false && <small>needs {needs}</small>}
      {keys?.[0] && <kbd>{showKeys(keys[0])}</kbd>}
    </Item>
  ));
}

/** Opens from a click on its child. */
export function DropMenu({ items, children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          onCloseAutoFocus={runChosen}
          className="floating menu"
          align="start"
          sideOffset={4}
          collisionPadding={6}
        >
          <Items items={items} parts={DropdownMenu} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/** Opens from a right click on its child. */
export function RightClickMenu({ items, children }: MenuProps): ReactNode {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content onCloseAutoFocus={runChosen} className="floating menu" collisionPadding={6}>
          <Items items={items} parts={ContextMenu} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
