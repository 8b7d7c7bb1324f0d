import { compareText, type Entity, type Hasher, type InputState, NONE, vectorLength } from "@rehearse/bt-core";
import { type EntityHost, slotFor } from "../entities/index.ts";
import type { Controls } from "./controls.ts";

/** A change to a named action. It stands until the next change. */
export type ActionInput =
  | { readonly type: "press" | "release"; readonly action: string }
  /** A direction, which is cut to length 1, or a point of the world. */
  | {
      readonly type: "move" | "aim";
      readonly action: string;
      readonly x: number;
      readonly y: number;
      readonly z?: number;
    };

/** A move is held while it is away from rest, and an aim from its first point on. */
export interface ActionState {
  readonly held: boolean;
  readonly pressedAt: number;
  readonly releasedAt: number;
  readonly aimed: boolean;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** A button that went down for an earlier player. Nobody sees it until it is pressed again. */
  readonly spent: boolean;
}

const UNTOUCHED: ActionState = {
  held: false,
  pressedAt: -1,
  releasedAt: -1,
  aimed: false,
  x: 0,
  y: 0,
  z: 0,
  spent: false,
};

function hasValue({ aimed, x, y }: ActionState): boolean {
  return aimed || x !== 0 || y !== 0;
}

function withValue(state: ActionState, value: Pick<ActionState, "aimed" | "x" | "y" | "z">, now: number): ActionState {
  const next = { ...state, ...value, spent: false };
  const held = hasValue(next);
  if (held === state.held) return next;
  if (!held) return { ...next, held, releasedAt: now };
  // A move that is let go and taken up again between two ticks was never seen at rest.
  return state.releasedAt === now ? { ...next, held, releasedAt: -1 } : { ...next, held, pressedAt: now };
}

export interface ActionsSnapshot {
  readonly player: Entity;
  readonly successor: Entity;
  readonly leftBehind: readonly Entity[];
  readonly states: ReadonlyMap<string, ActionState>;
}

/** What the player is doing, and to whom. */
export class Actions {
  player: Entity = NONE;
  /** Who becomes the player at the end of the tick. */
  successor: Entity = NONE;
  /** Earlier players. They get no input, even where the present one owns them. */
  leftBehind: readonly Entity[] = [];
  private states = new Map<string, ActionState>();

  get(action: string): ActionState {
    return this.states.get(action) ?? UNTOUCHED;
  }

  /** The actions that have ever been used. */
  get used(): Iterable<string> {
    return this.states.keys();
  }

  apply(input: ActionInput, now: number): void {
    const state = this.get(input.action);
    const change = (changed: Partial<ActionState>): void =>
      void this.states.set(input.action, { ...state, ...changed });
    if (input.type === "press" && !state.held) change({ held: true, pressedAt: now, spent: false });
    if (input.type === "release" && state.held) change({ held: false, releasedAt: now });
    if (!("x" in input) || !Number.isFinite(input.x + input.y + (input.z ?? 0))) return;
    const excess = input.type === "move" ? Math.max(1, vectorLength(input.x, input.y)) : 1;
    const value = { x: input.x / excess, y: input.y / excess, z: input.z ?? 0, aimed: input.type === "aim" };
    change(withValue(state, value, now));
  }

  /** Releases a button or brings a move to rest, whatever the controls now call it. An aim stays where it is. */
  letGo(action: string, now: number): void {
    const state = this.get(action);
    if (!state.aimed)
      this.apply(hasValue(state) ? { type: "move", action, x: 0, y: 0 } : { type: "release", action }, now);
  }

  /** Moves and aims go on, and are pressed anew on the tick `from`. Buttons do not, or the one that swaps would swap back. */
  handOver(player: Entity, from: number, isAlive: (entity: Entity) => boolean): void {
    this.leftBehind = [...this.leftBehind, this.player].filter((earlier) => earlier !== player && isAlive(earlier));
    this.player = player;
    for (const [action, state] of this.states) {
      if (state.held)
        this.states.set(action, hasValue(state) ? { ...state, pressedAt: from } : { ...state, spent: true });
    }
  }

  snapshot(): ActionsSnapshot {
    const { player, successor, leftBehind } = this;
    return { player, successor, leftBehind, states: new Map(this.states) };
  }

  restore({ player, successor, leftBehind, states }: ActionsSnapshot): void {
    this.player = player;
    this.successor = successor;
    this.leftBehind = leftBehind;
    this.states = new Map(states);
  }

  hash(hasher: Hasher): void {
    for (const value of [this.player, this.successor, this.leftBehind.length, ...this.leftBehind]) hasher.number(value);
    for (const action of [...this.states.keys()].sort(compareText)) {
      const { held, pressedAt, releasedAt, aimed, x, y, z, spent } = this.get(action);
      for (const value of [action, held, pressedAt, releasedAt, aimed, x, y, z, spent]) hasher.value(value);
    }
  }
}

export interface ControlsHost extends EntityHost {
  readonly actions: Actions;
  /** Whether the entity's machine keeps an action from it now. */
  refuses(entity: Entity, action: string): boolean;
  /** The names of the states that do so. */
  statesRefusing(entity: Entity, action: string): string[];
}

/** Input reaches the player and what the player owns, and is at rest for all others. */
function reaching({ actions, entities }: ControlsHost, entity: Entity, action: string): ActionState {
  const { player } = actions;
  const reached =
    entity !== NONE && player !== NONE && (entity === player || entities.body.owner[slotFor(entity)] === player);
  const state = reached ? actions.get(action) : UNTOUCHED;
  return state === UNTOUCHED || state.spent || actions.leftBehind.includes(entity) ? UNTOUCHED : state;
}

/** An action as an entity's graphs see it: at rest unless it reaches the entity, and its machine allows it. */
export function actionFor(host: ControlsHost, entity: Entity, action: string): ActionState {
  const state = reaching(host, entity, action);
  return state === UNTOUCHED || host.refuses(entity, action) ? UNTOUCHED : state;
}

/** An action as a machine reads it, which itself decides what it allows. A tap shorter than a tick is held for one. */
export function inputFor(host: ControlsHost, controls: Controls, entity: Entity, action: string): InputState {
  const { held, pressedAt, releasedAt } = reaching(host, entity, action);
  const pressed = pressedAt === host.now;
  const carriesValue = Object.hasOwn(controls.moves, action) || Object.hasOwn(controls.aims, action);
  return { pressed, held: held || pressed, released: releasedAt === host.now, carriesValue };
}
