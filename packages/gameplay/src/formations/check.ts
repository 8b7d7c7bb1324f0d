import { type DocumentKey, type JsonPath, objectOr, type Project, quote } from "@rehearse/bt-core";
import type { Cast } from "../actors/index.ts";
import { weaponOf } from "./weapons.ts";

/** `fault` is the rest of a sentence that starts with the field's name. */
export function checkFormation(
  project: Project,
  key: DocumentKey,
  cast: Cast,
  report: (path: JsonPath, fault: string) => void,
): void {
  for (const role of Object.keys(objectOr(project.documents.get(key)?.roles))) {
    const weapon = cast.get(weaponOf(project, key, role) ?? "");
    if (!weapon?.solid && !weapon?.hittable) continue;
    const fault = `names ${quote(weapon.id)}, which would push its own member or be taken for a fighter.`;
    report(["roles", role, "weapon"], `${fault} Turn off Solid and Hittable in that actor.`);
  }
}
