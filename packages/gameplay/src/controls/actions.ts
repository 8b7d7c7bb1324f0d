import { compareText, type Entity, type Hasher, NONE, vectorLength } from "@rehearse/bt-core";
import { type EntityHost, slotFor } from "../entities/index.ts";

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

export interface ActionState {
  readonly held: boolean;
  readonly pressedAt: number;
  readonly releasedAt: number;
  readonly aimed: boolean;
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

const UNTOUCHED: ActionState = { held: false, pressedAt: -1, releasedAt: -1, aimed: false, x: 0, y: 0, z: 0 };

export interface ActionsSnapshot {
  readonly player: Entity;
  readonly states: ReadonlyMap<string, ActionState>;
}

/** What the player is doing, and to whom. */
export class Actions {
  player: Entity = NONE;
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
    if (input.type === "press" && !state.held) change({ held: true, pressedAt: now });
    if (input.type === "release" && state.held) change({ held: false, releasedAt: now });
    if (!("x" in input) || !Number.isFinite(input.x + input.y + (input.z ?? 0))) return;
    const excess = input.type === "move" ? Math.max(1, vectorLength(input.x, input.y)) : 1;
    change({ x: input.x / excess, y: input.y / excess, z: input.z ?? 0, aimed: input.type === "aim" });
  }

  snapshot(): ActionsSnapshot {
    return { player: this.player, states: new Map(this.states) };
  }

  restore({ player, states }: ActionsSnapshot): void {
    this.player = player;
    this.states = new Map(states);
  }

  hash(hasher: Hasher): void {
    hasher.number(this.player);
    for (const action of [...this.states.keys()].sort(compareText)) {
      const { held, pressedAt, releasedAt, aimed, x, y, z } = this.get(action);
      for (const value of [action, held, pressedAt, releasedAt, aimed, x, y, z]) hasher.value(value);
    }
  }
}

export interface ControlsHost extends EntityHost {
  readonly actions: Actions;
}

/** An action as an entity sees it. Input reaches the player and what the player owns, and is at rest for all others. */
export function actionFor({ actions, entities }: ControlsHost, entity: Entity, action: string): ActionState {
  const { player } = actions;
  const reached =
    entity !== NONE && player !== NONE && (entity === player || entities.body.owner[slotFor(entity)] === player);
  return reached ? actions.get(action) : UNTOUCHED;
}
