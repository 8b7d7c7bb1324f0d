import type { LucideIcon } from "lucide-react";
import { Popover } from "radix-ui";
import { type ComponentProps, type KeyboardEvent, type ReactElement, type ReactNode, useId, useState } from "react";

export interface Suggestion {
  readonly label: string;
  /** Shown in place of the label, which is what gets written. */
  readonly title?: string;
  readonly detail?: string;
  readonly help?: string;
  readonly icon?: LucideIcon;
}

export interface Suggesting<Item extends Suggestion> {
  readonly id: string;
  readonly items: readonly Item[];
  readonly active: number;
  readonly accept: (item: Item) => void;
  /** With `preselect`, Enter and Tab take the first item. */
  readonly show: (items: readonly Item[], preselect?: boolean) => void;
  readonly hide: () => void;
  /** Says whether the list used the key. */
  readonly handleKey: (event: KeyboardEvent) => boolean;
  readonly inputProps: Pick<ComponentProps<"input">, "aria-autocomplete" | "aria-controls" | "aria-activedescendant">;
}

const MOST_SHOWN = 80;

/** A list under a text field, driven by its keys while the focus stays in it. */
export function useSuggestions<Item extends Suggestion>(take: (item: Item) => void): Suggesting<Item> {
  const id = useId();
  const [{ items, active }, setList] = useState({ items: [] as readonly Item[], active: -1 });
  const show = (next: readonly Item[], preselect = false): void =>
    setList({ items: next.slice(0, MOST_SHOWN), active: preselect && next.length > 0 ? 0 : -1 });
  const hide = (): void => show([]);
  const accept = (item: Item): void => {
    hide();
    take(item);
  };
  const handleKey = (event: KeyboardEvent): boolean => {
    if (items.length === 0 || event.nativeEvent.isComposing) return false;
    const { key, shiftKey } = event;
    const chosen = items[active];
    if (key === "ArrowDown") setList({ items, active: (active + 1) % items.length });
    else if (key === "ArrowUp") setList({ items, active: (active <= 0 ? items.length : active) - 1 });
    else if (key === "Escape") hide();
    else if (chosen && (key === "Enter" || (key === "Tab" && !shiftKey))) accept(chosen);
    else {
      if (["Enter", "ArrowLeft", "ArrowRight", "Home", "End"].includes(key) || event.ctrlKey || event.metaKey) hide();
      return false;
    }
    event.preventDefault();
    return true;
  };
  const inputProps = {
    "aria-autocomplete": "list",
    "aria-controls": items.length > 0 ? id : undefined,
    "aria-activedescendant": items[active] && `${id}-${active}`,
  } as const;
  return { id, items, active, accept, show, hide, handleKey, inputProps };
}

interface SuggestionListProps<Item extends Suggestion> {
  readonly list: Suggesting<Item>;
  /** Shown above the items, and also without any. */
  readonly heading?: ReactNode;
  readonly children: ReactElement;
}

function keepFocus(event: { preventDefault(): void }): void {
  event.preventDefault();
}

function scrollTo(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: "nearest" });
}

export function SuggestionList<Item extends Suggestion>(props: SuggestionListProps<Item>): ReactNode {
  const { list, heading, children } = props;
  const help = list.items[list.active]?.help;
  return (
    <Popover.Root open={list.items.length > 0 || Boolean(heading)}>
      <Popover.Anchor asChild>{children}</Popover.Anchor>
      <Popover.Portal>
        <Popover.Content
          className="floating suggestions"
          role="presentation"
          side="top"
          align="start"
          sideOffset={4}
          collisionPadding={6}
          onOpenAutoFocus={keepFocus}
          onCloseAutoFocus={keepFocus}
          onMouseDown={keepFocus}
        >
          {heading}
          {help && <p className="suggestion-help">{help}</p>}
          <div id={list.id} role="listbox" aria-label="Suggestions" hidden={list.items.length === 0}>
            {list.items.map((item, index) => (
              <button
                key={item.label}
                ref={index === list.active ? scrollTo : undefined}
                id={`${list.id}-${index}`}
                type="button"
                role="option"
                tabIndex={-1}
                className="menu-item"
                aria-selected={index === list.active}
                data-selected={index === list.active}
                onClick={() => list.accept(item)}
              >
                {item.icon && <item.icon className="soft" />}
                <span className="clipped">{item.title ?? item.label}</span>
                <span className="soft clipped detail">{item.detail}</span>
              </button>
            ))}
          </div>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
