import { withRoom } from "../basics/growth.ts";
import { slotOf } from "../basics/values.ts";
import { BATCH_SIZE, type Batch } from "../nodes/batched.ts";
import type { Frame } from "./frame.ts";
import { endNode, haltNode, tickNode } from "./interpreter.ts";
import type { CompiledNode } from "./program.ts";
import type { Table } from "./table.ts";

/** The slots of the agents that have deferred to one node since the last batches ran, so empty between ticks. */
export interface Queue {
  readonly node: CompiledNode;
  /** The table of the node's program. */
  table: Table | undefined;
  slots: Int32Array;
  count: number;
}

// By index in the batch. One batch runs at a time, so all runtimes share these, and V8 reads a constant array fastest.
const entities = new Int32Array(BATCH_SIZE);
const slots = new Int32Array(BATCH_SIZE);
const markBases = new Int32Array(BATCH_SIZE);
const memoryBases = new Int32Array(BATCH_SIZE);

/** Ticks branches for many agents at once, and keeps their marks, memory and observers as the interpreter would. */
export class Batches implements Batch {
  size = 0;
  index = 0;
  slot = 0;
  round = 0;
  readonly entities = entities;
  readonly slots = slots;
  /** Those of one node, by index. They are kept only while somebody watches. */
  private reasons: (string | undefined)[] = [];
  private readonly queues: Queue[] = [];
  private watching: Frame["watching"];

  constructor(private readonly frame: Frame) {}

  enter(index: number): void {
    const { frame } = this;
    this.index = index;
    frame.self = entities[index] as number;
    frame.slot = this.slot = slots[index] as number;
    frame.markBase = markBases[index] as number;
    frame.memoryBase = memoryBases[index] as number;
    if (this.watching !== undefined) frame.watch();
  }

  defer(queue: Queue): void {
    const { slot } = this.frame;
    // A loop can end a node and start it again within one tick.
    if (queue.count === 0) {
      queue.table = this.frame.table;
      this.queues.push(queue);
    } else if (queue.slots[queue.count - 1] === slot) return;
    if (queue.count === queue.slots.length) queue.slots = withRoom(queue.slots, queue.count + 1);
    queue.slots[queue.count++] = slot;
  }

  /** Makes a batch of the agent under the cursor alone, which no observer sees. */
  takeCursor(): void {
    const { frame } = this;
    this.round++;
    this.watching = undefined;
    this.size = 1;
    entities[0] = frame.self;
    slots[0] = slotOf(frame.self);
    markBases[0] = frame.markBase;
    memoryBases[0] = frame.memoryBase;
    this.enter(0);
  }

  /** Runs all that has been deferred, for the agents in which the node is still running. */
  run(): void {
    const { frame, queues } = this;
    this.round++;
    this.watching = frame.watching;
    for (const queue of queues) {
      const { node, count } = queue;
      const table = queue.table as Table;
      frame.enter(queue.slots[0] as number, table);
      frame.observer = null;
      queue.count = 0;
      for (let next = 0; next < count; ) {
        next = this.fill(queue, table, next, count);
        if (this.size > 0) this.runTop(node);
      }
    }
    queues.length = 0;
  }

  /** Forgets what exit actions have deferred outside a tick, in nodes that were halted at once. */
  drop(): void {
    for (const queue of this.queues.splice(0)) queue.count = 0;
  }

  /** Makes a batch from a part of a queue, and says where in the queue it has stopped. */
  private fill({ node: { mark }, slots: queued }: Queue, table: Table, from: number, to: number): number {
    const { agents } = this.frame;
    const { marks, program, rows = agents.rows } = table;
    const { markCount } = program;
    const memoryCount = program.blankMemory.length;
    let next = from;
    this.size = 0;
    for (let size = 0; size < BATCH_SIZE && next < to; next++) {
      const slot = queued[next] as number;
      const row = rows[slot] as number;
      if (row < 0 || marks[row * markCount + mark] === 0) continue;
      entities[size] = agents.entities[slot] as number;
      slots[size] = slot;
      markBases[size] = row * markCount;
      memoryBases[size] = row * memoryCount;
      this.size = ++size;
    }
    return next;
  }

  private runTop(node: CompiledNode): void {
    this.enter(0);
    try {
      node.afterThinking?.(node.context);
    } catch (thrown) {
      this.frame.caught(node, thrown);
    }
  }

