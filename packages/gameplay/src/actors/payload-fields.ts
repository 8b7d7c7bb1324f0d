import { type FilledFields, field } from "@rehearse/bt-core";

/** The event that a hit sends to its victim, unless it names another. */
export const HIT_EVENT = "hit";

/** What a hit does to its victim, whatever deals it. */
export const PAYLOAD_FIELDS = {
  amount: field.number({ default: 1, min: 0, slider: [0, 10], step: 0.5, help: "How much health." }),
  knockback: field.number({
    min: 0,
    max: 100,
    unit: "m",
    slider: [0, 5],
    step: 0.05,
    help: "How far the victim is thrown back, if nothing is in the way.",
  }),
  effect: field.document("effect", { help: "An effect that the victim gets a dose of." }),
  event: field.text({
    default: HIT_EVENT,
    vocabulary: "event",
    suggestions: [HIT_EVENT],
    help: `What the victim is sent as the hit lands. When hit answers only to "${HIT_EVENT}".`,
  }),
};

export type Payload = FilledFields<typeof PAYLOAD_FIELDS>;

export const SIDE_FIELD = field.choice(["enemies", "allies", "anyone"], { help: "Whom it hits." });

export const PROJECTILE_FIELDS = {
  life: field.duration({
    max: 600,
    slider: [0, 5],
    help: "How long it flies. Above 0 it makes the actor a projectile, which flies and is neither hittable nor solid.",
  }),
  spin: field.number({ unit: "°/s", slider: [-1440, 1440], step: 10, help: "Turns its picture, and not its course." }),
  piercing: field.count({
    word: "unlimited",
    min: 0,
    default: 0,
    help: "How many it passes through. At 0 it ends at its first victim.",
  }),
  ...PAYLOAD_FIELDS,
  side: SIDE_FIELD,
};
