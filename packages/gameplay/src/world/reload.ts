import {
  type Declaration,
  type Document,
  type DocumentKey,
  type JsonObject,
  messageOf,
  NONE,
  type Problem,
  Project,
  type Registry,
  type ReloadReport,
  type Rename,
  type Restart,
  sameJson,
  splitKey,
  toValue,
} from "@rehearse/bt-core";
import { type Actor, Cast } from "../actors/index.ts";
import type { Slot } from "../entities/index.ts";
import { requirePhysics } from "../props/index.ts";
import { carryProgress, type Spawn } from "../scenario/index.ts";
import { enlist, remove } from "../spawning/index.ts";
import { worldErrors } from "./check.ts";
import { applyRenames, Renaming } from "./renaming.ts";
import type { Stage } from "./stage.ts";

interface Swap {
  /** Those of the living. */
  readonly actors: readonly Actor[];
  readonly needs: readonly DocumentKey[];
  readonly registry: Registry<Stage> | undefined;
}

function refusal(problems: readonly Problem[]): ReloadReport {
  return { applied: false, problems, kept: 0, restarted: [], resetKeys: [] };
}

/** Gives the scenario's world keys their defaults, except those that play has moved away from their old ones. */
export function fillWorldKeys(
  { scenario, runtime }: Stage,
  old: readonly Declaration[],
  renames: readonly Rename[] = [],
): void {
  const nameNow = (name: string): string =>
    renames.reduce((current, { what, from, to }) => (what === "key" && from === current ? to : current), name);
  for (const key of scenario.worldKeys) {
    const was = old.find(({ name, type }) => nameNow(name) === key.name && type === key.type);
    if (was && sameJson(was.default, key.default)) continue;
    const value = runtime.evaluator(scenario.key, { expr: key.name }, key.type)(NONE);
    const untouched = sameJson(value as JsonObject, toValue(key.type, (was ?? key).default) as JsonObject);
    if (untouched || runtime.now === 0) runtime.writeWorld(key, toValue(key.type, key.default));
  }
}

/** The entities of one actor, which a reload takes to its next version. */
interface Succession {
  readonly old: Actor;
  readonly actor: Actor;
  readonly slots: readonly Slot[];
}

/** The slots of those whose actors pass a test, in rising order. */
function slotsWhere(successions: readonly Succession[], test: (succession: Succession) => boolean): Slot[] {
  return successions.flatMap((each) => (test(each) ? each.slots : [])).sort((a, b) => a - b);
}

/** Removes those whose actors are gone, and points the others at their new ones. */
function recastLiving(stage: Stage, cast: Cast, renaming: Renaming): Succession[] {
  const { entities } = stage;
  const successorOf = (old: Actor): Actor | undefined => cast.get(renaming.actor(old.id));
  let groups = [...entities.byActor()];
  const orphans = groups.flatMap(([old, slots]) => (successorOf(old) ? [] : slots)).sort((a, b) => a - b);
  for (const slot of orphans) if (entities.body.entity[slot] !== NONE) remove(stage, slot, "vanish");
  if (orphans.length > 0) groups = [...entities.byActor()];
  const successions = groups.map(([old, slots]) => ({ old, slots, actor: successorOf(old) as Actor }));
  if (renaming.renames.length > 0) applyRenames(stage, renaming);
  entities.recast(cast, new Map(successions.map(({ old, actor }) => [old, actor])));
  const renamed = renaming.renames.flatMap(({ what, from }) =>
    what === "document" && renaming.actor(from) !== from ? from : [],
  );
  stage.inventories.carry((id) => renaming.actor(id), renamed);
  return successions;
}

/** Enlists again those whose graph, team or keys have changed, and says whose graphs were swapped for others. */
function enlistChanged(stage: Stage, successions: readonly Succession[], renaming: Renaming): Restart[] {
  const graphOf = ({ graphKey }: Actor): DocumentKey | undefined => graphKey && renaming.document(graphKey);
  const isSwapped = ({ old, actor }: Succession): boolean => graphOf(old) !== actor.graphKey;
  const changed = slotsWhere(
    successions,
    (each) =>
      isSwapped(each) || each.old.team !== each.actor.team || !sameJson(each.old.blackboard, each.actor.blackboard),
  );
  for (const slot of changed) enlist(stage, stage.entities.body.entity[slot]);
  const swaps = new Map<DocumentKey, number>();
  for (const { old, slots } of successions.filter(isSwapped)) {
    const graph = graphOf(old);
    if (graph) swaps.set(graph, (swaps.get(graph) ?? 0) + slots.length);
  }
  return [...swaps].map(([document, agents]) => {
    const node = stage.runtime.project.shapeOf(document).root ?? "";
    return { document, node, label: splitKey(document).id, cause: "replaced", parent: null, agents };
  });
}

