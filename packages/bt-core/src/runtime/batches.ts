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

/** Ticks branches for many agents at once, and keeps their marks, memory and observers as the interpreter would. */
export class Batches implements Batch {
  size = 0;
  index = 0;
  slot = 0;
  round = 0;
  readonly entities = new Int32Array(BATCH_SIZE);
  readonly slots = new Int32Array(BATCH_SIZE);
  private readonly markBases = new Int32Array(BATCH_SIZE);
  private readonly memoryBases = new Int32Array(BATCH_SIZE);
  /** Those of one node, by index. They are kept only while somebody watches. */
  private reasons: (string | undefined)[] = [];
  private readonly queues: Queue[] = [];
  private watching: Frame["watching"];

  constructor(private readonly frame: Frame) {}

  enter(index: number): void {
    const { frame } = this;
    this.index = index;
    frame.self = this.entities[index] as number;
    frame.slot = this.slot = this.slots[index] as number;
    frame.markBase = this.markBases[index] as number;
    frame.memoryBase = this.memoryBases[index] as number;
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
    this.entities[0] = frame.self;
    this.slots[0] = slotOf(frame.self);
    this.markBases[0] = frame.markBase;
    this.memoryBases[0] = frame.memoryBase;
    this.enter(0);
  }

  /** Runs all that has been deferred, for the agents in which the node is still running. */
  run(): void {
    const { frame, queues } = this;
    const { entities } = frame.agents;
    this.round++;
    this.watching = frame.watching;
    for (const queue of queues) {
      const { node, slots, count } = queue;
      const table = queue.table as Table;
      const { marks, program, rows = frame.agents.rows } = table;
      frame.enter(slots[0] as number, table);
      frame.observer = null;
      queue.count = 0;
      for (let next = 0; next < count; ) {
        let size = 0;
        for (; size < BATCH_SIZE && next < count; next++) {
          const slot = slots[next] as number;
          const row = rows[slot] as number;
          this.entities[size] = entities[slot] as number;
          this.slots[size] = slot;
          this.markBases[size] = row * program.markCount;
          this.memoryBases[size] = row * program.blankMemory.length;
          if (row >= 0 && marks[row * program.markCount + node.mark] !== 0) size++;
        }
        this.size = size;
        if (size > 0) this.runTop(node);
      }
    }
    queues.length = 0;
  }

  /** Forgets what exit actions have deferred outside a tick, in nodes that were halted at once. */
  drop(): void {
    for (const queue of this.queues.splice(0)) queue.count = 0;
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
    const { frame, size, markBases, reasons: outer } = this;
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
    const { marks } = frame;
    for (let index = 0; index < size; index++) {
      const at = (markBases[index] as number) + node.mark;
      if (running[index] !== 0) marks[at] = 1;
      else if (marks[at] !== 0 || (node.children.length !== 0 && asked[index] !== 0))
        this.end(node, index, asked[index] === 0);
    }
    if (watched) this.report(node, asked, running, reason);
    this.reasons = outer;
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
      if (asked[index] !== 0 && frame.marks[frame.markBase + node.mark] === 0)
        frame.observer?.started?.(node.place, frame.self);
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
