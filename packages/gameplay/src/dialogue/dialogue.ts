import { type Entity, type Hasher, NONE, toTicks } from "@rehearse/bt-core";
import type { Actor } from "../actors/index.ts";
import { type EntityHost, slotFor } from "../entities/index.ts";

/** Ends the line that shows. */
export interface DismissInput {
  readonly type: "dismiss";
}

interface Line {
  readonly id: number;
  readonly speaker: Entity;
  /** The speaker's actor, since the speaker may be gone before the line shows. Empty for a narrator. */
  readonly actor: string;
  readonly text: string;
  readonly ticks: number;
}

export interface DialogueState {
  /** The first shows, and the rest wait their turn. */
  readonly lines: readonly Line[];
  readonly shownAt: number;
  readonly linesSaid: number;
}

export const MOST_LINES = 32;
export const LONGEST_LINE_SECONDS = 60;
/** So that a double click does not end a line that the first click brought up. */
const LEAST_SHOWN_TICKS = toTicks(0.2);

function readingSeconds(text: string): number {
  return Math.min(LONGEST_LINE_SECONDS, 2 + text.length / 15);
}

/** What is being said. The state is replaced, never changed, so a snapshot can share it. */
export class Dialogue {
  state: DialogueState = { lines: [], shownAt: 0, linesSaid: 0 };

  /** Gives the line's id, which is an earlier one's if that says the same, or undefined if too many wait. */
  add(line: Omit<Line, "id">, now: number): number | undefined {
    const { lines, shownAt, linesSaid } = this.state;
    const same = lines.find(({ speaker, text }) => speaker === line.speaker && text === line.text);
    if (same || lines.length >= MOST_LINES) return same?.id;
    const id = linesSaid + 1;
    this.state = { lines: [...lines, { ...line, id }], shownAt: lines.length > 0 ? shownAt : now, linesSaid: id };
    return id;
  }

  isOver(id: number): boolean {
    return !this.state.lines.some((line) => line.id === id);
  }

  private endAfter(ticks: number | undefined, now: number): void {
    const { lines, shownAt } = this.state;
    if (lines.length > 0 && now - shownAt >= (ticks ?? 0))
      this.state = { ...this.state, lines: lines.slice(1), shownAt: now };
  }

  dismiss(now: number): void {
    this.endAfter(LEAST_SHOWN_TICKS, now);
  }

  /** Ends the line whose time is up. */
  run(now: number): void {
    this.endAfter(this.state.lines[0]?.ticks, now);
  }

  renameActors(idNow: (id: string) => string): void {
    const lines = this.state.lines.map((line) => ({ ...line, actor: line.actor && idNow(line.actor) }));
    this.state = { ...this.state, lines };
  }

  /** The words are left out, since they may quote names. */
  hash(hasher: Hasher): void {
    const { lines, shownAt, linesSaid } = this.state;
    for (const value of [shownAt, linesSaid, ...lines.flatMap(({ speaker, ticks }) => [speaker, ticks])])
      hasher.number(value);
  }
}

export interface DialogueHost extends EntityHost {
  readonly dialogue: Dialogue;
}

/** Queues a line, for as long as it takes to read unless `seconds` are given. Gives its id, unless it is refused. */
export function speak(host: DialogueHost, speaker: Entity, text: string, seconds = 0): number | undefined {
  if (text.trim() === "") return undefined;
  const actor = speaker === NONE ? "" : host.entities.actorAt(slotFor(speaker)).id;
  return host.dialogue.add({ speaker, actor, text, ticks: toTicks(seconds || readingSeconds(text)) }, host.now);
}

/** The line that shows. Times are ticks. */
export interface DialogueView {
  /** New for each line. */
  readonly id: number;
  /** NONE for a narrator. It may be gone. */
  readonly speaker: Entity;
  readonly actor: Actor | undefined;
  readonly name: string;
  readonly text: string;
  readonly shownAt: number;
  readonly endsAt: number;
  /** How many lines come after it. */
  readonly waiting: number;
}

export function dialogueView({ dialogue, entities }: DialogueHost): DialogueView | null {
  const { lines, shownAt } = dialogue.state;
  if (!lines[0]) return null;
  const { id, speaker, text, ticks } = lines[0];
  const actor = entities.cast.get(lines[0].actor);
  const name = actor?.title ?? "";
  return { id, speaker, actor, name, text, shownAt, endsAt: shownAt + ticks, waiting: lines.length - 1 };
}
