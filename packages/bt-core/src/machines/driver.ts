// Runs one machine: takes events to completion, picks transitions by priority, and ticks the active states.
import type { Status } from "../basics/status.ts";
import { LIMITS } from "../documents/limits.ts";
import type { Mail } from "../nodes/context.ts";
import { type MemoryOf, NO_CHILD } from "../nodes/memory.ts";
import type { Frame } from "../runtime/frame.ts";
import { haltNode, isRunning, tickNode } from "../runtime/interpreter.ts";
import { finalResultOf, inputOf, tickActivities } from "./activities.ts";
import { type Chart, type Edge, type Handler, isInside, type Reaction, type State, type Transition } from "./chart.ts";
import { close, complete, cross, open, setDeadline, tickOnce } from "./moves.ts";
import type { MACHINE_MEMORY } from "./nodes.ts";
import { anyActive, isForbidden } from "./queries.ts";

export const ENDLESS_CHAIN = "An endless chain was stopped";

/** How many of an endless chain's last states its report names. */
const NAMED_IN_CHAIN = 4;

/** Bounds a tick in which a game's own condition raises an event each time that it is asked. */
const MOST_ROUNDS = LIMITS.transitions * LIMITS.inbox;

function takesTrigger({ trigger, params }: Reaction): boolean {
  if (trigger === "input") return params.on === "pressed" || params.on === "released";
  return trigger === "event" || trigger === "handler";
}

/** Its fields are scratch for one tick of one agent. All that lasts is in the nodes' marks and memory. */
class Driver {
  private readonly memory: MemoryOf<typeof MACHINE_MEMORY>;
  /** What is being taken: an event, a press or a release, or neither. */
  private mail: Mail | undefined;
  private edge: Edge | undefined;
  private nextEdge = 0;
  /** The last serial that was sent before this tick of the machine, and the last taken of those raised during it. */
  private sentBefore = 0;
  private lastRaised = 0;
  private readonly chosen: (Reaction | undefined)[] = [];
  private readonly fired: Reaction[] = [];

  constructor(
    private readonly frame: Frame,
    private readonly chart: Chart,
    private readonly charts: readonly Chart[],
  ) {
    this.memory = chart.root.memory as MemoryOf<typeof MACHINE_MEMORY>;
  }

  start(): void {
    for (const { memory, transitions } of this.chart.states) {
      memory.last = NO_CHILD;
      for (const transition of transitions) transition.memory.rank = transition.memory.firedAt = 0;
    }
    this.frame.decides = true;
    open(this.frame, this.chart.root);
  }

  tick(): Status {
    const { frame, chart, memory } = this;
    this.sentBefore = this.lastRaised = frame.agents.eventsSent;
    this.nextEdge = 0;
    if (this.fired.length + this.chosen.length !== 0) this.fired.length = this.chosen.length = 0;
    complete(frame, chart.root);
    this.settle();
    if (finalResultOf(frame, chart.root) === "running") {
      const finished = tickActivities(frame, this.charts, chart.root);
      if (finished || this.raised() !== undefined) this.settle();
    }
    // What is still untaken was raised by an endless chain, and is dropped with it.
    if (frame.agents.eventsSent !== this.sentBefore) memory.lastOwn = frame.agents.eventsSent;
    return finalResultOf(frame, chart.root);
  }

  /** A state that has been left has no say in the rest of the step, even if it has been entered again. */
  leave(state: State): void {
    const { chosen } = this;
    for (let index = 0; index < chosen.length; index++) if (chosen[index]?.source === state) chosen[index] = undefined;
    close(this.frame, state);
  }

  private raised(): Mail | undefined {
    const { agents, slot, self } = this.frame;
    if (agents.eventsSent === this.lastRaised) return undefined;
    return agents.inboxes.get(slot)?.find(({ sender, serial }) => sender === self && serial > this.lastRaised);
  }

  private arrived(): Mail | undefined {
    const { agents, slot, self, now } = this.frame;
    const { memory, sentBefore } = this;
    return agents.inboxes
      .get(slot)
      ?.find(({ sender, serial, due }) =>
        sender === self ? serial > memory.lastOwn && serial <= sentBefore : serial > memory.lastOther && due <= now,
      );
  }

  /** Finds what is to be taken next, and says whether there is anything. */
  private peek(): boolean {
    const { edges } = this.chart;
    this.mail = this.raised() ?? this.arrived();
    this.edge = undefined;
    if (this.mail !== undefined) return true;
    for (; this.nextEdge < edges.length; this.nextEdge++) {
      const edge = edges[this.nextEdge] as Edge;
      if (!inputOf(this.frame, this.charts, edge.action)[edge.on]) continue;
      this.edge = edge;
      return true;
    }
    return false;
  }

  private take(): void {
    const { mail, memory } = this;
    if (mail === undefined) this.nextEdge++;
    else if (mail.sender !== this.frame.self) memory.lastOther = mail.serial;
    else if (mail.serial > this.sentBefore) this.lastRaised = mail.serial;
    else memory.lastOwn = mail.serial;
  }

