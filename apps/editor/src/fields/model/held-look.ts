import { valueAt } from "@rehearse/bt-core";
import { Cast, DECORATION_STAND_IN, type Look, type StandIn, standInFor } from "@rehearse/gameplay";
import { readLook } from "../../assets/looks.ts";
import type { Slot } from "./slot.ts";

/** The look that holds at a slot, with what it inherits merged in at every depth. */
export function heldLook(slot: Slot): Look {
  return readLook(valueAt(slot.form.project.inherited(slot.form.key), slot.path) ?? slot.fallback);
}

/** What the game draws for the look at a slot while it has no image. */
export function standInAt({ form: { project, key } }: Slot): StandIn {
  const actor = new Cast(project).get(key);
  return actor ? standInFor(actor) : DECORATION_STAND_IN;
}
