import { type Document, encodeText, withDefinitions } from "@rehearse/bt-core";
import {
  Access,
  gameRegistry,
  loadPhysics,
  PhysicsNeeded,
  World as Run,
  readObjFile,
  Stage,
  type WorldSnapshot,
} from "@rehearse/gameplay";
import type { Snapshot } from "../directing/director.ts";
import type { World, WorldAccess, WorldOptions } from "./world.ts";

/** Within a node or a function, the world in which it runs. */
export function worldOf(host: object): WorldAccess {
  if (host instanceof Stage) return new Access(host);
  throw new Error("It needs Rehearse's world, and runs without one.");
}

async function withPhysics<T>(work: () => T): Promise<T> {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof PhysicsNeeded)) throw thrown;
    await loadPhysics();
    return work();
  }
}

function meshOf([name, content]: [string, string | Uint8Array]): Document {
  const { document, refusal } = readObjFile(name, typeof content === "string" ? encodeText(content) : content);
  if (document) return document;
  throw new Error(`${[name, refusal?.line].filter(Boolean).join(":")}: ${refusal?.message}`);
}

/** Rejects if the scenario is missing or has errors. It loads the physics engine only for a scenario with props. */
export async function createWorld({
  documents,
  scenario,
  seed,
  nodes = [],
  meshes = {},
  onNote,
}: WorldOptions): Promise<World> {
  const floors = Object.entries(meshes).map(meshOf);
  const options = { documents: [...documents, ...floors], registry: withDefinitions(gameRegistry, nodes) };
  const run = await withPhysics(() => new Run({ ...options, scenario, seed, onNote }));
  const access = new Access(run.stage);
  return {
    get tick() {
      return run.tick;
    },
    get outcome() {
      return run.outcome;
    },
    get player() {
      return access.player;
    },
    named: (name) => access.named(name),
    get: (entity) => access.get(entity),
    things: () => run.listEntities().flatMap(({ id }) => access.get(id) ?? []),
    step: (inputs) => run.step(inputs),
    read: (entity, key) => run.runtime.read(entity, key),
    reload(next) {
      const all = [...next, ...floors];
      return withPhysics(() => run.reload(all));
    },
    snapshot: () => run.snapshot() as unknown as Snapshot,
    restore: (snapshot) => run.restore(snapshot as unknown as WorldSnapshot),
    hash: () => run.hash(),
  };
}
