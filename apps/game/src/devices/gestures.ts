import { type Entity, NONE, type Spot } from "@rehearse/bt-core";
import { Hand, type Intent, subjectOf } from "../hud/hand.ts";
import { hintOf } from "../hud/hints.ts";
import { itemShownBy } from "../hud/inventory-bar.ts";
import { Tray } from "../hud/tray.ts";
import type { Session } from "../session/session.ts";
import type { Viewport } from "../view/viewport.ts";
import { DRAG_PIXELS } from "./pointer.ts";

/** Moves the hand with the page's pointer and focus, works the inventory bar, and shows what a gesture would do. */
export class Gestures {
  readonly hand: Hand;
  private readonly tray: Tray;
  /** Where the pointer is in the pane, also when it is over nothing. */
  spot: Spot | undefined;
  /** A press on an item of the bar, which becomes a drag once it has moved. */
  private grip: { readonly item: string; readonly start: Spot; moved: boolean } | undefined;

  constructor(
    private readonly surface: HTMLElement,
    trayPlace: Element,
    private readonly session: Session,
    private readonly viewport: Viewport,
    private readonly hasEditor: boolean,
  ) {
    this.hand = new Hand(session, viewport);
    this.tray = new Tray(trayPlace, session, viewport, this.hand);
    const bar = this.tray.bar.box;
    // A finger has left the page again by the time that its tap comes as a press of the mouse.
    for (const type of ["pointermove", "pointerdown", "mousedown"] as const)
      window.addEventListener(type, ({ clientX: x, clientY: y }) => this.moveTo({ x, y }), { capture: true });
    document.documentElement.addEventListener("pointerleave", () => this.pointAt(undefined));
    bar.addEventListener("pointerdown", (event) => this.barDown(event));
    window.addEventListener("pointerup", (event) => this.pointerUp(event));
    window.addEventListener("pointercancel", () => this.cancel());
    window.addEventListener("blur", () => this.cancel());
    bar.addEventListener("contextmenu", (event) => event.preventDefault());
    // An item that kept the focus after a click would take Space from the player.
    trayPlace.addEventListener("mousedown", (event) => {
      event.preventDefault();
      window.focus();
    });
    bar.addEventListener("focusin", ({ target }) => this.pointAtItem(target));
    bar.addEventListener("focusout", () => this.pointAt(undefined));
    bar.addEventListener("click", ({ detail, target, shiftKey }) => {
      if (detail === 0 && this.pointAtItem(target)) this.hand.press(shiftKey);
    });
  }

  /** Moves the hand to a point of the pane, or away. */
  pointAt(spot: Spot | undefined): void {
    const over = spot ? document.elementFromPoint(spot.x, spot.y) : null;
    const item = itemShownBy(over);
    this.spot = spot;
    this.hand.place = spot && (item !== undefined || this.surface.contains(over)) ? { ...spot, item } : undefined;
  }

  /** Ends a drag and puts back the item in hand. Says whether there was one. */
  cancel(): boolean {
    this.grip = undefined;
    return this.hand.putBack();
  }

  /** Whom a click selects for the editor: with Alt anything, and otherwise an agent that the click would not act on. */
  selects(withAlt: boolean, intent: Intent | undefined = this.hand.intent()): Entity {
    const view = this.hasEditor && !this.hand.held ? this.hand.touched?.view : undefined;
    return view && (withAlt || (view.graph !== undefined && subjectOf(intent) === NONE)) ? view.entity : NONE;
  }

  /** After the frame's ticks, since things move under a pointer that rests. */
  draw(): void {
    const { hand, session, viewport } = this;
    if (hand.plays || hand.place?.item !== undefined) this.pointAt(this.spot);
    const intent = viewport.held === NONE ? hand.intent() : undefined;
    const selectable = (withAlt: boolean): boolean => ![NONE, session.selected].includes(this.selects(withAlt, intent));
    const hasGraph = intent !== undefined && hand.touched?.view.graph !== undefined;
    const watching = hasGraph && selectable(true) ? (selectable(false) ? "click" : "alt") : undefined;
    viewport.highlighted = intent?.hint?.allowed ? subjectOf(intent) : NONE;
    this.tray.show(this.spot, intent, hintOf(session, hand, intent, watching));
    const cursor = hand.held ? "holds" : viewport.highlighted === NONE ? "" : "points";
    if (document.body.dataset.hand !== cursor) document.body.dataset.hand = cursor;
  }

  private pointAtItem(target: EventTarget | null): boolean {
    if (!(target instanceof Element) || itemShownBy(target) === undefined) return false;
    const { x, y, width, height } = target.getBoundingClientRect();
    this.pointAt({ x: x + width / 2, y: y + height / 2 });
    return true;
  }

  /** Moves the hand, and with it an item that has been pressed on. */
  moveTo({ x, y }: Spot): void {
    const { grip } = this;
    this.pointAt({ x, y });
    if (!grip || grip.moved || Math.hypot(x - grip.start.x, y - grip.start.y) < DRAG_PIXELS) return;
    grip.moved = true;
    this.hand.take(grip.item);
  }

  private barDown({ target, button, shiftKey, pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const item = itemShownBy(target);
    if (button === 2) this.hand.pressOther(shiftKey);
    else if (button === 0 && item === undefined) this.cancel();
    if (button !== 0 || item === undefined) return;
    this.grip = { item, start: { x, y }, moved: false };
    // So that a drag which ends outside the pane is heard of.
    this.tray.bar.box.setPointerCapture(pointerId);
  }

  private pointerUp({ clientX: x, clientY: y, shiftKey }: PointerEvent): void {
    if (this.grip) this.moveTo({ x, y });
    this.buttonUp(shiftKey);
  }

  /** The main button of a device that sends no events to the page. Away from world and items, it reads on. */
  buttonDown(append: boolean): void {
    const { place } = this.hand;
    if (place?.item !== undefined) this.grip = { item: place.item, start: place, moved: false };
    else if (place) this.hand.press(append);
    else if (!this.cancel()) this.hand.dismiss();
  }

  /** Ends a press on an item, as a click or as a drop. */
  buttonUp(append: boolean): void {
    const { grip, hand } = this;
    if (!grip) return;
    this.grip = undefined;
    // A hand that only slipped, and is still on its item, meant a click.
    if (grip.moved && hand.place?.item === grip.item) hand.putBack();
    else if (grip.moved && !hand.held) return;
    hand.press(append);
  }
}
