// A graph can decide less often than it moves. What runs is ticked on every tick all the same, so its timers are exact.
// Only the question of whether something else should run waits for the agent's turn.
import { Status } from "../basics/status.ts";
import type { Frame } from "./frame.ts";
import { isRunning, tickNode } from "./interpreter.ts";
import type { CompiledNode } from "./program.ts";

/** Ticks the root of the agent under the cursor. Turns go by slot, so that a crowd's are spread evenly over the ticks. */
export function tickDecidingEvery(ticks: number, frame: Frame, root: CompiledNode): Status {
  const { agents, slot, now, host } = frame;
  const wasRunning = isRunning(frame, root);
  const decides =
    (now + slot) % ticks === 0 ||
    agents.undecided[slot] === 1 ||
    agents.hasArrived(slot, now) ||
    host.isPlayer?.(frame.self) === true;
  // A graph that came to its end at once would only ask the same again.
  if (!decides && !wasRunning) return Status.Running;
  frame.decides = decides;
  const status = tickNode(frame, root);
  frame.decides = true;
  agents.undecided[slot] = wasRunning && status !== Status.Running ? 1 : 0;
  return status;
}
