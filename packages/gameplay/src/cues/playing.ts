import { NONE, type NodePlace, type Point, type Runtime } from "@rehearse/bt-core";
import { type ClipsHost, type HeldClips, showClip } from "../clips/index.ts";
import { type Columns, type Entities, type Slot, slotFor, type Whereabouts, whereabouts } from "../entities/index.ts";
import { type Cue, readCue } from "./cue.ts";

/** The type of the node by which a state holds a cue. */
export const STATE_CUE = "stateCue";

/**
 * Which cues are held is not stored: it is read from the running nodes, so no restore, reload or rename can make it
 * wrong. The count only spares that search for those who hold none. Only drawing reads these, so they are not hashed.
 */
export class Cues {
  readonly holding: Columns<"count" | "since">;

  constructor(entities: Entities) {
    this.holding = entities.columns.declare({ count: 0, since: 0 }, { hashed: false });
  }
}

export interface CuesHost extends ClipsHost {
  readonly cues: Cues;
  readonly runtime: ClipsHost["runtime"] & Pick<Runtime, "project" | "running">;
}

/** Tells the game to play a cue. With a `point` it plays there, on nobody. */
export function announceCue(host: CuesHost, id: string, where: Whereabouts, held: boolean, point?: Point): void {
  const cue = readCue(host.runtime.project, id);
  if (!cue) return;
  const spot = point && { entity: NONE, x: point.x, y: point.y, z: point.z };
  const { entity, actor, x, y, z, heading } = { ...where, ...spot };
  host.happenings.push({ type: "cue", cue: cue.id, held, entity, actor, x, y, z, heading });
  if (!held && cue.clip !== "" && host.entities.isAlive(entity)) showClip(host, slotFor(entity), cue.clip, cue.seconds);
}

/** Plays the cues that actors name for their spawns, hits and deaths, among the happenings from an index on. */
export function runActorCues(host: CuesHost, from = 0): void {
  for (const happening of host.happenings.slice(from)) {
    const { type } = happening;
    if (type !== "spawn" && type !== "hit" && type !== "death") continue;
    const id = happening.actor.cues[type];
    if (id !== "") announceCue(host, id, happening, false);
  }
}

const NO_CUES: readonly Cue[] = [];

/** The cues of an entity's active states, those of inner states first. */
function stateCues({ cues, entities, runtime }: CuesHost, slot: Slot): readonly Cue[] {
  if (cues.holding.count[slot] <= 0) return NO_CUES;
  const { project } = runtime;
  const depthOf = ({ document, node }: NodePlace): number => project.shapeOf(document).attached.get(node) ?? 0;
  const held = runtime
    .running(entities.body.entity[slot])
    .filter(({ document, node }) => project.shapeOf(document).nodes.get(node)?.type === STATE_CUE)
    .sort((a, b) => b.calls.length - a.calls.length || depthOf(b) - depthOf(a))
    .flatMap(({ document, node }) => readCue(project, project.shapeOf(document).nodes.get(node)?.params.cue) ?? []);
  return [...new Set(held)];
}

/** The cues of an entity's active states, and then those of its effects. */
export function heldCues(host: CuesHost, slot: Slot): readonly Cue[] {
  const spells = host.effects.on(host.entities.body.entity[slot]);
  if (spells.length === 0) return stateCues(host, slot);
  const ofEffects = spells.flatMap(({ effect }) => readCue(host.runtime.project, effect.cue) ?? []);
  return [...new Set([...stateCues(host, slot), ...ofEffects])];
}

/** The clips of the cues that an entity holds. They count from when the state or the effect with the first of them began. */
export function heldClips(host: CuesHost, slot: Slot, cues: readonly Cue[]): HeldClips | undefined {
  const first = cues.find(({ clip }) => clip !== "");
  if (!first) return undefined;
  const spell = host.effects
    .on(host.entities.body.entity[slot])
    .find(({ effect }) => readCue(host.runtime.project, effect.cue) === first);
  return { names: cues.map(({ clip }) => clip), since: spell?.ownSince ?? host.cues.holding.since[slot] };
}

export interface CueHolder extends Whereabouts {
  readonly cues: readonly Cue[];
}

export function cueHolders(host: CuesHost): CueHolder[] {
  return host.entities.slots
    .filter((slot) => host.cues.holding.count[slot] > 0 || heldCues(host, slot).length > 0)
    .map((slot) => ({ ...whereabouts(host.entities, slot), cues: heldCues(host, slot) }));
}
