// Enters and leaves states, for the agent under the cursor.
import { toTicks } from "../basics/time.ts";
import type { Frame } from "../runtime/frame.ts";
import { haltNode, isRunning, tickNode } from "../runtime/interpreter.ts";
import type { CompiledNode } from "../runtime/program.ts";
import { isInside, type State, type Transition } from "./chart.ts";

export function activeIn(frame: Frame, { substates }: State): State | undefined {
  for (const substate of substates) if (isRunning(frame, substate.node)) return substate;
  return undefined;
}

/** Gives a node a single tick, and says whether it succeeded. */
export function tickOnce(frame: Frame, node: CompiledNode): boolean {
  const status = tickNode(frame, node);
  if (status === "running") haltNode(frame, node);
  return status === "success";
}

/** A transition that a reload adds to an active state gets its deadline late, but counts from the entry all the same. */
export function setDeadline(frame: Frame, { node, params, memory, source }: Transition): void {
  try {
    memory.deadline = source.memory.enteredAt + toTicks(params.seconds) + 1;
  } catch (thrown) {
    frame.caught(node, thrown);
  }
}

export function tickAttachments(frame: Frame, { attachments, memory }: State): void {
  for (const node of attachments) {
    if (memory.succeeded.get(node.index) === 0 && tickNode(frame, node) !== "running")
      memory.succeeded.set(node.index, 1);
  }
}

/** What a state does once it is marked as active, before any state inside it is entered. */
export function open(frame: Frame, state: State): void {
  state.memory.enteredAt = frame.now;
  for (const node of state.entry) tickNode(frame, node);
  for (const transition of state.transitions) if (transition.trigger === "time") setDeadline(frame, transition);
  tickAttachments(frame, state);
}

/** What a state does last, once all that ran in it has been halted. */
export function close(frame: Frame, state: State): void {
  for (const { memory } of state.transitions) memory.deadline = 0;
  for (const node of state.exit) tickNode(frame, node);
}

function toward(state: State, target: State | undefined): State | undefined {
  let step = target;
  while (step !== undefined && step.parent !== state) step = step.parent;
  return step;
}

function enter(frame: Frame, state: State, target: State | undefined, deep: boolean): void {
  const { node, parent } = state;
  frame.observer?.started?.(node.place, frame.self);
  frame.marks[frame.markBase + node.mark] = 1;
  if (parent) parent.memory.last = node.index;
  open(frame, state);
  enterInside(frame, state, target, deep);
}

/** Enters what is missing directly inside an active state: towards the target if that lies in it, or else by history. */
function enterInside(frame: Frame, state: State, target: State | undefined, fromDeepHistory: boolean): void {
  const { substates, params, memory } = state;
  const aimed = toward(state, target);
  const deep = fromDeepHistory || (aimed === undefined && params.history === "deep");
  if (state.parallel) {
    for (const region of substates) if (!isRunning(frame, region.node)) enter(frame, region, target, deep);
    return;
  }
  const remembers = deep || params.history === "shallow";
  const remembered = remembers ? substates.find(({ node, final }) => node.index === memory.last && !final) : undefined;
  const next = aimed ?? remembered ?? substates[0];
  if (next) enter(frame, next, target, deep);
}

/** Enters the initial states wherever an active state lacks them, as it does at the start and can after a reload. */
export function complete(frame: Frame, state: State): void {
  if (state.substates.length === 0) return;
  let active = 0;
  for (const substate of state.substates) {
    if (!isRunning(frame, substate.node)) continue;
    active++;
    complete(frame, substate);
  }
  if (active < (state.parallel ? state.substates.length : 1)) enterInside(frame, state, undefined, false);
}

/** The innermost state that a transition stays in. */
function domainOf(frame: Frame, source: State, target: State): State {
  if (isInside(target, source)) {
    let domain = target.parent as State;
    while (!isRunning(frame, domain.node)) domain = domain.parent as State;
    return domain;
  }
  let domain = source.parent as State;
  // One region cannot be left for another, so such a transition leaves their parallel state and enters it again.
  while (!isInside(target, domain) || (domain.parallel && toward(domain, source) !== toward(domain, target)))
    domain = domain.parent as State;
  return domain;
}

/** Leaves states, runs the transition's actions, and enters states. */
export function cross(frame: Frame, { node, source, target }: Transition): void {
  const domain = target && domainOf(frame, source, target);
  const leaving = domain && (domain.parallel ? toward(domain, target) : activeIn(frame, domain));
  if (leaving) haltNode(frame, leaving.node);
  tickNode(frame, node);
  if (domain) enterInside(frame, domain, target, false);
}
