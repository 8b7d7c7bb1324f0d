// What one level hands to the next. It is plain JSON, so that it can be kept beside a run's seed and inputs.
import {
  compareText,
  type Declaration,
  type Entity,
  isValueOf,
  type Json,
  type JsonObject,
  NONE,
  own,
  ownerOfKey,
  toValue,
  type Value,
} from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import { livingPlayer, type ScenarioHost } from "./progress.ts";

/** A part that is left out starts as the scenario and the player's actor have it. */
export interface Carried {
  /** By the key's name, as a document writes them. */
  readonly values?: JsonObject;
  readonly inventory?: readonly { readonly item: string; readonly amount: number }[];
  readonly health?: number;
  readonly unlocks?: readonly string[];
}

function keysInReach({ runtime, scenario, entities }: ScenarioHost, player: Entity): Declaration[] {
  const ofWorld = [...scenario.worldKeys, ...runtime.project.visibleKeysOf(scenario.key).values()];
  const ofPlayer = player === NONE ? [] : runtime.project.keysOf(entities.actorAt(slotFor(player)).key).values();
  return [...ofWorld.filter(({ name }) => ownerOfKey(name) === "world"), ...ofPlayer];
}

function written(value: Value): Json {
  return typeof value === "object" ? [value.x, value.y, value.z] : value;
}

/** What the scenario's `carry` takes from the run as it now stands. Without a living player, nothing of the player's. */
export function carryOut(host: ScenarioHost): Carried {
  const { scenario, formulas, entities, inventories, combat } = host;
  const { carry } = scenario;
  const player = livingPlayer(host);
  const actor = player === NONE ? undefined : entities.actorAt(slotFor(player));
  const keys = keysInReach(host, player);
  const values = carry.values.flatMap((name) => {
    const key = keys.find((each) => each.name === name);
    const value = key && formulas.value({ expr: name }, key.type, player, actor?.key);
    return value === undefined ? [] : [[name, written(value)] as const];
  });
  const health = actor ? combat.health(slotFor(player)) : 0;
  return {
    ...(values.length > 0 && { values: Object.fromEntries(values) }),
    ...(carry.inventory && actor && { inventory: inventories.stacksOf(player).map((stack) => ({ ...stack })) }),
    ...(carry.health && health > 0 && { health }),
    ...(carry.unlocks && { unlocks: [...host.abilities.unlocks].sort(compareText) }),
  };
}

/** Gives a run that has not yet ticked what was carried into it. What has no place in this level is left behind. */
export function carryIn(host: ScenarioHost, { values, inventory, health, unlocks }: Carried): void {
  const { runtime, inventories, combat } = host;
  const player = livingPlayer(host);
  const ownKeys = new Set(runtime.keysOf(player).map(({ name }) => name));
  for (const key of keysInReach(host, player)) {
    const stored = own(values, key.name);
    const value = Array.isArray(stored) ? toValue("point", stored) : stored;
    if (key.type === "entity" || !isValueOf(key.type, value)) continue;
    if (ownerOfKey(key.name) === "world") runtime.writeWorld(key, value);
    else if (ownKeys.has(key.name)) runtime.write(player, key.name, value);
  }
  for (const name of unlocks ?? []) host.abilities.unlocks.add(name);
  if (player === NONE) return;
  if (health !== undefined && health > 0) combat.setHealth(slotFor(player), health);
  if (inventory)
    inventories.replace(
      player,
      inventory.map(({ item, amount = 1 }) => ({ item, amount })),
    );
}
