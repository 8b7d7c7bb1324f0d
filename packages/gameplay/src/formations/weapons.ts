// A weapon is an ordinary actor, with a look and a graph of its own, that its member owns and carries.
import {
  cos,
  type DocumentKey,
  type Entity,
  field,
  messageOf,
  NONE,
  type Project,
  quote,
  RADIANS_PER_DEGREE,
  sin,
  valueAt,
} from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import { Fate, spawn } from "../spawning/index.ts";
import { type FormationsHost, type Kit, positionOf } from "./squads.ts";

export const ROLE_FIELDS = {
  weapon: field.document("actor", {
    help: "An actor that each member of this role carries. Its graph attacks, and self.owner is the member. It must be neither solid nor hittable.",
  }),
};

export function weaponOf(project: Project, formation: DocumentKey, role: string): DocumentKey | undefined {
  return project.resolve("actor", valueAt(project.documents.get(formation), ["roles", role, "weapon"]));
}

/** Whether it will still be there after this tick's removals. */
export function isStaying({ entities, population }: FormationsHost, entity: Entity): boolean {
  return entities.isAlive(entity) && population.life.fate[slotFor(entity)] === Fate.Stays;
}

export function giveRole(
  { squads: { kits } }: FormationsHost,
  member: Entity,
  formation: DocumentKey,
  role: string,
): void {
  const kit = kits.get(member);
  if (kit?.formation !== formation || kit.role !== role)
    kits.set(member, { arms: undefined, weapon: NONE, ...kit, formation, role });
}

function disarm(host: FormationsHost, { weapon }: Kit): void {
  if (isStaying(host, weapon)) host.population.life.fate[slotFor(weapon)] = Fate.Vanishes;
}

function arm(host: FormationsHost, member: Entity, arms: DocumentKey | undefined): Entity {
  const { entities } = host;
  const actor = arms === undefined ? undefined : entities.cast.get(arms);
  if (!actor) return NONE;
  const slot = slotFor(member);
  try {
    const placement = { ...positionOf(entities, member), heading: entities.body.heading[slot] };
    return spawn(host, actor, { ...placement, owner: member, team: entities.teamAt(slot) });
  } catch (refusal) {
    host.complain(`The weapon ${quote(actor.id)} cannot be given. ${messageOf(refusal)}`);
    return NONE;
  }
}

/** It is held out in front, and points as its member does, unless its own graph has just turned it. */
function carry(host: FormationsHost, member: Entity, weapon: Entity): void {
  const { entities, navigation, motion, now } = host;
  const { x, y, z, lastX, lastY, lastZ, heading } = entities.body;
  const [holder, held] = [slotFor(member), slotFor(weapon)];
  if (motion.drive.facedAt[held] !== now) heading[held] = heading[holder];
  const { radius } = entities.actorAt(holder);
  const outX = cos(heading[held] * RADIANS_PER_DEGREE) * radius;
  const outY = sin(heading[held] * RADIANS_PER_DEGREE) * radius;
  const share = navigation.reach(holder, outX, outY);
  const from = positionOf(entities, weapon);
  navigation.put(held, { x: x[holder] + outX * share, y: y[holder] + outY * share, z: z[holder] });
  // It has been carried and not put down, so it is drawn between ticks as its member is.
  lastX[held] = from.x;
  lastY[held] = from.y;
  lastZ[held] = from.z;
}

/** Gives each member the weapon of its role, and takes it along. One that has vanished by itself stays gone. */
export function runWeapons(host: FormationsHost): void {
  const { kits } = host.squads;
  for (let [member, kit] of kits) {
    if (!isStaying(host, member)) {
      disarm(host, kit);
      kits.delete(member);
      continue;
    }
    const arms = weaponOf(host.runtime.project, kit.formation, kit.role);
    if (arms !== kit.arms) {
      disarm(host, kit);
      kit = { ...kit, arms, weapon: arm(host, member, arms) };
      kits.set(member, kit);
    }
    if (host.entities.isAlive(kit.weapon)) carry(host, member, kit.weapon);
  }
}
