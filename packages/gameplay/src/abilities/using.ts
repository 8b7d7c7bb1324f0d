// From a press of the player's, or a node of an enemy's, to an order.

import {
  cos,
  createPoint,
  type Entity,
  NONE,
  type Point,
  RADIANS_PER_DEGREE,
  sin,
  splitKey,
  timeLeft,
  vectorLength,
} from "@rehearse/bt-core";
import { inputFor } from "../controls/index.ts";
import { isOnSide, metresApart, placeAt, type Slot, slotFor } from "../entities/index.ts";
import { giveOrder } from "../items/index.ts";
import { type AbilitiesHost, allowsInput, sequenceInUse } from "./abilities.ts";
import { type Ability, readAbility } from "./fields.ts";

/** How far beside an enemy's body the pointer may be. */
const PICK_METRES = 1.5;

export const NO_ENEMY = "there is no enemy to use it on";

export function abilitiesOf({ entities, runtime }: AbilitiesHost, entity: Entity): Ability[] {
  if (!entities.isAlive(entity)) return [];
  return entities.actorAt(slotFor(entity)).abilities.flatMap((id) => readAbility(runtime.project, id) ?? []);
}

export function isUnlocked(host: AbilitiesHost, entity: Entity, { key, unlockedWhen }: Ability): boolean {
  return unlockedWhen === true || host.holds(key, unlockedWhen, entity);
}

/** Why the entity cannot begin the ability now, if it cannot. */
export function refusalOf(host: AbilitiesHost, entity: Entity, ability: Ability): string | undefined {
  if (!isUnlocked(host, entity, ability)) return "it is locked";
  const left = timeLeft(host.abilities.cooldownOf(entity, ability.key)?.until ?? 0, host.now);
  if (left) return `it is cooling down, with ${left}`;
  return host.combat.isStunned(slotFor(entity), host.now) ? "its user is stunned" : undefined;
}

/** From the centre of one to the edge of another. */
export function gapTo({ entities }: AbilitiesHost, slot: Slot, other: Slot): number {
  return metresApart(entities, slot, other) - entities.actorAt(other).radius;
}

/** Tells the player why nothing happens. */
export function announceRefusal(host: AbilitiesHost, entity: Entity, { key }: Ability, reason: string): void {
  if (entity === host.actions.player) host.happenings.push({ type: "refusal", ability: splitKey(key).id, reason });
}

/** The enemy at the pointer, or else the nearest in range. */
function pickEnemy(host: AbilitiesHost, slot: Slot, pointer: Readonly<Point>, range: number): Entity {
  const { entities } = host;
  const { x, y, entity } = entities.body;
  const enemies = entities.slots.filter(
    (other) => isOnSide(entities, slot, other, "enemies") && entities.actorAt(other).hittable,
  );
  const nearest = (gapOf: (other: Slot) => number, most: number): Slot | undefined =>
    enemies.filter((other) => gapOf(other) <= most).sort((a, b) => gapOf(a) - gapOf(b) || a - b)[0];
  const found =
    nearest(
      (other) => vectorLength(x[other] - pointer.x, y[other] - pointer.y) - entities.actorAt(other).radius,
      PICK_METRES,
    ) ?? nearest((other) => gapTo(host, slot, other), range);
  return found === undefined ? NONE : entity[found];
}

function withinRange(from: Readonly<Point>, to: Readonly<Point>, range: number): Point {
  const far = vectorLength(to.x - from.x, to.y - from.y);
  if (far <= range) return createPoint(to.x, to.y, to.z);
  return createPoint(from.x + ((to.x - from.x) * range) / far, from.y + ((to.y - from.y) * range) / far, to.z);
}

/** Queues the ability by its targeting rule, or says why not. A target that is none is picked by the point. */
export function useAbility(
  host: AbilitiesHost,
  entity: Entity,
  ability: Ability,
  at: Readonly<Point>,
  given: Entity,
): string | undefined {
  const { targeting, range, approach } = ability;
  const slot = slotFor(entity);
  const refusal = refusalOf(host, entity, ability);
  if (refusal) return refusal;
  const own = placeAt(host.entities, slot);
  const target = targeting === "enemy" && given === NONE ? pickEnemy(host, slot, at, range) : given;
  if (targeting === "enemy" && target === NONE) return NO_ENEMY;
  if (targeting === "enemy" && !approach && gapTo(host, slot, slotFor(target)) > range)
    return "the target is out of range";
  const points = {
    self: () => own,
    direction: () => at,
    point: () => withinRange(own, at, range),
    enemy: () => placeAt(host.entities, slotFor(target)),
  };
  giveOrder(host, entity, ability.key, { target, point: points[targeting](), item: "", other: "" }, "replace");
  return undefined;
}

/** Where the first aim of the controls points, or else a metre straight ahead. */
function pointerOf(host: AbilitiesHost, slot: Slot): Point {
  const aim = Object.keys(host.controls.aims)
    .sort()
    .map((action) => host.actions.get(action))
    .find(({ aimed }) => aimed);
  if (aim) return createPoint(aim.x, aim.y, aim.z);
  const { x, y, z } = placeAt(host.entities, slot);
  const radians = host.entities.body.heading[slot] * RADIANS_PER_DEGREE;
  return createPoint(x + cos(radians), y + sin(radians), z);
}

/** Runs before the graphs, so that a machine can follow an ability on the tick of its press. */
export function runAbilityInputs(host: AbilitiesHost): void {
  const { player } = host.actions;
  for (const ability of abilitiesOf(host, player)) {
    if (ability.input === "") continue;
    const { pressed, held } = inputFor(host, host.controls, player, ability.input);
    const again = held && ability.repeats && !readAbility(host.runtime.project, sequenceInUse(host, player) ?? "");
    if (!(pressed || again) || !allowsInput(host, player, ability.input)) continue;
    const refusal = useAbility(host, player, ability, pointerOf(host, slotFor(player)), NONE);
    if (refusal && pressed) announceRefusal(host, player, ability, refusal);
  }
}
