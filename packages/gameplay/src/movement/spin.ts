import { definersFor, field, remember, Status, toTicks } from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import type { MovementHost } from "./motion.ts";

export const spin = definersFor<MovementHost>().defineAction({
  type: "spin",
  group: "Movement",
  help: "Turns the agent round and round, while another node may move it. It runs until it is halted, or succeeds after some time.",
  label: "Spin at {speed}",
  keywords: ["rotate", "whirl", "turn", "twirl"],
  params: {
    speed: field.number({
      default: 720,
      min: -10_800,
      max: 10_800,
      unit: "°/s",
      slider: [-1440, 1440],
      step: 10,
      help: "Clockwise on the screen, or the other way below 0.",
    }),
    seconds: field.duration({ help: "How long. At 0, until it is halted." }),
  },
  memory: { startedAt: remember.number() },
  start({ now, memory }) {
    memory.startedAt = now;
  },
  tick({ host, self, now, params: { speed, seconds }, memory }) {
    if (seconds > 0 && now >= memory.startedAt + toTicks(seconds)) return Status.Success;
    host.motion.drive.spin[slotFor(self)] = Number.isFinite(speed) ? speed : 0;
    return Status.Running;
  },
  end({ host, self }) {
    host.motion.drive.spin[slotFor(self)] = 0;
  },
});
