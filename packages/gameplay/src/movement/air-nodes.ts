import { definersFor, type FunctionDefinition, field, Status } from "@rehearse/bt-core";
import { defineProperty, slotFor } from "../entities/index.ts";
import { comeLoose, FELL_EVENT, GRAVITY, isInAir } from "./falling.ts";
import { metres } from "./going.ts";
import type { MovementHost } from "./motion.ts";

export const jump = definersFor<MovementHost>().defineAction({
  type: "jump",
  group: "Movement",
  help: `Leaves the ground, and succeeds at once. Whatever moves the agent steers it through the air, over gaps and onto ledges. One that falls out of the level is sent the event "${FELL_EVENT}". Fails in the air, and for an actor that does not walk.`,
  label: "Jump {height}",
  keywords: ["hop", "leap", "air", "gap", "platform", "gravity"],
  events: [FELL_EVENT],
  params: {
    height: field.number({
      ...metres,
      default: 0.8,
      min: 0.05,
      max: 100,
      slider: [0.2, 3],
      help: "How high it rises.",
    }),
  },
  tick({ host, self, now, params: { height }, fail }) {
    const slot = slotFor(self);
    const { flies, blockedByWalls } = host.entities.actorAt(slot);
    if (flies || !blockedByWalls) return fail("its actor does not walk");
    if (isInAir(host, slot)) return fail("it is already in the air");
    if (host.combat.isStunned(slot, now)) return fail("it is stunned");
    if (!(height > 0 && Number.isFinite(height))) throw new Error("The height must be above 0. Check its expression.");
    comeLoose(host, slot, Math.sqrt(2 * GRAVITY * height));
    return Status.Success;
  },
});

export const airFunctions: readonly FunctionDefinition<MovementHost>[] = [
  defineProperty("inAir", "boolean", "Whether it is in the air: on an arc, in a jump or falling.", isInAir),
  defineProperty(
    "isFalling",
    "boolean",
    "Whether it is on its way down from a jump or a ledge.",
    (host: MovementHost, slot) => host.navigation.isOn(slot, "loose") && host.motion.falls.rise[slot] < 0,
  ),
];
