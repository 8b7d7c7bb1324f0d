import { clamp, type Document, type RecordingState, type ReloadReport, type Rename } from "@rehearse/bt-core";
import type { Input, Moment, World } from "../world/index.ts";
import { applyChanges, type Change, type Entry, type Keyframe, type Reload, rewind, type Tape } from "./tape.ts";
import { weigh, weighNew, weighState } from "./weigh.ts";

export const RECORDING_BYTES = 256 * 1024 * 1024;
/** Ticks from one keyframe to the next as they are taken, and at most once they have been thinned out. */
export const KEYFRAME_TICKS = 30;
export const WIDEST_GAP = 60;
/** Making a reload again takes about as long as this many ticks. */
const RELOAD_TICKS = 15;

const BYGONE_SHARE = 1 / 8;

const NOTHING: Entry = { changes: [], inputs: [] };

interface Kept extends Keyframe {
  readonly bytes: number;
}

interface Logged extends Entry {
  readonly bytes: number;
}

function inputsOf({ changes, inputs }: Entry): Moment {
  return { changes: changes.filter((change) => change.type !== "reload"), inputs };
}

/** Reloads and pokes belong to the future that they were made in. */
function outlastsBranch({ type }: Change): boolean {
  return type !== "reload" && type !== "write" && type !== "send";
}

/**
 * A world with its past: keyframes, and a log of all that reached it. Everything that changes the world goes through
 * here. A change in the past makes that moment the present, and the player's later inputs then play again.
 */
export class Recording {
  /** An estimate, which stays within the budget while there is more than one keyframe. */
  bytes = 0;
  /** Hears of each moment from which the run is no longer what it was. */
  onRewrite: ((tick: number) => void) | undefined;
  private readonly keyframes: Kept[] = [];
  private readonly log = new Map<number, Logged>();
  /** The present: the latest moment that has been simulated. */
  private present: number;
  private until: number;
  /** Those before this index cannot be thinned out any further. */
  private thinned = 1;
  /** The inputs from before the first keyframe. */
  private bygone: { readonly moments: [number, Moment][]; bytes: number } | undefined = { moments: [], bytes: 0 };

  /** With a budget of 0 it keeps nothing, and costs nothing. */
  constructor(
    readonly world: World,
    private readonly budget = RECORDING_BYTES,
  ) {
    this.present = this.until = world.tick;
    if (world.tick > 0) this.bygone = undefined;
    this.keep();
  }

  get state(): RecordingState {
    return { from: this.keyframes[0]?.tick ?? this.present, to: this.present, until: this.until };
  }

  get isInPast(): boolean {
    return this.world.tick < this.present;
  }

  /** Whether the next tick takes its inputs from the log. */
  get replays(): boolean {
    return this.world.tick < this.until;
  }

  /** The renames between this moment's documents and those of the present. */
  get laterRenames(): Rename[] {
    const later = this.isInPast
      ? [...this.log].filter(([tick]) => tick > this.world.tick).sort(([a], [b]) => a - b)
      : [];
    return later.flatMap(([, { changes }]) =>
      changes.flatMap((change) => (change.type === "reload" ? change.renames : [])),
    );
  }

  private entryAt(tick: number): Entry {
    return this.log.get(tick) ?? NOTHING;
  }

  private write(tick: number, { changes, inputs }: Entry, bytes: number): void {
    if (this.budget === 0) return;
    this.bytes += bytes - (this.log.get(tick)?.bytes ?? 0);
    if (changes.length + inputs.length > 0) this.log.set(tick, { changes, inputs, bytes });
    else this.log.delete(tick);
  }

  private add({ changes = [], inputs = [] }: Partial<Entry>, bytes: number): void {
    const { tick } = this.world;
    const old = this.log.get(tick) ?? { ...NOTHING, bytes: weigh({ ...NOTHING }) };
    this.write(tick, { changes: [...old.changes, ...changes], inputs: [...old.inputs, ...inputs] }, old.bytes + bytes);
    this.makeRoom();
  }

  /** What it takes to play from one moment to a later one, in ticks. */
  private costBetween(from: number, to: number): number {
    let cost = to - from;
    for (let tick = from + 1; tick <= to; tick++)
      for (const { type } of this.entryAt(tick).changes) cost += type === "reload" ? RELOAD_TICKS : 0;
    return cost;
  }

