// Builds what a definition sees. Expressions and memory are getters on a prototype that many nodes share, which engines
// inline; getters defined on each object are several times slower. So are symbols as the keys of what the getters read,
// which is why those names start with $ to keep clear of a definition's own.

import type { Entity } from "../basics/values.ts";
import type { DocumentKey } from "../documents/document.ts";
import type { Reader } from "../expressions/bind.ts";
import type { Batch, BatchContext } from "../nodes/batched.ts";
import type { Queues } from "../nodes/context.ts";
import type { AnyContext, NodeDefinition } from "../nodes/define.ts";
import type { Host } from "../nodes/host.ts";
import { NO_CHILD, type PerChildMemory } from "../nodes/memory.ts";
import type { Pen } from "../nodes/sketch.ts";
import type { Queue } from "./batches.ts";
import { pointsBehind } from "./blackboard.ts";
import type { Frame } from "./frame.ts";
import { haltNode, isRunning, tickNode } from "./interpreter.ts";
import type { CompiledNode, PlacedCell } from "./program.ts";

/** A parameter is a constant `value`, unless it has a `read`. */
export interface BoundParam {
  readonly value: unknown;
  readonly read: Reader | undefined;
}

type ParamsClass = new (bound: readonly BoundParam[]) => object;
type MemoryClass = new (frame: Frame, node: CompiledNode) => object;

/** Cells of one number come first, so that their offsets are the same in every node of a definition. */
export function placeCells({ memory }: NodeDefinition, childCount: number): PlacedCell[] {
  const cells = Object.values(memory);
  let listOffset = cells.length;
  return cells.map((cell, index) => {
    if (cell.kind !== "perChild") return { ...cell, offset: index, size: 1 };
    listOffset += childCount;
    return { ...cell, offset: listOffset - childCount, size: childCount };
  });
}

function perChildMemory(frame: Frame, start: number, size: number): PerChildMemory {
  const at = (child: number): number => {
    if (!(child >= 0 && child < size)) throw new Error(`There is no child ${child}.`);
    return frame.memoryBase + start + child;
  };
  return {
    get: (child) => frame.memory[at(child)] as number,
    set(child, value) {
      frame.memory[at(child)] = value;
    },
  };
}

/** Constants are plain properties, and only the parameters that `dynamic` marks with a 1 have getters. */
function buildParams(definition: NodeDefinition, dynamic: string): ParamsClass {
  const names = Object.keys(definition.manifest.params);
  class Params {
    declare readonly $readers: readonly (Reader | undefined)[];
    [name: string]: unknown;
    constructor(bound: readonly BoundParam[]) {
      this.$readers = bound.map(({ read }) => read);
      for (const [index, name] of names.entries()) if (dynamic[index] === "0") this[name] = bound[index]?.value;
    }
  }
  for (const [index, name] of names.entries()) {
    if (dynamic[index] === "0") continue;
    Object.defineProperty(Params.prototype, name, {
      get(this: Params) {
        return (this.$readers[index] as Reader)();
      },
    });
  }
  return Params;
}

function buildMemory(definition: NodeDefinition): MemoryClass {
  const cells = Object.entries(definition.memory);
  class Memory {
    declare readonly $frame: Frame;
    declare readonly $start: number;
    [name: string]: unknown;
    constructor(frame: Frame, node: CompiledNode) {
      this.$frame = frame;
      this.$start = node.memory;
      for (const [index, { kind, offset, size }] of node.cells.entries()) {
        if (kind === "perChild") this[cells[index]?.[0] as string] = perChildMemory(frame, node.memory + offset, size);
      }
    }
  }
  for (const [index, [name, { kind }]] of cells.entries()) {
    if (kind === "perChild") continue;
    Object.defineProperty(Memory.prototype, name, {
      get:
        kind === "flag"
          ? function (this: Memory) {
              return this.$frame.memory[this.$frame.memoryBase + this.$start + index] === 1;
            }
          : function (this: Memory) {
              return this.$frame.memory[this.$frame.memoryBase + this.$start + index];
            },
      set(this: Memory, value: number | boolean) {
        this.$frame.memory[this.$frame.memoryBase + this.$start + index] = +value;
      },
    });
  }
  return Memory;
}

interface Accessors {
  readonly Memory: MemoryClass;
  readonly paramsByDynamic: Map<string, ParamsClass>;
}

const accessorsByDefinition = new WeakMap<NodeDefinition, Accessors>();

const NO_SLOTS = new Int32Array();

type Batched = BatchContext<Host, unknown, unknown>;

/** What the document says of a node beside its parameters. `varies` is whether any of those holds an expression. */
interface Traits {
  readonly muted: boolean;
  readonly varies: boolean;
  /** Where children have roles, the index of each child of the document among those that run. */
  readonly roles: readonly number[];
  readonly parameter: AnyContext<Host>["parameter"];
}

