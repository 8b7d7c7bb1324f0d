import {
  type Declaration,
  type Document,
  type DocumentKey,
  documentKey,
  type JsonObject,
  NONE,
  type Problem,
  Project,
  type ReloadReport,
  type Rename,
  type Restart,
  renamedDocument,
  sameJson,
  splitKey,
  toValue,
} from "@rehearse/bt-core";
import { type Actor, Cast } from "../actors/index.ts";
import type { Slot } from "../entities/index.ts";
import { refit } from "../movement/index.ts";
import { carryProgress } from "../scenario/index.ts";
import { enlist, remove } from "../spawning/index.ts";
import { worldErrors } from "./check.ts";
import type { Stage } from "./stage.ts";

function refusal(problems: readonly Problem[]): ReloadReport {
  return { applied: false, problems, kept: 0, restarted: [], resetKeys: [] };
}

/** Says what the old documents' names have become. */
class Renaming {
  constructor(
    private readonly before: Project,
    readonly renames: readonly Rename[],
  ) {}

  document(key: DocumentKey): DocumentKey {
    return renamedDocument(key, this.renames);
  }

  actor(id: string): string {
    return splitKey(this.document(this.before.resolve("actor", id) ?? documentKey({ kind: "actor", id }))).id;
  }

  overrides(actor: string, overrides: JsonObject): JsonObject {
    const graphs = [...this.before.joinedBy(this.before.resolve("actor", actor) ?? "")].flatMap((key) => [
      key,
      this.document(key),
    ]);
    const renamed = (name: string): string =>
      this.renames.reduce(
        (current, rename) =>
          rename.what === "key" && rename.from === current && rename.graphs.some((graph) => graphs.includes(graph))
            ? rename.to
            : current,
        name,
      );
    return Object.fromEntries(Object.entries(overrides).map(([name, value]) => [renamed(name), value]));
  }
}

