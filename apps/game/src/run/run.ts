import { createClock, type Point, TICKS_PER_SECOND } from "@rehearse/bt-core";
import {
  type Carried,
  Devices,
  type DismissInput,
  type GestureInput,
  type Happening,
  Recording,
  type World,
  type WorldSnapshot,
} from "@rehearse/gameplay";
import { CueTrack } from "../cues/track.ts";
import { DamageNumbers } from "./damage-numbers.ts";
import { Strikes } from "./strikes.ts";

/** After a win or a loss, play goes on for this long so that the last blow is seen, and then stands still. */
export const AFTERMATH_TICKS = 45;

/** Longer than anything that a happening is shown for. */
const REMEMBERED_TICKS = 3 * TICKS_PER_SECOND;
const MOST_REMEMBERED = 500;

/** Of the gestures that are made during a pause, the latest are kept. */
const MOST_WAITING = 32;

export type TimedHappening = Happening & { readonly tick: number };

/** A world in real time: its clock, its devices, and what has lately happened in it. */
export class Run {
  recording: Recording;
  /** Whether the world is doing again what it has done before, so that its notes are no news. */
  repeats = false;
  readonly cues = new CueTrack();
  readonly strikes = new Strikes();
  readonly numbers = new DamageNumbers();
  /** Oldest first. */
  recent: readonly TimedHappening[] = [];
  /** What the level hands on, as it was on the tick of the win: nothing that happens behind the end screen counts. */
  carriedOut: Carried = {};
  private readonly clock = createClock();
  private waiting: readonly (GestureInput | DismissInput)[] = [];
  private stopsAt = Number.POSITIVE_INFINITY;

  /** Without `records` it cannot go back, and spends nothing on that. */
  constructor(
    readonly world: World,
    private readonly records = true,
    /** The URL of the project's own code that the world runs. */
    public code = "",
    readonly devices = new Devices(),
  ) {
    this.recording = new Recording(world, records ? undefined : 0);
  }

  get isOver(): boolean {
    return this.world.tick >= this.stopsAt && !this.recording.isInPast;
  }

  /** How far to draw from the tick before the latest towards the latest, from 0 to 1. */
  get fraction(): number {
    return this.isOver ? 1 : this.clock.fraction;
  }

  /**
   * Runs the ticks that a frame is worth, and says how many. `beforeLast` sees the tick that drawing starts from, and
   * `stops` is asked after each.
   */
  advance(seconds: number, beforeLast: () => void, stops: () => boolean = () => false): number {
    const from = this.world.tick;
    for (let due = this.clock.advance(seconds); due > 0 && !this.isOver; due--) {
      if (due === 1) beforeLast();
      this.step();
      if (stops()) break;
    }
    return this.world.tick - from;
  }

  /** Plays on after a win or a loss. */
  goOn(): void {
    if (this.recording.isInPast) return;
    if (this.world.outcome) this.recording.apply({ type: "goOn" });
    this.stopsAt = Number.POSITIVE_INFINITY;
  }

  /** Adds an actor between ticks. */
  drop(actor: string, point: Point): void {
    const { world } = this;
    const known = world.happenings.length;
    this.goOn();
    this.recording.apply({ type: "drop", actor, ...point });
    this.cues.begin(world, world.happenings.slice(known), world.tick);
  }

  /** Forgets what had lately happened, since the world has gone to another moment. */
  private jumped(): void {
    const { tick, outcome, player } = this.world;
    this.recent = [];
    this.cues.forget();
    this.strikes.follow([], tick);
    this.numbers.follow([], tick - 1, player);
    this.stopsAt = outcome ? tick : Number.POSITIVE_INFINITY;
  }

  /** Goes to a snapshot from outside the recording, which begins anew. */
  restore(snapshot: WorldSnapshot): void {
    this.world.restore(snapshot);
    this.recordAnew();
    this.jumped();
  }

  recordAnew(): void {
    if (this.recording.replays) this.devices.takeOver(this.world);
    this.recording = new Recording(this.world, this.records ? undefined : 0);
  }

  /** Goes silently towards a moment of the recording, by at most `most` ticks beyond the present. */
  seek(tick: number, onJump: () => void, most = Number.POSITIVE_INFINITY): void {
    const { world, recording } = this;
    const goal = Math.min(tick, recording.state.to + most);
    if (!recording.isOnTheWayTo(goal)) {
      this.repeating(() => recording.rewindFor(goal));
      this.jumped();
      onJump();
    }
    this.cues.silently(() => {
      while (world.tick < goal) this.step();
    });
  }

  /** Runs the latest ticks again for an observer that has just come. Nothing else notices. */
  retrace(onJump: () => void): void {
    const { world, recording } = this;
    const { tick } = world;
    if (tick <= recording.state.from) return;
    this.repeating(() => {
      recording.rewindFor(tick);
      onJump();
      while (world.tick < tick) recording.step();
    });
  }

  /** Makes this moment the present. Without the recorded inputs, the devices have the controls from the next tick on. */
  branch(keepInputs: boolean): void {
    if (!keepInputs && this.recording.replays) this.devices.takeOver(this.world);
    this.recording.branch(keepInputs);
  }

  private repeating(work: () => void, repeats = true): void {
    this.repeats = repeats;
    try {
      work();
    } finally {
      this.repeats = false;
    }
  }

  /** Keeps an input for the next tick, so that one can click in a paused game and step through what follows. */
  send(input: GestureInput | DismissInput): void {
    this.waiting = [...this.waiting, input].slice(-MOST_WAITING);
  }

  step(): void {
    const { world, recording, devices } = this;
    const { tick, outcome } = world;
    if (recording.replays) devices.skip();
    this.repeating(() => recording.step(() => [...devices.take(world), ...this.waiting]), recording.isInPast);
    this.waiting = [];
    this.cues.follow(world);
    this.strikes.follow(world.happenings, tick);
    this.numbers.follow(world.scenario.damageNumbers ? world.happenings : [], tick, world.player);
    if (world.outcome === "won" && !outcome) this.carriedOut = world.carryOut();
    this.stopsAt = world.outcome ? Math.min(this.stopsAt, world.tick + AFTERMATH_TICKS) : Number.POSITIVE_INFINITY;
    const shown = world.happenings.filter(({ type }) => type !== "spawn" && type !== "cue" && type !== "strike");
    if (shown.length === 0) return;
    this.recent = [
      ...this.recent.filter((earlier) => tick - earlier.tick < REMEMBERED_TICKS),
      ...shown.map((happening) => ({ ...happening, tick })),
    ].slice(-MOST_REMEMBERED);
  }
}
