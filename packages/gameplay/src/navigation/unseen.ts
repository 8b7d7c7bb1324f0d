import { spell, spellBeside, vectorLength } from "@rehearse/bt-core";
import { type Entities, isInCone, type Slot } from "../entities/index.ts";

/** Why an entity does not see a point, given that it does not. It goes on from a subject: "… was 6.1 m away". */
export function explainUnseen(
  entities: Entities,
  slot: Slot,
  { x, y }: { readonly x: number; readonly y: number },
  range = Number.POSITIVE_INFINITY,
  angle = 360,
): string {
  const far = vectorLength(x - entities.body.x[slot], y - entities.body.y[slot]);
  if (far > range) return `was ${spellBeside(far, range)} m away, needs <= ${spell(range)}`;
  return isInCone(entities, slot, x, y, angle) ? "was out of sight" : `was outside the cone of ${spell(angle)}°`;
}
