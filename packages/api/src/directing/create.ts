import { type Document, type Entity, readDocument, slotOf } from "@rehearse/bt-core";
import { Company } from "./company.ts";
import type { Director, DirectorOptions } from "./director.ts";
import type { Roster } from "./roster.ts";

export function createDirector<T extends object>(options: DirectorOptions<T>): Director<T> {
  return new Company(options);
}

/** Within a node or a function, the game's own object behind an entity, such as `self`. Throws if there is none. */
export function objectOf<T>(host: object, entity: Entity): T {
  const roster = host as Roster<T>;
  if (roster.askedEntity !== entity) lookUp(roster, entity);
  return roster.askedObject as T;
}

function lookUp<T>(roster: Roster<T>, entity: Entity): void {
  if (!roster.objects) throw new Error("It needs the objects of a game that has a director, and runs without one.");
  if (!roster.isAlive(entity)) throw new Error("The entity is none, or is gone.");
  roster.askedEntity = entity;
  roster.askedObject = roster.objects[slotOf(entity)];
}

/** Reads a document's file, and brings an older format up to date. Throws with the line and the cause. */
export function parseDocument(content: string | Uint8Array, fileName = "The document"): Document {
  const { document, refusal } = readDocument(fileName, content);
  if (document) return document;
  throw new Error(`${[fileName, refusal?.line, refusal?.column].filter(Boolean).join(":")}: ${refusal?.message}`);
}
