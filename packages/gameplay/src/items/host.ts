import type { DocumentKey, Entity, Json, Point, Runtime } from "@rehearse/bt-core";
import type { DialogueHost } from "../dialogue/index.ts";
import type { MovementHost } from "../movement/index.ts";
import type { Inventories } from "./inventories.ts";

/** What an order is about. A sequence gets those for which it has a parameter of that name. */
export interface Subjects {
  readonly target: Entity;
  readonly item: string;
  /** The item that `item` was dropped onto. */
  readonly other: string;
  readonly point: Readonly<Point>;
}

export const SUBJECT_TYPES = { target: "entity", item: "text", other: "text", point: "point" } as const;

export interface ItemsHost extends MovementHost, DialogueHost {
  readonly inventories: Inventories;
  readonly runtime: MovementHost["runtime"] & Pick<Runtime, "project" | "order" | "ordersOf" | "refuses">;
  /** Whether a condition of a document that is no graph holds. One that reads through none does not. */
  holds(document: DocumentKey, condition: Json | undefined, self: Entity): boolean;
}

/** Says whether the queue had room. */
export function giveOrder(
  { runtime }: ItemsHost,
  entity: Entity,
  sequence: string,
  subjects: Subjects,
  mode: "replace" | "append",
): boolean {
  const parameters = runtime.project.parametersOf(runtime.project.resolve("commands", sequence) ?? "");
  const names = (Object.keys(SUBJECT_TYPES) as (keyof Subjects)[]).filter((name) => parameters.has(name));
  return runtime.order(entity, {
    sequence,
    mode,
    args: Object.fromEntries(names.map((name) => [name, subjects[name]])),
  });
}
