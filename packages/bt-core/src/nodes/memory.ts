import { type Entity, NONE } from "../basics/values.ts";

/** "run" memory is forgotten when the node ends. "agent" memory lasts across halts, restarts and moves. */
export type Lifetime = "run" | "agent";

export interface MemoryCell<Kind extends string = "number" | "flag" | "child" | "perChild"> {
  readonly kind: Kind;
  readonly lifetime: Lifetime;
  readonly initial: number;
}

export type MemoryCells = Readonly<Record<string, MemoryCell>>;

export interface PerChildMemory {
  get(child: number): number;
  set(child: number, value: number): void;
}

export type MemoryOf<Cells> = {
  -readonly [Name in keyof Cells]: Cells[Name] extends MemoryCell<"flag">
    ? boolean
    : Cells[Name] extends MemoryCell<"perChild">
      ? PerChildMemory
      : number | Entity;
};

export const NO_CHILD = -1;

function cell<Kind extends string>(
  kind: Kind,
  initial: number,
): (options?: { lifetime?: Lifetime }) => MemoryCell<Kind> {
  return ({ lifetime = "run" } = {}) => ({ kind, lifetime, initial });
}

/** What a node can remember for each agent. */
export const remember = {
  /** Starts at 0. */
  number: cell("number", 0),
  /** Starts as NONE. */
  entity: cell("number", NONE),
  flag: cell("flag", 0),
  /** The index of a child, which follows that child through a reload. Starts as NO_CHILD. */
  child: cell("child", NO_CHILD),
  /** A number for each child, which follows that child through a reload. Starts at 0. */
  perChild: cell("perChild", 0),
};
