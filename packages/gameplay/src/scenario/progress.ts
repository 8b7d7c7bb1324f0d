import {
  type Entity,
  type Hasher,
  type JsonObject,
  type OrderEnd,
  type Runtime,
  sameJson,
  seedStream,
} from "@rehearse/bt-core";
import type { ControlsHost } from "../controls/index.ts";
import type { GesturesHost } from "../gestures/index.ts";
import type { RailsHost } from "../rails/index.ts";
import type { Formulas, Outcome, Scenario } from "./scenario.ts";

export interface SpawnerState {
  /** Marks the entities that it makes. */
  readonly source: number;
  readonly made: number;
  /** The tick of its next batch, or -1 before its first. */
  readonly nextAt: number;
}

export interface WaveState {
  /** The wave that is running or comes next. */
  readonly index: number;
  readonly running: boolean;
  /** The tick on which it began, or on which the wait for it did. */
  readonly since: number;
  readonly spawners: readonly SpawnerState[];
}

export interface ScriptState {
  /** The tick on which it last fired, or -1. */
  readonly firedAt: number;
  readonly holding: boolean;
}

export const UNFIRED: ScriptState = { firedAt: -1, holding: false };

export interface TriggerState {
  readonly fired: number;
  /** The tick on which it last fired, or -1. */
  readonly firedAt: number;
  /** Those who were in its region, or for whom its condition held, when it last looked. */
  readonly held: readonly Entity[];
  /** The senders of its event since then. */
  readonly heard: readonly Entity[];
  /** The entities that are running its sequence. */
  readonly runners: readonly Entity[];
  /** How the latest of its sequences to end did so. */
  readonly ended: OrderEnd | null;
}

export const UNTRIGGERED: TriggerState = { fired: 0, firedAt: -1, held: [], heard: [], runners: [], ended: null };

export interface ProgressState {
  readonly outcome: Outcome | null;
  /** The run has been told to go on, so it is never won or lost again. */
  readonly endless: boolean;
  readonly sources: number;
  readonly spawners: readonly SpawnerState[];
  readonly wave: WaveState;
  readonly script: readonly ScriptState[];
  readonly triggers: readonly TriggerState[];
}

/** No entity has this handle, so the scenario's stream is no agent's. */
const SCENARIO_STREAM = -1;

export interface ProgressSnapshot {
  readonly state: ProgressState;
  readonly random: Uint32Array;
}

/** How far the scenario has come. The state is replaced, never changed, so a snapshot can share it. */
export class Progress {
  state: ProgressState = {
    outcome: null,
    endless: false,
    sources: 0,
    spawners: [],
    wave: { index: 0, running: false, since: 0, spawners: [] },
    script: [],
    triggers: [],
  };
  random: Uint32Array;

  constructor(seed: number) {
    this.random = Uint32Array.of(seedStream(seed, SCENARIO_STREAM));
  }

  update(changes: Partial<ProgressState>): void {
    this.state = { ...this.state, ...changes };
  }

  newSpawner(): SpawnerState {
    this.update({ sources: this.state.sources + 1 });
    return { source: this.state.sources, made: 0, nextAt: -1 };
  }

  snapshot(): ProgressSnapshot {
    return { state: this.state, random: this.random.slice() };
  }

  restore({ state, random }: ProgressSnapshot): void {
    this.state = state;
    this.random = random.slice();
  }

  hash(hasher: Hasher): void {
    const { outcome, endless, sources, spawners, wave, script, triggers } = this.state;
    const values = [
      ...[outcome ?? "", endless, sources, ...this.random, wave.index, wave.running, wave.since],
      ...[...spawners, ...wave.spawners].flatMap(({ source, made, nextAt }) => [source, made, nextAt]),
      ...script.flatMap(({ firedAt, holding }) => [firedAt, holding]),
      ...triggers.flatMap(({ fired, firedAt, held, heard, runners, ended }) => [
        ...[fired, firedAt, ended ?? ""],
        ...[held, heard, runners].flatMap((entities) => [entities.length, ...entities]),
      ]),
    ];
    for (const value of values) hasher.value(value);
  }
}

export interface ScenarioHost extends GesturesHost, RailsHost {
  readonly progress: Progress;
  readonly abilities: { readonly unlocks: Set<string> };
  readonly runtime: GesturesHost["runtime"] & Pick<Runtime, "cancelOrders" | "keysOf" | "write" | "writeWorld">;
  readonly scenario: Scenario;
  readonly formulas: Formulas;
  /** Reports what went wrong outside any node, once. */
  complain(text: string): void;
}

/** The player while alive, and otherwise NONE. It is `self` in a scenario's expressions. */
export function livingPlayer({ entities, actions }: ControlsHost): Entity {
  return entities.orNone(actions.player);
}

/**
 * For each entry of an edited list, the index that it had before, or -1 if it is new. Entries have no ids: equal ones
 * are paired first, and the rest in order if as many are left on both sides, which is what editing their fields gives.
 */
export function pairEntries(before: readonly object[], after: readonly object[]): number[] {
  const unpaired = new Set(before.keys());
  const isSame = (old: number, index: number): boolean =>
    sameJson(before[old] as JsonObject, after[index] as JsonObject);
  const inPlace = after.map(
    (_, index) => before.length === after.length && isSame(index, index) && unpaired.delete(index),
  );
  const pairs = after.map((_, index) => {
    const old = inPlace[index] ? index : ([...unpaired].find((each) => isSame(each, index)) ?? -1);
    unpaired.delete(old);
    return old;
  });
  const left = [...unpaired];
  if (left.length !== pairs.filter((old) => old < 0).length) return pairs;
  return pairs.map((old) => (old < 0 ? (left.shift() as number) : old));
}