  private removeKeyframes(at: number, count: number): void {
    for (const { bytes } of this.keyframes.splice(at, count)) this.bytes -= bytes;
  }

  /** Takes a moment out of the log. Its inputs stay for as long as they are a small part of the budget. */
  private retire(tick: number): void {
    const moment = inputsOf(this.entryAt(tick));
    const bytes = this.log.has(tick) ? weigh(moment) : 0;
    this.write(tick, NOTHING, 0);
    if (bytes === 0 || !this.bygone) return;
    this.bygone.moments.push([tick, moment]);
    this.bygone.bytes += bytes;
    this.bytes += bytes;
    if (this.bygone.bytes <= this.budget * BYGONE_SHARE) return;
    this.bytes -= this.bygone.bytes;
    this.bygone = undefined;
  }

  /** All inputs from the start up to this moment, without the reloads. Undefined once the earliest have been given up. */
  get inputsSoFar(): (readonly [number, Moment])[] | undefined {
    const { tick: now } = this.world;
    const logged = [...this.log].filter(([tick]) => tick <= now);
    const moments = logged.map(
      ([tick, entry]) => [tick, inputsOf(tick < now ? entry : { ...entry, inputs: [] })] as const,
    );
    return this.bygone && [...this.bygone.moments, ...moments];
  }

  /** Lets a seek go on to a moment that has not come yet, with nobody at the keys. */
  extendTo(tick: number): void {
    this.until = Math.max(this.until, tick);
  }

  /** Thins out the oldest keyframes that can be spared, and then gives up the oldest stretch. */
  private makeRoom(): void {
    const { keyframes } = this;
    while (this.bytes > this.budget && keyframes.length > 1) {
      const [before, after] = [keyframes[this.thinned - 1], keyframes[this.thinned + 1]];
      if (before && after) {
        if (this.costBetween(before.tick, after.tick) <= WIDEST_GAP) this.removeKeyframes(this.thinned, 1);
        else this.thinned++;
        continue;
      }
      const [first, second] = keyframes as [Kept, Kept];
      for (let tick = first.tick; tick < second.tick; tick++) this.retire(tick);
      this.removeKeyframes(0, 1);
      this.thinned = Math.max(1, this.thinned - 1);
    }
  }

  private keep(): void {
    if (this.budget === 0) return;
    const { tick } = this.world;
    const snapshot = this.world.snapshot();
    const bytes = weighState(snapshot);
    if (this.keyframes.at(-1)?.tick === tick) this.removeKeyframes(-1, 1);
    this.keyframes.push({ tick, snapshot, applied: this.entryAt(tick).changes.length, bytes });
    this.bytes += bytes;
    this.makeRoom();
  }

  /** A keyframe follows each reload, so that a seek seldom has to make one again. */
  private keepIfDue(): void {
    const { tick } = this.world;
    const last = this.keyframes.at(-1);
    const unkept = this.log.get(tick)?.changes.slice(last?.tick === tick ? last.applied : 0);
    if (last && (tick - last.tick >= KEYFRAME_TICKS || unkept?.some(({ type }) => type === "reload"))) this.keep();
  }

  /** Makes the changes of the moment that has just been reached. Its keyframe is quicker than its reload. */
  private arrive(): void {
    const { world, log } = this;
    const reloads = this.entryAt(world.tick).changes.some(({ type }) => type === "reload");
    const start = reloads ? this.keyframes.findLast(({ tick }) => tick === world.tick) : undefined;
    if (start) rewind(world, { start, log });
    else applyChanges(world, log);
  }

  /** Runs one tick. `live` is asked for the inputs unless the log has them. */
  step(live: () => readonly Input[] = () => []): void {
    const { world } = this;
    if (!this.isInPast) this.keepIfDue();
    if (this.replays) {
      world.step(this.entryAt(world.tick).inputs);
      this.arrive();
    } else {
      const inputs = live();
      if (inputs.length > 0 && this.budget > 0) this.add({ inputs }, weigh(inputs));
      world.step(inputs);
    }
    this.present = Math.max(this.present, world.tick);
    this.until = Math.max(this.until, world.tick);
  }

