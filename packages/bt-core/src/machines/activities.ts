// Ticks what runs in the active states: their own graphs, their attachments, and the actions of their inputs.
import type { Status } from "../basics/status.ts";
import type { InputState } from "../nodes/host.ts";
import type { Frame } from "../runtime/frame.ts";
import { haltNode, isRunning, tickNode } from "../runtime/interpreter.ts";
import type { Chart, Handler, State } from "./chart.ts";
import { activeIn, tickAttachments } from "./moves.ts";
import { anyActive, isForbidden } from "./queries.ts";

const UP: InputState = { pressed: false, held: false, released: false, carriesValue: false };

/** An input as the machines of the agent under the cursor see it. */
export function inputOf(frame: Frame, charts: readonly Chart[], action: string): InputState {
  return isForbidden(charts, frame, action) ? UP : (frame.host.input?.(frame.self, action) ?? UP);
}

/** The result that final states give to an active state. */
export function finalResultOf(frame: Frame, state: State): Status {
  if (!state.parallel) {
    const active = activeIn(frame, state);
    return active?.final ? active.params.result : "running";
  }
  let status: Status = state.substates.length > 0 ? "success" : "running";
  for (const region of state.substates) {
    const result = region.final ? region.params.result : finalResultOf(frame, region);
    if (result === "failure") return result;
    if (result === "running") status = result;
  }
  return status;
}

/** Says whether the graph has come to a result. */
function tickGraph(frame: Frame, { activities, params, memory }: State): boolean {
  if (memory.graphOver) {
    if (params.once) return false;
    memory.graphOver = false;
    memory.result = 0;
    for (const { index } of activities) memory.succeeded.set(index, 0);
  }
  let result = 1;
  for (const node of activities) {
    const status = memory.succeeded.get(node.index) === 0 ? tickNode(frame, node) : "success";
    if (status === "success") memory.succeeded.set(node.index, 1);
    else result = status === "running" ? 0 : -1;
    if (result === -1) break;
  }
  if (result === 0) return false;
  for (const node of activities) haltNode(frame, node);
  memory.graphOver = true;
  memory.result = result;
  return true;
}

function tickHandler(frame: Frame, charts: readonly Chart[], { node, params, memory, overriders }: Handler): void {
  const { held, carriesValue } = inputOf(frame, charts, params.action);
  if (carriesValue || params.on === "held") {
    if ((carriesValue || held) && !anyActive(overriders, frame)) tickNode(frame, node);
    else haltNode(frame, node);
  } else if (isForbidden(charts, frame, params.action)) haltNode(frame, node);
  else if (isRunning(frame, node) && memory.startedAt !== frame.now + 1) tickNode(frame, node);
}

/** From the outside in, so that an inner state has the last word. Says whether any graph has come to a result. */
export function tickActivities(frame: Frame, charts: readonly Chart[], state: State): boolean {
  if (state.attachments.length !== 0 && state.memory.enteredAt !== frame.now) tickAttachments(frame, state);
  let finished = state.activities.length !== 0 && tickGraph(frame, state);
  for (const handler of state.handlers) tickHandler(frame, charts, handler);
  for (const substate of state.substates) {
    if (isRunning(frame, substate.node) && tickActivities(frame, charts, substate)) finished = true;
  }
  return finished;
}
