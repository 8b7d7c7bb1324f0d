import { fillFields, sameJson, vectorLength } from "@rehearse/bt-core";
import { type Actor, isProjectile, isProp, PROP_FIELDS } from "../actors/index.ts";
import type { Report } from "../items/index.ts";
import { spanOf } from "./shapes.ts";

/** A knob may stand off by this many metres. */
const SLACK_METRES = 0.5;

export function checkProp(actor: Actor, report: Report): void {
  const { prop } = actor;
  if (prop.shape === "none" && !sameJson(prop, fillFields(PROP_FIELDS, {})))
    report(["prop"], 'has no "shape", so its other values do nothing. Choose box or round.', "warning");
  if (!isProp(actor)) return;
  if (isProjectile(actor))
    report(["prop"], "cannot be a projectile too. Take away its shape, or the projectile's life.");
  if (prop.grab === "fixed anchor" && vectorLength(prop.anchor.x, prop.anchor.y) > spanOf(prop) + SLACK_METRES)
    report(["prop", "anchor"], "lies far outside the prop. It counts from the prop's middle.", "warning");
}