  /** Makes this moment the present. Later reloads and pokes are dropped, and the player's inputs unless they are kept. */
  branch(keepInputs = true): void {
    this.onRewrite?.(this.world.tick);
    if (!this.replays) return;
    const now = this.world.tick;
    const later = this.keyframes.findIndex(({ tick }) => tick > now);
    if (later >= 0) this.removeKeyframes(later, Number.POSITIVE_INFINITY);
    this.thinned = clamp(this.keyframes.length - 1, 1, this.thinned);
    for (const [tick, entry] of this.isInPast || !keepInputs ? [...this.log] : []) {
      const changes =
        tick > now ? entry.changes.filter((change) => keepInputs && outlastsBranch(change)) : entry.changes;
      const kept = { changes, inputs: keepInputs ? entry.inputs : [] };
      if (tick >= now) this.write(tick, kept, tick > now ? weigh(kept) : entry.bytes);
    }
    this.present = now;
    if (!keepInputs) this.until = now;
  }

  /** Takes an input between ticks. */
  apply(input: Input): void {
    this.world.apply(input);
    this.branch();
    this.add({ changes: [input] }, weigh(input));
  }

  /** `renames` lead from the documents of the present to these. A reload that is refused changes nothing. */
  reload(documents: Iterable<Document>, renames: readonly Rename[] = []): ReloadReport {
    const { world } = this;
    const before = world.runtime.project.documents;
    const all = [...this.laterRenames, ...renames];
    const report = world.reload(documents, all);
    if (!report.applied) return report;
    const after = world.runtime.project.documents;
    this.branch();
    if (this.budget > 0) this.logReload({ type: "reload", documents: after, renames: all }, weighNew(after, before));
    return report;
  }

  /** A moment has one reload at most. */
  private logReload(reload: Reload, bytes: number): void {
    const { world, keyframes } = this;
    const entry = this.log.get(world.tick);
    const earlier = entry?.changes.find((change) => change.type === "reload");
    if (!entry || !earlier) {
      this.add({ changes: [reload] }, bytes);
      return;
    }
    const result = world.snapshot();
    const summary = { ...reload, renames: [...earlier.renames, ...reload.renames], result };
    const changes = [...entry.changes.filter((change) => change !== earlier), summary];
    const last = keyframes.at(-1);
    if (last?.tick === world.tick) keyframes[keyframes.length - 1] = { ...last, applied: 0 };
    const grown = weighState(result) - (earlier.result ? weighState(earlier.result) : 0);
    this.write(world.tick, { ...entry, changes }, entry.bytes + grown + bytes);
    this.makeRoom();
  }

  /** The last keyframe before a moment, or the first of all. So the tick that leads to the moment is run again. */
  private keyframeBefore(tick: number): Keyframe | undefined {
    return this.keyframes.findLast((keyframe) => keyframe.tick < tick) ?? this.keyframes[0];
  }

  /** Goes to the keyframe from which `step` leads to a moment soonest. */
  rewindFor(tick: number): void {
    if (!this.isInPast) this.keepIfDue();
    const start = this.keyframeBefore(tick);
    if (start) rewind(this.world, { start, log: this.log });
  }

  /** Whether stepping on reaches a moment sooner than going by a keyframe does. */
  isOnTheWayTo(tick: number): boolean {
    return this.world.tick <= tick && (this.keyframeBefore(tick)?.tick ?? 0) <= this.world.tick;
  }

  /** The nearest moment that it can go to. */
  clamp(tick: number): number {
    return clamp(Math.round(tick) || 0, this.state.from, this.until);
  }

  seek(wanted: number): void {
    const tick = this.clamp(wanted);
    if (!this.isOnTheWayTo(tick)) this.rewindFor(tick);
    while (this.world.tick < tick) this.step();
  }

  private entries(from: number, to: number): Map<number, Entry> {
    const entries = new Map<number, Entry>();
    for (let tick = from; tick <= to; tick++) if (this.log.has(tick)) entries.set(tick, this.entryAt(tick));
    return entries;
  }

  /** A tape that passes through a stretch of the past. */
  tapeOf(from: number, to: number): Tape | undefined {
    const start = this.keyframeBefore(from);
    return start && { start, log: this.entries(start.tick, to) };
  }

  /** A tape of what playing on would do. `last` are the inputs of the first tick that the log does not have. */
  tapeAhead(ticks: number, last: readonly Input[] = []): Tape {
    const { tick } = this.world;
    const log = this.entries(tick, tick + ticks);
    log.set(this.until, { changes: this.entryAt(this.until).changes, inputs: last });
    return { start: { tick, snapshot: this.world.snapshot(), applied: this.entryAt(tick).changes.length }, log };
  }
}
