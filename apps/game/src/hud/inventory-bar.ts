import type { InventorySlot } from "@rehearse/gameplay";
import type { Gallery } from "../art/gallery.ts";
import { element, setText } from "./element.ts";
import { Icon } from "./icon.ts";

/** Empty places fill the bar up to this many, so that it is known for one before anything is in it. */
const LEAST_PLACES = 5;

interface Pocket {
  readonly button: HTMLButtonElement;
  readonly icon: Icon;
  readonly amount: HTMLElement;
}

export interface BarState {
  readonly slots: readonly InventorySlot[];
  readonly showsEmpty: boolean;
  /** The ids of the item in hand, and of the one that a drop would use. */
  readonly held: string | undefined;
  readonly target: string | undefined;
}

/** The id of the item that an element of the bar shows. */
export function itemShownBy(target: EventTarget | null): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>("[data-item]")?.dataset.item : undefined;
}

/** What the player carries. Each item keeps its button while it is there, and with it the focus. */
export class InventoryBar {
  readonly box = Object.assign(element("div", "inventory"), { role: "group", ariaLabel: "Inventory", hidden: true });
  private readonly pockets = new Map<string, Pocket>();
  private readonly blanks = Array.from({ length: LEAST_PLACES }, () => element("span", "pocket"));

  constructor(private readonly gallery: Gallery) {
    this.box.append(...this.blanks);
  }

  show({ slots, showsEmpty, held, target }: BarState): void {
    this.box.toggleAttribute("hidden", slots.length === 0 && !showsEmpty);
    for (const [item, { button }] of this.pockets) {
      if (slots.some((slot) => slot.item === item)) continue;
      button.remove();
      this.pockets.delete(item);
    }
    for (const [index, { item, actor, name, description, amount }] of slots.entries()) {
      const { button, icon, amount: count } = this.pockets.get(item) ?? this.add(item);
      const there = this.box.children[index] ?? null;
      if (there !== button) this.box.insertBefore(button, there);
      icon.show(actor);
      setText(count, amount === 1 ? "" : String(amount));
      button.classList.toggle("target", item === target);
      const [ariaLabel, ariaPressed] = [titleOfSlot({ name, amount }), String(item === held)];
      if (
        button.ariaLabel !== ariaLabel ||
        button.ariaPressed !== ariaPressed ||
        button.ariaDescription !== description
      )
        Object.assign(button, { ariaLabel, ariaPressed, ariaDescription: description });
    }
    for (const [index, blank] of this.blanks.entries()) blank.toggleAttribute("hidden", index < slots.length);
  }

  private add(item: string): Pocket {
    const [icon, amount] = [new Icon(this.gallery), element("span", "amount")];
    const pocket = { button: element("button", "pocket", icon.box, amount), icon, amount };
    pocket.button.dataset.item = item;
    this.pockets.set(item, pocket);
    return pocket;
  }
}

export function titleOfSlot({ name, amount }: Pick<InventorySlot, "name" | "amount">): string {
  return amount === 1 ? name : `${name} × ${amount}`;
}