  tick(node: CompiledNode, asked: Uint8Array, running: Uint8Array): void {
    if (node.tickForAll === undefined) {
      this.tickEach(node, asked, running);
      return;
    }
    const { frame, size, reasons: outer } = this;
    const watched = this.watching !== undefined;
    if (watched) this.announce(node, asked);
    let reason: string | undefined;
    running.fill(0, 0, size);
    try {
      reason = node.tickForAll(node.context, asked, running);
    } catch (thrown) {
      frame.caught(node, thrown);
      reason = frame.reason;
      running.fill(0, 0, size);
    }
    this.mark(node, asked, running);
    if (watched) this.report(node, asked, running, reason);
    this.reasons = outer;
  }

  /** Marks the node where it is running, and ends it where it no longer is. */
  private mark(node: CompiledNode, asked: Uint8Array, running: Uint8Array): void {
    const { size } = this;
    const { marks } = this.frame;
    const { mark } = node;
    for (let index = 0; index < size; index++) {
      const at = (markBases[index] as number) + mark;
      if (running[index] !== 0) marks[at] = 1;
      else if (marks[at] !== 0 || (node.children.length !== 0 && asked[index] !== 0))
        this.end(node, index, asked[index] === 0);
    }
  }

  private tickEach(node: CompiledNode, asked: Uint8Array, running: Uint8Array): void {
    const { frame, size } = this;
    for (let index = 0; index < size; index++) {
      this.enter(index);
      if (asked[index] === 0) haltNode(frame, node);
      running[index] = asked[index] !== 0 && tickNode(frame, node) === "running" ? 1 : 0;
    }
  }

  private end(node: CompiledNode, index: number, halted: boolean): void {
    this.enter(index);
    if (halted) haltNode(this.frame, node);
    else endNode(this.frame, node, false);
  }

  private announce(node: CompiledNode, asked: Uint8Array): void {
    const { frame } = this;
    this.reasons = [];
    for (let index = 0; index < this.size; index++) {
      this.enter(index);
      if (asked[index] === 0) continue;
      frame.observer?.entering?.(node.place, frame.self, node.probeOf(node));
      if (frame.marks[frame.markBase + node.mark] === 0) frame.observer?.started?.(node.place, frame.self);
    }
  }

  private report(node: CompiledNode, asked: Uint8Array, running: Uint8Array, reason: string | undefined): void {
    const { frame } = this;
    for (let index = 0; index < this.size; index++) {
      this.enter(index);
      if (asked[index] === 0) continue;
      if (running[index] !== 0) frame.observer?.ticked?.(node.place, frame.self, "running", undefined);
      else frame.observer?.ticked?.(node.place, frame.self, "failure", this.reasons[index] ?? reason);
    }
  }

  visit(node: CompiledNode, asked: Uint8Array, visitor: () => void): void {
    for (let index = 0; index < this.size; index++) {
      if (asked[index] === 0) continue;
      this.enter(index);
      try {
        visitor();
      } catch (thrown) {
        this.frame.caught(node, thrown);
        this.failFor(index, this.frame.reason);
      }
    }
  }

  /** `offset` is that of a cell within an agent's memory. */
  recall(offset: number, out: Float64Array): void {
    const { memory } = this.frame;
    for (let index = 0, { size } = this; index < size; index++)
      out[index] = memory[(memoryBases[index] as number) + offset] as number;
  }

  remember(offset: number, values: Float64Array): void {
    const { memory } = this.frame;
    for (let index = 0, { size } = this; index < size; index++)
      memory[(memoryBases[index] as number) + offset] = values[index] as number;
  }

  failFor(index: number, reason: string | undefined): void {
    if (this.watching !== undefined) this.reasons[index] = reason;
  }

  read(node: CompiledNode, varies: boolean, asked: Uint8Array, out: Float64Array, read: () => number): void {
    if (!varies) out.fill(read(), 0, this.size);
    for (let index = 0; varies && index < this.size; index++) {
      if (asked[index] === 0) continue;
      this.enter(index);
      try {
        out[index] = read();
      } catch (thrown) {
        this.frame.caught(node, thrown);
        this.failFor(index, this.frame.reason);
        out[index] = Number.NaN;
      }
    }
  }
}
