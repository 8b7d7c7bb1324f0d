/** A project's own code. Its action counts a key up by `step` on each tick, and the line of each part is in `LINES`. */
export function chargeCode({ step = "1", memory = "{}", top = "" } = {}): string {
  return `import { defineAction, defineFunction, field, remember } from "rehearse/core";
${top}
export const charge = defineAction({
  type: "charge",
  help: "Counts a key up.",
  label: "Charge to {most}",
  group: "Batteries",
  params: { most: field.number({ default: 100000, unit: "V" }), key: field.key({ required: true }) },
  memory: ${memory},
  tick({ params: { key, most } }) {
    const next: number = Number(key?.get()) + ${step};
    key?.set(next);
    return next < most ? "running" : "success";
  },
});
export const twice = defineFunction({
  name: "twice", help: "Doubles a number.", params: [{ name: "value", type: "number" }], returns: "number",
  call: (_, value) => 2 * value,
});
`;
}

export const LINES = { top: 2, definition: 3, step: 11 };

const file = (kind: string, id: string, fields: object) => ({
  [`${id}.${kind}.json`]: { format: 1, kind, id, ...fields },
});

/** One robot that charges, and a test that it comes to 59 V within a second. */
export const BATTERY = {
  "battery.nodes.ts": chargeCode(),
  ...file("tree", "robot", {
    blackboard: { volts: { type: "number", default: 0 } },
    root: "charge",
    nodes: { charge: { type: "charge", params: { most: { expr: "twice(50000)" }, key: "volts" } } },
  }),
  ...file("actor", "robot", { graph: "robot" }),
  ...file("scenario", "shed", { spawns: [{ name: "robot", actor: "robot", position: [10, 6] }] }),
  ...file("scenario", "charges", {
    extends: "shed",
    duration: 1,
    expectations: [{ check: "eventually", that: { expr: "volts == 59" }, actor: "robot" }],
  }),
  ...file("test", "one-volt-a-tick", {
    graph: "robot",
    steps: [{ status: "running", expect: { expr: "volts == 1" } }],
  }),
};
