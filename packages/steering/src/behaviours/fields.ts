// The parameters that several behaviours have.
import { field, type NumberField } from "@rehearse/bt-core";
import { WHOM, type Whom } from "../bodies.ts";

export function metres(usual: number, help: string, label?: string): NumberField {
  const slider = [0, Math.max(2, Math.ceil(usual * 3))] as const;
  return field.number({ default: usual, min: 0, max: 100_000, unit: "m", slider, step: 0.05, help, label });
}

export function whom(usual: Whom) {
  return field.choice(WHOM, { default: usual, help: "Who counts. Kin are those of the same actor." });
}

export const target = field.expression("point", { required: true, help: "A point or an entity." });

export const movingTarget = field.expression("entity", { required: true, help: "An entity." });

export const byPath = field.boolean({
  help: "Goes round walls, along the navmesh. An agent has one path, so give this to one behaviour of a blend at most.",
});
