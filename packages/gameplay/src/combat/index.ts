import type { Feature } from "@rehearse/bt-core";
import { defineProperty } from "../entities/index.ts";
import type { CombatHost } from "./combat.ts";
import { damageNodes } from "./damage-nodes.ts";
import { every } from "./every.ts";
import { shapeNodes } from "./shape-nodes.ts";
import { stunNodes } from "./stun-nodes.ts";

export * from "./combat.ts";
export * from "./striking.ts";

export const combatFeature: Feature<CombatHost> = {
  nodes: [...damageNodes, ...shapeNodes, ...stunNodes, every],
  functions: [
    defineProperty("health", "number", "The health that it has left.", ({ combat }: CombatHost, slot) =>
      combat.health(slot),
    ),
    defineProperty(
      "maxHealth",
      "number",
      "Its actor's full health.",
      ({ entities }, slot) => entities.actorAt(slot).health,
    ),
    defineProperty(
      "hitsTaken",
      "number",
      "How often it has been hit.",
      ({ combat }: CombatHost, slot) => combat.vitals.hits[slot],
    ),
    defineProperty("stunned", "boolean", "Whether it is stunned.", ({ combat, now }: CombatHost, slot) =>
      combat.isStunned(slot, now),
    ),
    defineProperty(
      "knockedBack",
      "boolean",
      "Whether it is sliding from a knockback.",
      ({ combat, now }: CombatHost, slot) => combat.knockbacks.isSliding(slot, now),
    ),
  ],
};
