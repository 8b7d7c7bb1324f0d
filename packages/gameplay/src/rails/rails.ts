import { type Entity, type Hasher, type Json, NONE, type ValueOfType, type ValueType } from "@rehearse/bt-core";
import type { Look } from "../actors/index.ts";
import type { Columns, Entities, Slot } from "../entities/index.ts";
import type { Rail } from "../level/index.ts";
import type { PropsHost } from "../props/index.ts";
import { Network, type RailSpot } from "./network.ts";

export const NO_RAIL = -1;
/** In place of a blocker: nothing holds the rider up. A wall is NONE. */
export const CLEAR = -2;

export const RAIL_EVENTS = ["finished", "lapped", "arrived", "blocked", "bumped"] as const;

/** What play has made of a rail's behaviour. */
export interface Rule extends Pick<Rail, "behaviour" | "atEnd"> {
  readonly follows: Entity;
}

export type RailsSnapshot = readonly (Rule | undefined)[];

export class Rails {
  readonly riders: Columns<
    | "rail"
    | "distance"
    /** 1 or -1. */
    | "direction"
    | "moving"
    /** It has stopped because its rail ends, and goes on if that changes. */
    | "finished"
    /** Where it has been sent. */
    | "goalRail"
    | "goalDistance"
    /** How often it has been sent, and the latest of those journeys on which it arrived. */
    | "journeys"
    | "arrivedOn"
    /** What held it up when it last tried to move. */
    | "blocker"
  >;
  network = new Network([]);
  /** By rail. The list is replaced, never changed, so a snapshot can share it. */
  rules: RailsSnapshot = [];

  constructor(entities: Entities) {
    this.riders = entities.columns.declare({
      rail: NO_RAIL,
      distance: 0,
      direction: 1,
      moving: 0,
      finished: 0,
      goalRail: NO_RAIL,
      goalDistance: 0,
      journeys: 0,
      arrivedOn: 0,
      blocker: CLEAR,
    });
  }

  spotOf(slot: Slot): RailSpot {
    return { rail: this.riders.rail[slot], distance: this.riders.distance[slot] };
  }

  goalOf(slot: Slot): RailSpot | undefined {
    const { goalRail, goalDistance } = this.riders;
    return goalRail[slot] === NO_RAIL ? undefined : { rail: goalRail[slot], distance: goalDistance[slot] };
  }

  ruleOf(rail: number): Pick<Rule, "behaviour" | "atEnd"> {
    return this.rules[rail] ?? this.network.rail(rail);
  }

  /** Undefined goes back to what the level says. */
  setRule(rail: number, rule: Rule | undefined): void {
    this.rules = this.network.rails.map((_, index) => (index === rail ? rule : this.rules[index]));
  }

  restore(rules: RailsSnapshot, rails: readonly Rail[]): void {
    this.rules = rules;
    this.network = new Network(rails);
  }

  hash(hasher: Hasher): void {
    for (const [rail, rule] of this.rules.entries())
      if (rule) for (const value of [rail, rule.behaviour, rule.atEnd, rule.follows]) hasher.value(value);
  }
}

export interface RailsHost extends PropsHost {
  readonly rails: Rails;
  /** The value of an expression of the level. Undefined if it reads through none. */
  ofLevel<Type extends ValueType>(stored: Json | undefined, type: Type, self: Entity): ValueOfType[Type] | undefined;
}

export function isRiding({ navigation, rails }: RailsHost, slot: Slot): boolean {
  return rails.riders.rail[slot] !== NO_RAIL && navigation.isOn(slot, "rail");
}

export function followedBy(host: RailsHost, slot: Slot): Entity {
  const { entities, rails } = host;
  const rail = rails.riders.rail[slot];
  const followed =
    rails.rules[rail]?.follows ?? host.ofLevel(rails.network.rail(rail).follows, "entity", entities.body.entity[slot]);
  return entities.orNone(followed ?? NONE);
}

const turning = new WeakMap<Look, Look>();

/** Its actor's look, which turns with the track while it rides a rail that says so. */
export function lookInPlay(host: RailsHost, slot: Slot): Look {
  const { look } = host.entities.actorAt(slot);
  if (!isRiding(host, slot) || host.rails.network.rail(host.rails.riders.rail[slot]).rotation !== "the rail's")
    return look;
  const turned = turning.get(look) ?? { ...look, facing: "rotate" };
  turning.set(look, turned);
  return turned;
}
