import {
  type DocumentKey,
  documentKey,
  type JsonObject,
  type Project,
  type Rename,
  renamedDocument,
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

/** Renames what the state holds by name, apart from the runtime's own and the actors of the living. */
export function applyRenames(stage: Stage, renaming: Renaming): void {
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
  const byActor = playerSpawn(opening)?.name === "";
  stage.opening = { ...opening, spawns, player: byActor ? renaming.actor(opening.player) : opening.player };
}
