import {
  type DocumentKey,
  documentKey,
  type JsonObject,
  type Project,
  type Rename,
  renamedDocument,
  renamedName,
  splitKey,
} from "@rehearse/bt-core";
import { playerSpawn } from "../scenario/index.ts";
import type { Stage } from "./stage.ts";

/** Says what the old documents' names have become. */
export class Renaming {
  private readonly actors = new Map<string, string>();

  constructor(
    private readonly before: Project,
    readonly renames: readonly Rename[],
  ) {}

  document(key: DocumentKey): DocumentKey {
    return renamedDocument(key, this.renames);
  }

  actor(id: string): string {
    const known = this.actors.get(id);
    if (known !== undefined) return known;
    const renamed = splitKey(this.document(this.before.resolve("actor", id) ?? documentKey({ kind: "actor", id }))).id;
    this.actors.set(id, renamed);
    return renamed;
  }

  /** A name that the scenario's documents declare: an "entity", a "marker", a "region" and so on. */
  name(vocabulary: string, name: string, scenario: DocumentKey): string {
    return renamedName(name, vocabulary, scenario, this.renames);
  }

  overrides(actor: string, overrides: JsonObject, scenario: DocumentKey): JsonObject {
    const actorKey = this.before.resolve("actor", actor) ?? "";
    const graphs = [...this.before.joinedBy(actorKey)].flatMap((key) => [key, this.document(key)]);
    const keys = this.before.keysOf(actorKey);
    const renamed = (name: string): string =>
      this.renames.reduce(
        (current, rename) =>
          rename.what === "key" && rename.from === current && rename.graphs.some((graph) => graphs.includes(graph))
            ? rename.to
            : current,
        name,
      );
    return Object.fromEntries(
      Object.entries(overrides).map(([name, value]) => [
        renamed(name),
        keys.get(name)?.type === "entity" && typeof value === "string" ? this.name("entity", value, scenario) : value,
      ]),
    );
  }
}

/** Renames what the state holds by name, apart from the runtime's own and the actors of the living. */
export function applyRenames(stage: Stage, renaming: Renaming): void {
  const { entities, population, opening } = stage;
  const scenario = stage.scenario.key;
  const spawnName = (name: string): string => renaming.name("entity", name, scenario);
  entities.names = new Map([...entities.names].map(([name, entity]) => [spawnName(name), entity]));
  for (const slot of entities.slots) {
    const own = entities.particulars[slot];
    if (own?.blackboard)
      entities.particulars[slot] = {
        ...own,
        blackboard: renaming.overrides(entities.actorAt(slot).id, own.blackboard, scenario),
      };
  }
  stage.abilities.rename((key) => renaming.document(key));
  stage.dialogue.renameActors((id) => renaming.actor(id));
  population.tallies = new Map([...population.tallies].map(([id, tally]) => [renaming.actor(id), tally]));
  const spawns = opening.spawns.map((spawn) => ({
    ...spawn,
    name: spawnName(spawn.name),
    actor: renaming.actor(spawn.actor),
    ride: { ...spawn.ride, rail: renaming.name("rail", spawn.ride.rail, scenario) },
    blackboard: renaming.overrides(spawn.actor, spawn.blackboard, scenario),
  }));
  const byActor = playerSpawn(opening)?.name === "";
  stage.opening = { ...opening, spawns, player: byActor ? renaming.actor(opening.player) : spawnName(opening.player) };
}
