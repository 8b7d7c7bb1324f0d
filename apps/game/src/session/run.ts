import { createClock, type Point, TICKS_PER_SECOND } from "@rehearse/bt-core";
import {
  type Carried,
  Devices,
  type DismissInput,
  type GestureInput,
  type Happening,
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
  readonly devices = new Devices();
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

  constructor(readonly world: World) {}

  get isOver(): boolean {
    return this.world.tick >= this.stopsAt;
  }

  /** How far to draw from the tick before the latest towards the latest, from 0 to 1. */
  get fraction(): number {
    return this.isOver ? 1 : this.clock.fraction;
  }

  /** Runs the ticks that a frame is worth, and says how many. `beforeLast` sees the tick that drawing starts from. */
  advance(seconds: number, beforeLast: () => void): number {
    const from = this.world.tick;
    for (let due = this.clock.advance(seconds); due > 0 && !this.isOver; due--) {
      if (due === 1) beforeLast();
      this.step();
    }
    return this.world.tick - from;
  }

  /** Plays on after a win or a loss. */
  goOn(): void {
    if (this.world.outcome) this.world.apply({ type: "goOn" });
    this.stopsAt = Number.POSITIVE_INFINITY;
  }

  /** Adds an actor between ticks. */
  drop(actor: string, point: Point): void {
    const { world } = this;
    const known = world.happenings.length;
    this.goOn();
    world.apply({ type: "drop", actor, ...point });
    this.cues.begin(world, world.happenings.slice(known), world.tick);
  }

  /** Goes to another moment, and forgets what had lately happened. */
  restore(snapshot: WorldSnapshot): void {
    this.world.restore(snapshot);
    this.recent = [];
    this.stopsAt = this.world.outcome ? this.world.tick : Number.POSITIVE_INFINITY;
  }

  /** Keeps an input for the next tick, so that one can click in a paused game and step through what follows. */
  send(input: GestureInput | DismissInput): void {
    this.waiting = [...this.waiting, input].slice(-MOST_WAITING);
  }

  step(): void {
    const { world } = this;
    const { tick, outcome } = world;
    world.step([...this.devices.take(world), ...this.waiting]);
    this.waiting = [];
    this.cues.follow(world);
    this.strikes.follow(world.happenings, tick);
    this.numbers.follow(world.scenario.damageNumbers ? world.happenings : [], tick, world.player);
    if (world.outcome === "won" && !outcome) this.carriedOut = world.carryOut();
    if (world.outcome) this.stopsAt = Math.min(this.stopsAt, world.tick + AFTERMATH_TICKS);
    const shown = world.happenings.filter(({ type }) => type !== "spawn" && type !== "cue" && type !== "strike");
    if (shown.length === 0) return;
    this.recent = [
      ...this.recent.filter((earlier) => tick - earlier.tick < REMEMBERED_TICKS),
      ...shown.map((happening) => ({ ...happening, tick })),
    ].slice(-MOST_REMEMBERED);
  }
}
