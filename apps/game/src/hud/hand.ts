import { type Entity, NONE, type Spot } from "@rehearse/bt-core";
import type { GestureHint, GestureInput, InventorySlot } from "@rehearse/gameplay";
import type { Run } from "../run/run.ts";
import type { Session } from "../session/session.ts";
import type { Shown, Viewport } from "../view/viewport.ts";

type Kind = GestureInput["gesture"];

/** A point of the pane, and the id of the inventory item that is shown there, if one is. */
export interface Place extends Spot {
  readonly item?: string;
}

/** A gesture, and what it would do. */
export interface Intent {
  readonly input: GestureInput;
  readonly hint: GestureHint | null;
}

/** Makes gestures of pointing, clicking and carrying an item. It knows no device, so any that can point may move it. */
export class Hand {
  /** Undefined while it is over neither the world nor an item. */
  place: Place | undefined;
  private taken: { readonly run: Run; readonly item: string } | undefined;

  constructor(
    private readonly session: Pick<Session, "run" | "world">,
    private readonly viewport: Pick<Viewport, "touchedAt" | "groundAt">,
  ) {}

  /** Whether there is a player with gestures, in a game that is not over. */
  get plays(): boolean {
    const { world } = this.session;
    return world !== undefined && world.player !== NONE && !world.outcome && world.controls.gestures.length > 0;
  }

  /** The item in hand. It is let go with a restart, and when the player no longer has it. */
  get held(): InventorySlot | undefined {
    const { run } = this.session;
    const item = this.plays && this.taken?.run === run ? this.taken?.item : undefined;
    const held = item === undefined ? undefined : run?.world.inventory().find((slot) => slot.item === item);
    if (!held) this.taken = undefined;
    return held;
  }

  /** The foremost thing under it, whether or not a rule is about that. */
  get touched(): Shown | undefined {
    return this.place && this.place.item === undefined ? this.viewport.touchedAt(this.place)[0] : undefined;
  }

  has(kind: Kind): boolean {
    return this.plays && this.session.world?.controls.gestures.some(({ gesture }) => gesture === kind) === true;
  }

  take(item: string): void {
    const { run } = this.session;
    if (run && this.has("drag")) this.taken = { run, item };
  }

  /** Puts back what is in hand, and says whether there was anything. */
  putBack(): boolean {
    const { held } = this;
    this.taken = undefined;
    return held !== undefined;
  }

  /** By default, of the main button: a drop if an item is in hand, and otherwise a click. */
  intent(gesture: Kind = this.held ? "drag" : "click"): Intent | undefined {
    const { place, viewport } = this;
    const { world } = this.session;
    const item = gesture === "drag" ? this.held?.item : undefined;
    if (!world || !place || !this.plays || (item !== undefined && item === place.item)) return undefined;
    const weigh = (where: Partial<GestureInput>): Intent => {
      const input: GestureInput = { type: "gesture", gesture, ...(item === undefined ? {} : { item }), ...where };
      return { input, hint: world.hint(input) };
    };
    if (place.item !== undefined) return weigh({ onItem: place.item });
    const point = viewport.groundAt(place);
    const onThings = viewport.touchedAt(place).map(({ view }) => weigh({ ...point, target: view.entity }));
    return onThings.find((intent) => subjectOf(intent) !== NONE) ?? onThings[0] ?? weigh(point);
  }

  /** The main button: drops what is in hand, or clicks. A click takes an item in hand unless a rule is about it. */
  press(append = false): void {
    const intent = this.intent();
    const wasEmpty = !this.putBack();
    if (wasEmpty && this.place?.item !== undefined && !intent?.hint) this.take(this.place.item);
    else this.send(intent, append);
  }

  /** The other button: puts back what is in hand, or makes a right click. */
  pressOther(append = false): void {
    if (!this.putBack() && this.has("right click")) this.send(this.intent("right click"), append);
  }

  /** Ends the line of dialogue that shows, and says whether one does. */
  dismiss(): boolean {
    const { run } = this.session;
    if (!run?.world.dialogue || run.world.outcome) return false;
    run.send({ type: "dismiss" });
    return true;
  }

  private send(intent: Intent | undefined, append: boolean): void {
    if (intent) this.session.run?.send(append ? { ...intent.input, append } : intent.input);
  }
}

/** The thing of the world that a gesture is about, or NONE. */
export function subjectOf(intent: Intent | undefined): Entity {
  return intent?.hint?.target ?? NONE;
}
