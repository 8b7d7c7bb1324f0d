import { fillFields, sameJson } from "@rehearse/bt-core";
import { type Actor, isProjectile, PROJECTILE_FIELDS } from "../actors/index.ts";
import type { Report } from "../items/index.ts";

export function checkProjectile(actor: Actor, report: Report): void {
  if (!isProjectile(actor) && !sameJson(actor.projectile, fillFields(PROJECTILE_FIELDS, {})))
    report(["projectile"], 'has no "life", so its other values do nothing. Say how long it flies.', "warning");
}