class Context implements AnyContext<Host>, Batched {
  readonly host: Host;
  readonly params: object;
  readonly memory: object;
  readonly childCount: number;
  readonly parameter: AnyContext<Host>["parameter"];
  readonly childInRole: AnyContext<Host>["childInRole"];
  readonly tickChild: AnyContext<Host>["tickChild"];
  readonly haltChild: AnyContext<Host>["haltChild"];
  readonly isRunning: AnyContext<Host>["isRunning"];
  readonly log: AnyContext<Host>["log"];
  readonly random: Frame["random"];
  readonly send: Frame["send"];
  readonly received: Frame["received"];
  readonly fail: Frame["fail"];
  readonly muted: boolean;
  readonly batch: Batch;
  readonly defer: Batched["defer"];
  readonly tickChildForAll: Batched["tickChildForAll"];
  readonly readForAll: Batched["readForAll"];
  readonly pointsOf: (param: string) => Float64Array | undefined;
  readonly forEachAsked: Batched["forEachAsked"];
  readonly recallForAll: Batched["recallForAll"];
  readonly rememberForAll: Batched["rememberForAll"];
  readonly failFor: Batched["failFor"];

  constructor(
    private readonly frame: Frame,
    private readonly node: CompiledNode,
    params: object,
    memory: object,
    { muted, varies, roles, parameter }: Traits,
    cellNames: readonly string[],
    readers: readonly (readonly [param: string, read: Reader])[],
  ) {
    const childAt = (index: number): CompiledNode => {
      const child = node.children[index];
      if (child === undefined) throw new Error(`There is no child ${index}.`);
      return child;
    };
    this.host = frame.host;
    this.params = params;
    this.memory = memory;
    this.childCount = node.children.length;
    this.parameter = parameter;
    this.childInRole = (role) => roles[role] ?? NO_CHILD;
    this.tickChild = (child = 0) => tickNode(frame, childAt(child));
    this.haltChild = (child = 0) => haltNode(frame, childAt(child));
    this.isRunning = (child = 0) => isRunning(frame, childAt(child));
    this.log = (text) => frame.note("log", node.place, text);
    this.random = frame.random;
    this.send = frame.send;
    this.received = frame.received;
    this.fail = frame.fail;
    this.muted = muted;
    const { batches } = frame;
    const queue: Queue = { node, table: undefined, slots: NO_SLOTS, count: 0 };
    this.batch = batches;
    this.defer = () => batches.defer(queue);
    this.tickChildForAll = (child, asked, running) => batches.tick(childAt(child), asked, running);
    this.readForAll = (asked, out, read) => {
      batches.read(node, varies, asked, out, read);
      return varies;
    };
    const [only] = readers.length === 1 ? readers : [];
    this.pointsOf = (param) => (only?.[0] === param ? pointsBehind(only[1])?.numbers : undefined);
    this.forEachAsked = (asked, visitor) => batches.visit(node, asked, visitor);
    this.recallForAll = (cell, out) => batches.recall(node.memory + cellNames.indexOf(cell), out);
    this.rememberForAll = (cell, values) => batches.remember(node.memory + cellNames.indexOf(cell), values);
    this.failFor = (index, reason) => batches.failFor(index, reason);
  }

  get self(): Entity {
    return this.frame.self;
  }

  get pen(): Pen | undefined {
    const { penOf } = this.frame;
    return penOf === null ? undefined : penOf(this.node);
  }

  get document(): DocumentKey {
    return this.node.place.document;
  }

  get decides(): boolean {
    return this.frame.decides;
  }

  get queues(): Queues {
    return this.frame.queues;
  }

  get now(): number {
    return this.frame.now;
  }
}

/** `params` follow the order of the definition's fields. The node's children and cells must be in place. */
export function createContext(
  frame: Frame,
  node: CompiledNode,
  definition: NodeDefinition,
  params: readonly BoundParam[],
  traits: Traits,
): AnyContext<Host> {
  const accessors = accessorsByDefinition.get(definition) ?? {
    Memory: buildMemory(definition),
    paramsByDynamic: new Map(),
  };
  const dynamic = params.map(({ read }) => Number(read !== undefined)).join("");
  const Params = accessors.paramsByDynamic.get(dynamic) ?? buildParams(definition, dynamic);
  accessorsByDefinition.set(definition, accessors);
  accessors.paramsByDynamic.set(dynamic, Params);
  const memory = new accessors.Memory(frame, node);
  const names = Object.keys(definition.manifest.params);
  const readers = params.flatMap(({ read }, index) => (read ? [[names[index] as string, read] as const] : []));
  return new Context(frame, node, new Params(params), memory, traits, Object.keys(definition.memory), readers);
}
