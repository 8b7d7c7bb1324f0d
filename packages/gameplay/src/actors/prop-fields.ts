import { type FilledFields, field } from "@rehearse/bt-core";
import type { Look } from "./look.ts";

const metres = { min: 0, max: 100, unit: "m", step: 0.05 } as const;
const swing = { min: 0, max: 175, default: 110, unit: "°", slider: [0, 175], step: 5 } as const;
const side = { ...metres, default: 1, min: 0.05, slider: [0.1, 4] } as const;

export const PROP_FIELDS = {
  shape: field.choice(["none", "box", "round"], {
    help: "With a shape it is a rigid body. Its picture is seen from above, and is stretched over that shape.",
  }),
  length: field.number({ ...side, help: "Along its heading. It is also the diameter of a round one." }),
  width: field.number({ ...side, help: "Across its heading, for a box." }),
  height: field.number({ ...metres, default: 0.4, slider: [0, 2], help: "How tall it is." }),
  mass: field.number({
    default: 10,
    min: 0.1,
    max: 10_000,
    unit: "kg",
    slider: [1, 100],
    step: 1,
    help: "A heavy one lags and swings more, and is not thrown as far.",
  }),
  braking: field.number({
    default: 12,
    min: 0.1,
    max: 1000,
    unit: "m/s²",
    slider: [0.5, 30],
    step: 0.5,
    help: "How quickly the floor, or its hinge, slows it.",
  }),
  bounce: field.number({
    default: 0.2,
    min: 0,
    max: 1,
    slider: [0, 1],
    step: 0.05,
    help: "The share of its speed with which it rebounds.",
  }),
  grab: field.choice(["hit point", "hit point, aligned", "fixed anchor", "never"], {
    help: "Hit point holds it where the ray met it, at the angle that it had. Aligned also turns that side square to the holder. Fixed anchor holds it by its anchor, wherever the ray met it.",
  }),
  anchor: field.point({ help: "Its knob or handle: metres ahead of its middle, and to its right." }),
  holdDistance: field.number({
    ...metres,
    default: 1.2,
    slider: [0.5, 4],
    help: "From the holder's middle to the point that is held.",
  }),
  dropWhen: field.expression("boolean", {
    default: true,
    help: "Drop fails unless this holds. self is the prop.",
  }),
  hinge: field.record(
    {
      hinged: field.boolean({ help: "It swings about a point of the floor, as a door does." }),
      at: field.point({ help: "Metres ahead of its middle, and to its right." }),
      left: field.number({ ...swing, help: "How far it can turn anticlockwise from the way it stands at first." }),
      right: field.number({ ...swing, help: "How far it can turn clockwise." }),
    },
    { help: "Pins it to the place where it appears." },
  ),
};

export type Prop = FilledFields<typeof PROP_FIELDS>;

export const ARM_FIELDS = {
  length: field.number({
    ...metres,
    default: 2.5,
    min: 0.1,
    slider: [0.5, 6],
    help: "How far its ray goes, and the furthest that it holds a prop.",
  }),
  strength: field.number({
    default: 900,
    min: 1,
    max: 1_000_000,
    unit: "N/m",
    slider: [100, 4000],
    step: 50,
    help: "The stiffness of the spring that pulls a prop to its place.",
  }),
  snag: field.number({
    ...metres,
    default: 1.5,
    min: 0.1,
    slider: [0.3, 4],
    help: "It lets go of a prop that stays this far from its place for half a second.",
  }),
  lift: field.number({
    ...metres,
    default: 0.25,
    max: 0.5,
    slider: [0, 0.5],
    help: "How high it carries a prop that has no hinge.",
  }),
  segments: field.number({
    integer: true,
    min: 0,
    max: 12,
    slider: [0, 6],
    help: "Of the arm that is drawn. At 0 none is.",
  }),
  shoulder: field.number({
    ...metres,
    default: 0.6,
    slider: [0, 2],
    help: "How high on the body the drawn arm begins.",
  }),
  color: field.color({ label: "Colour", default: "#c9d1e6", help: "Of the arm that is drawn." }),
};

export function isProp({ prop }: { readonly prop: Prop }): boolean {
  return prop.shape === "box" || prop.shape === "round";
}

export function breadthOf({ shape, length, width }: Prop): number {
  return shape === "round" ? length : width;
}

/** What is seen of a prop is what collides. */
export function lookOfProp(look: Look, prop: Prop): Look {
  const pivot = { x: 0.5, y: 0.5, z: 0 };
  return { ...look, scale: prop.length, height: breadthOf(prop), facing: "rotate", spin: 0, hover: 0, pivot };
}
