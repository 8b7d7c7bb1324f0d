import type { Spot } from "@rehearse/bt-core";
import "./tray.css";
import type { Session } from "../session/session.ts";
import type { Viewport } from "../view/viewport.ts";
import { DialogueBox } from "./dialogue-box.ts";
import { element, slot } from "./element.ts";
import type { Hand, Intent } from "./hand.ts";
import type { Hint } from "./hints.ts";
import { Icon } from "./icon.ts";
import { InventoryBar } from "./inventory-bar.ts";

/** CSS pixels that a hint keeps from the pane's edges. */
const MARGIN = 4;

function buildHint({ title, text = "", notes, tone }: Hint): HTMLElement {
  const small = notes.map((note) => element("small", "", note));
  return element("div", tone, element("strong", "", title), element("p", "", text), ...small);
}

/** The inventory bar and the dialogue box, and what goes with the pointer: the item in hand and a hint. */
export class Tray {
  readonly bar: InventoryBar;
  private readonly dialogue: DialogueBox;
  private readonly ghost: Icon;
  private readonly tip = element("div", "hint");
  private readonly showHint = slot<Hint | undefined>(this.tip, (hint) => (hint ? [buildHint(hint)] : []));

  constructor(
    place: Element,
    private readonly session: Session,
    { gallery }: Viewport,
    private readonly hand: Hand,
  ) {
    this.bar = new InventoryBar(gallery);
    this.dialogue = new DialogueBox(gallery, () => hand.dismiss());
    this.ghost = new Icon(gallery);
    this.ghost.box.classList.add("in-hand");
    place.append(this.bar.box, this.dialogue.box);
    document.body.append(this.ghost.box, this.tip);
  }

  /** `spot` is where the pointer is, also over what the hand cannot use. */
  show(spot: Spot | undefined, intent: Intent | undefined, hint: Hint | undefined): void {
    const { hand } = this;
    const { world } = this.session;
    const { held } = hand;
    const target = held && intent?.hint?.allowed ? intent.input.onItem : undefined;
    this.bar.show({ slots: world?.inventory() ?? [], showsEmpty: hand.has("drag"), held: held?.item, target });
    this.dialogue.show(world && !world.outcome ? world.dialogue : null);
    this.ghost.show(spot && held?.actor);
    if (spot && held) this.ghost.box.style.translate = `${spot.x}px ${spot.y}px`;
    this.showHint(hint);
    this.tip.role = hint ? "tooltip" : null;
    if (hint && hand.place) this.placeHint(hand.place, hand.place.item !== undefined);
  }

  /** Above the pointer, where neither the cursor nor the item in hand covers it. */
  private placeHint({ x, y }: Spot, isOnBar: boolean): void {
    const { offsetWidth: width, offsetHeight: height } = this.tip;
    const gap = 2 * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const above = (isOnBar ? this.bar.box.getBoundingClientRect().top - MARGIN : y - gap) - height;
    const left = Math.max(MARGIN, Math.min(x - width / 2, innerWidth - width - MARGIN));
    this.tip.style.translate = `${Math.round(left)}px ${Math.round(above < MARGIN ? y + 1.5 * gap : above)}px`;
  }
}