/**
 * The deleted graphs that agents still run, with the deleted documents that they need. They stay for the first half of
 * a reload, until their agents have left the game or have moved to the graph that their actor now names.
 */
function lingeringGraphs(project: Project, actors: readonly Actor[], next: Project, renaming: Renaming): Document[] {
  const isDeleted = (key: DocumentKey): boolean => !next.documents.has(renaming.document(key));
  const graphs = actors.flatMap(({ graphKey }) => graphKey ?? []);
  return [...project.dependenciesOf(graphs.filter(isDeleted))]
    .filter(isDeleted)
    .flatMap((key) => project.documents.get(key) ?? []);
}

function swapDocuments(
  stage: Stage,
  next: Project,
  renaming: Renaming,
  { actors, needs, registry }: Swap,
): ReloadReport {
  const { runtime, entities, scenario } = stage;
  const lingering = lingeringGraphs(runtime.project, actors, next, renaming);
  const report = runtime.reload([...next.documents.values(), ...lingering], {
    renames: renaming.renames,
    needs,
    registry,
  });
  if (!report.applied) return report;
  const successions = recastLiving(stage, new Cast(next), renaming);
  const swapped = enlistChanged(stage, successions, renaming);
  if (lingering.length > 0) {
    const last = runtime.reload(next.documents.values(), { needs: needs.map((key) => renaming.document(key)) });
    if (!last.applied) return last;
  }

  stage.readDocuments(renaming.document(scenario.key));
  const effectNow = (id: string): string =>
    id && splitKey(renaming.document(`effect:${id.replace(/^effect:/, "")}`)).id;
  stage.effects.carry(effectNow);
  stage.combat.pending = stage.combat.pending.map((hit) => ({ ...hit, effect: effectNow(hit.effect) }));
  carryProgress(stage, scenario);
  stage.squads.carry(renaming.renames, scenario.key);
  fillWorldKeys(stage, scenario.worldKeys, renaming.renames);
  const refitted = slotsWhere(
    successions,
    ({ old, actor }) =>
      actor.radius !== old.radius || actor.blockedByWalls !== old.blockedByWalls || actor.flies !== old.flies,
  );
  for (const slot of refitted)
    if (entities.body.entity[slot] !== NONE && !stage.navigation.isOn(slot, "rail")) stage.navigation.put(slot);
  return { ...report, restarted: [...report.restarted, ...swapped] };
}

/** Swaps in a whole new set of documents, or refuses it and leaves everything as it was. */
export function reloadStage(
  stage: Stage,
  documents: Iterable<Document>,
  renames: readonly Rename[],
  registry?: Registry<Stage>,
): ReloadReport {
  const { runtime, entities, scenario } = stage;
  const { project } = runtime;
  const next = new Project(documents, registry?.manifest ?? project.manifest);
  const renaming = new Renaming(project, renames);
  const actors = [...entities.byActor().keys()];
  const living = new Set(actors.map(({ key }) => key));
  for (const item of stage.inventories.carried) living.add(`actor:${item}`);
  for (const effect of stage.effects.inForce) living.add(`effect:${effect}`);
  const needs = [scenario.key, ...[...living].filter((key) => next.documents.has(renaming.document(key)))];
  const needed = needs.map((key) => renaming.document(key));
  const errors = worldErrors(next, needed);
  if (errors.length > 0) return refusal(errors);

  requirePhysics(next, needed);
  const saved = stage.snapshot();
  let report: ReloadReport;
  try {
    report = swapDocuments(stage, next, renaming, { actors, needs, registry });
  } catch (error) {
    report = refusal([{ severity: "error", document: scenario.key, path: [], message: messageOf(error) }]);
  }
  if (!report.applied && runtime.project !== project) stage.restore(saved);
  return report;
}

/** Why the run is not the one that its scenario would now start, or null. */
export function restartReason({ opening, scenario, entities }: Stage): string | null {
  const plain = (spawn: Spawn): JsonObject => ({
    ...spawn,
    position: { ...spawn.position },
    actor: entities.cast.get(spawn.actor)?.id,
  });
  const stands = (spawn: Spawn, index: number): boolean => {
    const now = scenario.spawns[index] as Spawn;
    return spawn === now || sameJson(plain(spawn), plain(now));
  };
  if (opening.seed !== scenario.seed) return "the seed changed";
  if (opening.spawns.length !== scenario.spawns.length || !opening.spawns.every(stands)) return "the spawns changed";
  return opening.player === scenario.player ? null : "the player changed";
}
