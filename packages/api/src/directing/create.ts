import { type Document, type Entity, NONE, readDocument, slotOf } from "@rehearse/bt-core";
import { Company } from "./company.ts";
import type { Director, DirectorOptions } from "./director.ts";
import type { Roster } from "./roster.ts";

export function createDirector<T extends object>(options: DirectorOptions<T>): Director<T> {
  return new Company(options);
}

/** Within a node or a function, the game's own object behind an entity, such as `self`. Throws if there is none. */
export function objectOf<T>(host: object, entity: Entity): T {
  const { entities, objects } = host as Roster<T>;
  const slot = slotOf(entity);
  if (objects !== undefined && entities[slot] === entity && entity !== NONE) return objects[slot] as T;
  throw new Error(
    objects
      ? "The entity is none, or is gone."
      : "It needs the objects of a game that has a director, and runs without one.",
  );
}

/** Reads a document's file, and brings an older format up to date. Throws with the line and the cause. */
export function parseDocument(content: string | Uint8Array, fileName = "The document"): Document {
  const { document, refusal } = readDocument(fileName, content);
  if (document) return document;
  throw new Error(`${[fileName, refusal?.line, refusal?.column].filter(Boolean).join(":")}: ${refusal?.message}`);
}
