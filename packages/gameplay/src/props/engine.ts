// Rapier is large and starts asynchronously, so it is loaded only for games that have props.
import type Rapier from "@dimforge/rapier2d-deterministic-compat";
import { type DocumentKey, type Project, splitKey } from "@rehearse/bt-core";
import { Cast, isProp } from "../actors/index.ts";

let engine: typeof Rapier | undefined;
let loading: Promise<void> | undefined;

/** Thrown, before anything has changed, by whatever would bring a prop into a world while the engine is not loaded. */
export class PhysicsNeeded extends Error {
  constructor() {
    super("Props need the physics engine. Await loadPhysics() first.");
  }
}

/** Loads the physics engine, once. */
export function loadPhysics(): Promise<void> {
  loading ??= import("@dimforge/rapier2d-deterministic-compat")
    .then(async ({ default: rapier }) => {
      await rapier.init();
      engine = rapier;
    })
    .catch((error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

export function physics(): typeof Rapier {
  if (!engine) throw new PhysicsNeeded();
  return engine;
}

/** Whether the engine has yet to be loaded for these documents and all that they need. */
export function awaitsPhysics(project: Project, keys: Iterable<DocumentKey>): boolean {
  if (engine) return false;
  const cast = new Cast(project);
  return [...project.dependenciesOf(keys)].some((key) => {
    const actor = splitKey(key).kind === "actor" ? cast.get(key) : undefined;
    return actor !== undefined && isProp(actor);
  });
}

export function requirePhysics(project: Project, keys: Iterable<DocumentKey>): void {
  if (awaitsPhysics(project, keys)) throw new PhysicsNeeded();
}
