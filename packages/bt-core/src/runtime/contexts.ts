// Builds what a definition sees. Parameters and memory are getters on one prototype a definition, which engines
// inline; getters defined on each object are several times slower.

import type { Entity } from "../basics/values.ts";
import type { Reader } from "../expressions/bind.ts";
import type { AnyContext, NodeDefinition } from "../nodes/define.ts";
import type { Host } from "../nodes/host.ts";
import type { PerChildMemory } from "../nodes/memory.ts";
import type { Pen } from "../nodes/sketch.ts";
import type { Frame } from "./frame.ts";
import { haltNode, isRunning, tickNode } from "./interpreter.ts";
import type { CompiledNode, PlacedCell } from "./program.ts";

/** A parameter is a constant `value`, unless it has a `read`. */
export interface BoundParam {
  readonly value: unknown;
  readonly read: Reader | undefined;
}

interface Accessors {
  readonly Params: new (bound: readonly BoundParam[]) => object;
  readonly Memory: new (frame: Frame, node: CompiledNode) => object;
}

/** Symbols, so that no name of a parameter or a cell can collide with them. */
const BOUND = Symbol("bound");
const FRAME = Symbol("frame");
const START = Symbol("start");
const LISTS = Symbol("lists");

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

function buildAccessors(definition: NodeDefinition): Accessors {
  class Params {
    declare readonly [BOUND]: readonly BoundParam[];
    constructor(bound: readonly BoundParam[]) {
      this[BOUND] = bound;
    }
  }
  for (const [index, name] of Object.keys(definition.manifest.params).entries()) {
    Object.defineProperty(Params.prototype, name, {
      get(this: Params) {
        const param = this[BOUND][index] as BoundParam;
        return param.read === undefined ? param.value : param.read();
      },
    });
  }

  class Memory {
    declare readonly [FRAME]: Frame;
    declare readonly [START]: number;
    declare readonly [LISTS]: readonly (PerChildMemory | undefined)[];
    constructor(frame: Frame, { memory, cells }: CompiledNode) {
      this[FRAME] = frame;
      this[START] = memory;
      this[LISTS] = cells.map(({ kind, offset, size }) =>
        kind === "perChild" ? perChildMemory(frame, memory + offset, size) : undefined,
      );
    }
  }
  for (const [index, [name, { kind }]] of Object.entries(definition.memory).entries()) {
    Object.defineProperty(Memory.prototype, name, {
      get(this: Memory) {
        if (kind === "perChild") return this[LISTS][index];
        const value = this[FRAME].memory[this[FRAME].memoryBase + this[START] + index];
        return kind === "flag" ? value === 1 : value;
      },
      set(this: Memory, value: number | boolean) {
        this[FRAME].memory[this[FRAME].memoryBase + this[START] + index] = Number(value);
      },
    });
  }
  return { Params, Memory };
}

const accessorsByDefinition = new WeakMap<NodeDefinition, Accessors>();

class Context implements AnyContext<Host> {
  readonly host: Host;
  readonly params: object;
  readonly memory: object;
  readonly childCount: number;
  readonly tickChild: AnyContext<Host>["tickChild"];
  readonly haltChild: AnyContext<Host>["haltChild"];
  readonly isRunning: AnyContext<Host>["isRunning"];
  readonly log: AnyContext<Host>["log"];
  readonly random: Frame["random"];
  readonly send: Frame["send"];
  readonly received: Frame["received"];
  readonly fail: Frame["fail"];

  constructor(
    private readonly frame: Frame,
    private readonly node: CompiledNode,
    params: object,
    memory: object,
    readonly muted: boolean,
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
    this.tickChild = (child = 0) => tickNode(frame, childAt(child));
    this.haltChild = (child = 0) => haltNode(frame, childAt(child));
    this.isRunning = (child = 0) => isRunning(frame, childAt(child));
    this.log = (text) => frame.note("log", node.place, text);
    this.random = frame.random;
    this.send = frame.send;
    this.received = frame.received;
    this.fail = frame.fail;
  }

  get self(): Entity {
    return this.frame.self;
  }

  get pen(): Pen | undefined {
    const { penOf } = this.frame;
    return penOf === null ? undefined : penOf(this.node);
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
  muted: boolean,
): AnyContext<Host> {
  const accessors = accessorsByDefinition.get(definition) ?? buildAccessors(definition);
  accessorsByDefinition.set(definition, accessors);
  return new Context(frame, node, new accessors.Params(params), new accessors.Memory(frame, node), muted);
}
