import { definersFor, field, remember, Status, toTicks } from "@rehearse/bt-core";
import { assertFinite, slotFor } from "../entities/index.ts";
import { clampedLanding, exactLanding } from "../navigation/index.ts";
import { arcAt, comeDown, EASINGS, groundTrack, pointOnArc, takeOff } from "./arcs.ts";
import { isInAir } from "./falling.ts";
import { metres, sketchLine } from "./going.ts";
import type { MovementHost } from "./motion.ts";

const { defineAction } = definersFor<MovementHost>();

const SKETCHED_PIECES = 16;

export const moveInArc = defineAction({
  type: "moveInArc",
  group: "Movement",
  help: "Moves through the air along a curve, across gaps and heights but not through walls, and succeeds on landing. Fails if it is brought down early, as by a stun.",
  label: "Arc to {to}",
  keywords: ["jump", "hop", "lob", "dash", "bezier", "curve", "air"],
  params: {
    to: field.expression("point", {
      default: { expr: "player()" },
      help: "A point or an entity. It is read once, at take-off.",
    }),
    height: field.number({
      ...metres,
      default: 1.5,
      max: 100,
      slider: [0, 5],
      help: "How high it rises over level ground.",
    }),
    seconds: field.duration({ default: 0.6, max: 60, slider: [0.1, 2], help: "The time in the air." }),
    easing: field.choice(EASINGS, { help: "Ease in starts slowly, and ease out ends slowly." }),
    range: field.number({
      ...metres,
      default: 6,
      max: 1000,
      slider: [0, 15],
      help: "The furthest that it goes, along the ground.",
    }),
    ifImpossible: field.choice(["clamp", "refuse"], {
      help: "For a target that is too far, off the navmesh or behind a wall: land as near as it can, or fail.",
    }),
  },
  memory: { arc: remember.number() },
  tick({ host, self, params, memory, now, fail }) {
    const { entities, navigation, combat } = host;
    const { begun, flown, ticks } = host.motion.arcs;
    const slot = slotFor(self);
    if (memory.arc !== 0) {
      const isLatest = memory.arc === begun[slot];
      if (isLatest && navigation.isOn(slot, "arc")) return Status.Running;
      return isLatest && flown[slot] === ticks[slot] ? Status.Success : fail("it was brought down early");
    }
    if (isInAir(host, slot)) return fail("it is already in the air");
    if (combat.isStunned(slot, now)) return fail("it is stunned");
    const [from, target] = [groundTrack(host, slot), { ...params.to }];
    const { height, seconds, range } = params;
    assertFinite(target);
    if (!Number.isFinite(height + seconds + range))
      throw new Error("The height, the time and the range must be finite. Check their expressions.");
    const jump = { from, to: target, range, slack: Math.max(entities.actorAt(slot).radius, host.level.clearance) };
    const to = (params.ifImpossible === "clamp" ? clampedLanding : exactLanding)(navigation, jump);
    if (typeof to === "string") return fail(to);
    memory.arc = takeOff(host, slot, { from, to, height }, Math.max(1, toTicks(seconds)), params.easing);
    return Status.Running;
  },
  end({ host, self, memory }) {
    const slot = slotFor(self);
    if (memory.arc === host.motion.arcs.begun[slot] && host.navigation.isOn(slot, "arc")) comeDown(host, slot);
  },
  sketch({ host, self }, pen) {
    const { flown, ticks } = host.motion.arcs;
    const slot = slotFor(self);
    const arc = arcAt(host, slot);
    sketchLine(
      pen,
      Array.from({ length: SKETCHED_PIECES + 1 }, (_, piece) => pointOnArc(arc, piece / SKETCHED_PIECES)),
    );
    pen.draw({ shape: "circle", at: arc.to, radius: host.entities.actorAt(slot).radius });
    pen.say("in the air", flown[slot] / ticks[slot]);
  },
});