  /** Fires transitions until none is due and nothing waits to be taken. */
  private settle(): void {
    let waiting = this.peek();
    const most = MOST_ROUNDS + this.chart.edges.length;
    for (let round = 0; round < most && this.fired.length <= LIMITS.transitions; round++) {
      this.choose(this.chart.root);
      const { chosen } = this;
      // A transition that needs no trigger goes first, and the trigger then waits for the states that it leads to.
      const untriggered = chosen.some((reaction) => reaction && !takesTrigger(reaction));
      if (waiting && !untriggered) this.take();
      for (const reaction of chosen) if (reaction && takesTrigger(reaction) !== untriggered) this.fire(reaction);
      waiting = this.peek();
      if (chosen.length === 0 && !waiting) return;
      chosen.length = 0;
    }
  }

  /** Adds the reaction of each region that has one, and says whether any had. Inner states come first. */
  private choose(state: State): boolean {
    let found = false;
    for (const substate of state.substates) {
      if (isRunning(this.frame, substate.node) && this.choose(substate)) found = true;
    }
    if (found) return true;
    for (const reaction of state.reactions) {
      if (!(reaction.trigger === "handler" ? this.isCalled(reaction) : this.isEnabled(reaction))) continue;
      this.chosen.push(reaction);
      return true;
    }
    return false;
  }

  private isCalled({ params: { action, on }, overriders }: Handler): boolean {
    const { frame, edge } = this;
    if (edge?.action !== action || edge.on !== on) return false;
    return !inputOf(frame, this.charts, action).carriesValue && !anyActive(overriders, frame);
  }

  private isEnabled(transition: Transition): boolean {
    const { frame } = this;
    if (!frame.decides && transition.trigger === "condition") return false;
    try {
      if (!this.isTriggered(transition)) return this.decline(transition, "trigger");
      if (!transition.params.when) return this.decline(transition, "condition");
    } catch (thrown) {
      frame.caught(transition.node, thrown);
      return this.decline(transition, "condition");
    }
    for (const guard of transition.guards) if (!tickOnce(frame, guard)) return this.decline(transition, "guard");
    return true;
  }

  private decline({ node }: Transition, cause: "trigger" | "condition" | "guard"): false {
    this.frame.observer?.declined?.(node.place, this.frame.self, cause, node.probeOf(node));
    return false;
  }

  private isTriggered(transition: Transition): boolean {
    const { frame, mail, edge } = this;
    const { trigger, source, target, params, memory } = transition;
    if (trigger === "event") {
      if (mail === undefined || mail.name !== params.event) return false;
      params.sender?.set(mail.sender);
      return true;
    }
    if (trigger === "time") {
      if (memory.deadline === 0) setDeadline(frame, transition);
      return memory.deadline !== 0 && frame.now + 1 >= memory.deadline;
    }
    if (trigger === "result") {
      const own = source.memory.result;
      const result = own === 0 ? finalResultOf(frame, source) : own > 0 ? "success" : "failure";
      return result !== "running" && (params.result === "either" || params.result === result);
    }
    if (takesTrigger(transition)) return edge?.action === params.action && edge.on === params.on;
    if (isRunning(frame, (target as State).node) && isInside(target, source)) return false;
    if (trigger === "condition") return true;
    return inputOf(frame, this.charts, params.action).held === (params.on === "held");
  }

  private fire(reaction: Reaction): void {
    const { frame, fired } = this;
    if (fired.length > LIMITS.transitions) return;
    fired.push(reaction);
    // A state that has just been entered weighs its transitions at once.
    frame.decides = true;
    if (fired.length > LIMITS.transitions) this.reportChain();
    else if (reaction.trigger === "handler") this.call(reaction);
    else {
      const { trigger, source, target, memory } = reaction;
      if (trigger === "time") memory.deadline = Number.POSITIVE_INFINITY;
      if (trigger === "result") source.memory.result = 0;
      if (target !== undefined) {
        memory.rank = ++this.memory.fired;
        memory.firedAt = frame.now;
      }
      cross(frame, reaction);
    }
  }

  private call({ node, params, memory }: Handler): void {
    const { frame } = this;
    if (isForbidden(this.charts, frame, params.action) || (isRunning(frame, node) && !params.restarts)) return;
    haltNode(frame, node);
    memory.startedAt = frame.now + 1;
    tickNode(frame, node);
  }

  private reportChain(): void {
    const names = this.fired.slice(-NAMED_IN_CHAIN).map(({ source }) => source.name);
    const text = `${ENDLESS_CHAIN} after ${LIMITS.transitions} transitions in one tick, the last from ${names.join(", ")}. Give one of them a condition or a time.`;
    this.frame.caught((this.fired.at(-1) as Reaction).node, new Error(text));
  }
}

/** Gives a machine's compiled nodes their behaviour. `charts` are all those of the program, whose states share inputs. */
export function drive(frame: Frame, chart: Chart, charts: readonly Chart[]): void {
  const driver = new Driver(frame, chart, charts);
  chart.root.node.start = () => driver.start();
  chart.root.node.tick = () => driver.tick();
  for (const state of chart.states) {
    state.node.end = () => driver.leave(state);
    for (const { node, actions } of state.transitions) {
      node.tick = () => {
        for (const action of actions) tickOnce(frame, action);
        return "success";
      };
    }
  }
}
