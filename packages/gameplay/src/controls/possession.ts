import { definersFor, field, NONE, type Runtime, Status } from "@rehearse/bt-core";
import type { ControlsHost } from "./actions.ts";

export const POSSESS_NODE = "possess";

const POSSESSED_EVENT = "possessed";
const RELEASED_EVENT = "released";

export interface PossessionHost extends ControlsHost {
  readonly runtime: Pick<Runtime, "halt" | "send">;
}

export const possess = definersFor<ControlsHost>().defineAction({
  type: POSSESS_NODE,
  group: "Input",
  events: [POSSESSED_EVENT, RELEASED_EVENT],
  help: `Makes a target the player at the end of this tick, and succeeds. Its graph starts afresh and is sent the event "${POSSESSED_EVENT}", and the one left behind is sent "${RELEASED_EVENT}". Fails if the target is none.`,
  label: "Possess {target}",
  keywords: ["player", "control", "switch", "swap", "take over", "mount", "pawn"],
  params: { target: field.expression("entity", { default: { expr: "self" }, help: "Who the player drives next." }) },
  tick({ host, params: { target }, fail }) {
    if (target === NONE) return fail("the target is none");
    host.actions.successor = target;
    return Status.Success;
  },
});

/** Hands the player over to the successor, if it is still alive. `from` is the first tick on which it is driven. */
export function runPossession({ actions, entities, runtime }: PossessionHost, from: number): void {
  const { player, successor } = actions;
  if (successor === NONE) return;
  actions.successor = NONE;
  if (successor === player || !entities.isAlive(successor)) return;
  // Halted first, so that its exit actions do not see the player's input.
  runtime.halt(successor);
  actions.handOver(successor, from, (entity) => entities.isAlive(entity));
  runtime.send(successor, POSSESSED_EVENT, player);
  if (player !== NONE) runtime.send(player, RELEASED_EVENT, successor);
}
