import { definersFor, field, remember, Status, timeLeft, toTicks } from "@rehearse/bt-core";
import type { CombatHost } from "./combat.ts";

export const every = definersFor<CombatHost>().defineDecorator({
  type: "every",
  title: "Every interval",
  group: "Decorators",
  help: "Starts its child at once and then at a steady interval, whatever the child's result. A child that still runs is halted first. It succeeds when the last run is over.",
  label: "Every {seconds}",
  keywords: ["repeat", "pulse", "periodic", "tick", "burst", "rate"],
  params: {
    seconds: field.duration({ default: 0.5, min: 0.02, slider: [0.05, 3], help: "From one start to the next." }),
    times: field.count({ word: "forever", min: 1, default: "forever", help: "How often it starts its child." }),
    waitFirst: field.boolean({ help: "The first start comes after one interval." }),
  },
  memory: { nextAt: remember.number(), runs: remember.number() },
  start({ now, params, memory }) {
    memory.nextAt = now + (params.waitFirst ? Math.max(1, toTicks(params.seconds)) : 0);
  },
  tick({ now, params, memory, tickChild, haltChild, isRunning }) {
    const isLastRun = (): boolean => params.times !== "forever" && memory.runs >= params.times;
    if (now >= memory.nextAt) {
      haltChild();
      if (isLastRun()) return Status.Success;
      memory.nextAt = now + Math.max(1, toTicks(params.seconds));
      memory.runs++;
      tickChild();
    } else if (isRunning()) tickChild();
    return isLastRun() && !isRunning() ? Status.Success : Status.Running;
  },
  readout: ({ memory, now }) => timeLeft(memory.nextAt, now),
});
