// What to tell the player about the thing under the pointer.
import { NONE, toTicks } from "@rehearse/bt-core";
import type { Run, TimedHappening } from "../run/run.ts";
import type { Session } from "../session/session.ts";
import { type Hand, type Intent, subjectOf } from "./hand.ts";
import { titleOfSlot } from "./inventory-bar.ts";

/** A fight is over when no hit has landed for this long. */
const LULL_TICKS = toTicks(2);

export interface Hint {
  readonly title: string;
  readonly text?: string;
  /** What else can be done here, or why nothing happens yet. */
  readonly notes: readonly string[];
  /** Faint if it is about no thing, and barred if it would do nothing. */
  readonly tone: "plain" | "faint" | "barred";
}

/** Whether the player has abilities, and has lately used one or seen a hit land. */
function isFighting({ world, recent }: Run): boolean {
  const abilities = world.abilities();
  if (abilities.length === 0) return false;
  const isFresh = ({ type, tick }: TimedHappening): boolean => type === "hit" && world.tick - tick < LULL_TICKS;
  return abilities.some(({ active }) => active) || recent.some(isFresh);
}

/** `watching` is how the thing under the pointer would be selected for the editor, if it can be. */
export function hintOf(
  { run, paused }: Pick<Session, "run" | "paused">,
  hand: Hand,
  intent: Intent | undefined,
  watching: "click" | "alt" | undefined,
): Hint | undefined {
  const { place, held } = hand;
  if (!run || !place) return undefined;
  const { world } = run;
  const hint = intent?.hint;
  const other = held || !hand.has("right click") ? undefined : hand.intent("right click")?.hint;
  const notes = [
    other && `Right click: ${other.label}`,
    watching === "alt" && "Alt+click to watch",
    hint && !hint.allowed && "Not now",
    hint && paused && "The game is paused",
  ].filter((note) => typeof note === "string");
  const slot = held ? undefined : world.inventory().find(({ item }) => item === place.item);
  if (slot) {
    const uses = [hint && `Click: ${hint.label}`, hand.has("drag") && (hint ? "Drag to use" : "Drag or click to use")];
    const all = [...uses.filter((use) => typeof use === "string"), ...notes];
    return { title: titleOfSlot(slot), text: slot.description, notes: all, tone: "plain" };
  }
  // In a fight the pointer is where the blows land, and a hint would cover them and their numbers.
  if (!held && !(paused && watching) && isFighting(run)) return undefined;
  if (watching === "click") return { title: `Watch ${hand.touched?.view.label}`, notes: [], tone: "plain" };
  if (held && !hint) return { title: held.name, notes: ["Esc puts it back"], tone: "faint" };
  if (!hint) return notes.length > 0 ? { title: "", notes, tone: "faint" } : undefined;
  const isAboutThing = subjectOf(intent) !== NONE || held !== undefined;
  return { title: hint.label, notes, tone: hint.allowed ? (isAboutThing ? "plain" : "faint") : "barred" };
}

/** Does what Enter does on the end screen. A face button would, in the heat of the last fight, by accident. */
export const PAD_GO_ON = "PadStart";