function applyRenames(stage: Stage, renaming: Renaming): void {
  const { entities, population, opening } = stage;
  for (const slot of entities.slots) {
    const own = entities.particulars[slot];
    if (own?.blackboard)
      entities.particulars[slot] = {
        ...own,
        blackboard: renaming.overrides(entities.actorAt(slot).id, own.blackboard),
      };
  }
  population.tallies = new Map([...population.tallies].map(([id, tally]) => [renaming.actor(id), tally]));
  const spawns = opening.spawns.map((spawn) => ({
    ...spawn,
    actor: renaming.actor(spawn.actor),
    blackboard: renaming.overrides(spawn.actor, spawn.blackboard),
  }));
  stage.opening = { ...opening, spawns };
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

/** Points the living at their new actors, and says whose graphs were swapped for others. */
function recastLiving(stage: Stage, cast: Cast, renaming: Renaming): Restart[] {
  const { entities } = stage;
  for (const slot of entities.slots)
    if (!cast.get(renaming.actor(entities.actorAt(slot).id))) remove(stage, slot, "vanish");
  const before = entities.slots.map((slot): [Slot, Actor] => [slot, entities.actorAt(slot)]);
  if (renaming.renames.length > 0) applyRenames(stage, renaming);
  entities.recast(
    cast,
    entities.actorIds.map((id) => id && renaming.actor(id)),
  );

  const swaps = new Map<DocumentKey, number>();
  for (const [slot, old] of before) {
    const actor = entities.actorAt(slot);
    const oldGraph = old.graphKey && renaming.document(old.graphKey);
    const swapped = oldGraph !== actor.graphKey;
    if (swapped && oldGraph) swaps.set(oldGraph, (swaps.get(oldGraph) ?? 0) + 1);
    if (swapped || old.team !== actor.team || !sameJson(old.blackboard, actor.blackboard))
      enlist(stage, entities.body.entity[slot]);
  }
  return [...swaps].map(([document, agents]) => {
    const node = stage.runtime.project.shapeOf(document).root ?? "";
    return { document, node, label: splitKey(document).id, cause: "removed", parent: null, agents };
  });
}

function swapDocuments(stage: Stage, next: Project, renaming: Renaming, needs: readonly DocumentKey[]): ReloadReport {
  const { runtime, entities, scenario, level, controls } = stage;
  const before = runtime.project;
  const living = new Set(entities.slots.map((slot) => entities.actorAt(slot)));
  // A deleted graph stays until its agents have been halted on it, or have moved to the graph that their actor now names.
  const leaving = [...before.dependenciesOf([...living].flatMap(({ graphKey }) => graphKey ?? []))]
    .filter((key) => !next.documents.has(renaming.document(key)))
    .flatMap((key) => before.documents.get(key) ?? []);
  const isDeleted = (graph: DocumentKey | undefined): boolean =>
    graph !== undefined && !next.documents.has(renaming.document(graph));
  const lingering = [...living].some(({ graphKey }) => isDeleted(graphKey)) ? leaving : [];

  const report = runtime.reload([...next.documents.values(), ...lingering], { renames: renaming.renames, needs });
  if (!report.applied) return report;
  const bodies = entities.slots.map((slot) => [slot, entities.actorAt(slot)] as const);
  const swapped = recastLiving(stage, new Cast(next), renaming);
  if (lingering.length > 0) {
    const last = runtime.reload(next.documents.values(), { needs: needs.map((key) => renaming.document(key)) });
    if (!last.applied) return last;
  }

  stage.readDocuments(renaming.document(scenario.key));
  carryProgress(stage, scenario, controls);
  fillWorldKeys(stage, scenario.worldKeys, renaming.renames);
  const shapeOf = ({ width, height, walls }: typeof level): number[][] => [
    [width, height],
    ...walls.map((wall) => [wall.x, wall.y, wall.width, wall.height]),
  ];
  const rebuilt = !sameJson(shapeOf(level), shapeOf(stage.level));
  for (const [slot, old] of bodies) {
    if (entities.body.entity[slot] === NONE) continue;
    const { radius, blockedByWalls } = entities.actorAt(slot);
    if (rebuilt || radius !== old.radius || blockedByWalls !== old.blockedByWalls) refit(stage, slot);
  }
  return { ...report, restarted: [...report.restarted, ...swapped] };
}

/** Swaps in a whole new set of documents, or refuses it and leaves everything as it was. */
export function reloadStage(stage: Stage, documents: Iterable<Document>, renames: readonly Rename[]): ReloadReport {
  const { runtime, entities, scenario } = stage;
  const { project } = runtime;
  const next = new Project(documents, project.manifest);
  const renaming = new Renaming(project, renames);
  const living = new Set(entities.slots.map((slot) => entities.actorAt(slot).key));
  const needs = [scenario.key, ...[...living].filter((key) => next.documents.has(renaming.document(key)))];
  const errors = worldErrors(
    next,
    needs.map((key) => renaming.document(key)),
  );
  if (errors.length > 0) return refusal(errors);

  const saved = stage.snapshot();
  let report: ReloadReport;
  try {
    report = swapDocuments(stage, next, renaming, needs);
  } catch (error) {
    report = refusal([{ severity: "error", document: scenario.key, path: [], message: (error as Error).message }]);
  }
  if (!report.applied && runtime.project !== project) stage.restore(saved);
  return report;
}

/** Why the run is not the one that its scenario would now start, or null. */
export function restartReason({ opening, scenario, entities }: Stage): string | null {
  const plain = (spawns: typeof opening.spawns): JsonObject[] =>
    spawns.map((spawn) => ({ ...spawn, position: { ...spawn.position }, actor: entities.cast.get(spawn.actor)?.id }));
  if (opening.seed !== scenario.seed) return "the seed changed";
  if (opening.spawns !== scenario.spawns && !sameJson(plain(opening.spawns), plain(scenario.spawns)))
    return "the spawns changed";
  return opening.player === scenario.player ? null : "the player changed";
}
