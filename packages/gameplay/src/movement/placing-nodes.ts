import { clamp, definersFor, field, NONE, Status, TICKS_PER_SECOND, wrapDegrees } from "@rehearse/bt-core";
import { assertFinite, headingOf, slotFor } from "../entities/index.ts";
import type { MovementHost } from "./motion.ts";

const { defineAction } = definersFor<MovementHost>();

export const keepFacing = defineAction({
  type: "keepFacing",
  group: "Movement",
  help: "Turns towards a point or an entity at a limited rate, while another node may move the agent. It runs until it is halted.",
  label: "Keep facing {target}",
  keywords: ["turn", "aim", "look at", "track", "mouse"],
  params: {
    target: field.expression("point", { default: { expr: "player()" }, help: "A point or an entity." }),
    speed: field.number({
      default: 540,
      min: 0,
      max: 10_800,
      unit: "°/s",
      slider: [0, 1440],
      step: 10,
      help: "The fastest that it turns.",
    }),
  },
  tick({ host, self, now, params: { target, speed } }) {
    const { x, y, heading } = host.entities.body;
    const slot = slotFor(self);
    assertFinite(target);
    const onTheSpot = target.x === x[slot] && target.y === y[slot];
    const off = onTheSpot ? 0 : wrapDegrees(headingOf(target.x - x[slot], target.y - y[slot]) - heading[slot]);
    host.motion.drive.turn[slot] = clamp(off * TICKS_PER_SECOND, -speed, speed) || 0;
    host.motion.drive.facedAt[slot] = now;
    return Status.Running;
  },
});

export const teleport = defineAction({
  type: "teleport",
  group: "Movement",
  help: "Puts an entity at the nearest place to a point where it fits, off any rail, and succeeds. Fails if the entity is none.",
  label: "Teleport to {to}",
  keywords: ["warp", "place", "move", "respawn", "blink"],
  params: {
    to: field.expression("point", { default: { expr: "self.home" }, help: "A point or an entity." }),
    target: field.expression("entity", { default: { expr: "self" }, label: "Who", help: "Who is moved." }),
  },
  tick({ host, params: { to, target }, fail }) {
    if (target === NONE) return fail("the entity is none");
    assertFinite(to);
    host.navigation.put(slotFor(target), to);
    return Status.Success;
  },
});
