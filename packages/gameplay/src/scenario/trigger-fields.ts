import { field } from "@rehearse/bt-core";
import { TEAM } from "../actors/index.ts";

const trigger = field.record(
  {
    name: field.text({ help: "What it is for." }),
    on: field.choice(["enter", "leave", "time", "event", "condition"], {
      help: "What sets it off: entering or leaving a region, a time, an event, or a condition that comes to hold.",
    }),
    region: field.text({ vocabulary: "region", help: "The region of the level to enter or leave." }),
    at: field.duration({
      slider: [0, 120],
      step: 0.5,
      help: "It does not fire before this time. A time that repeats is also the interval.",
    }),
    event: field.text({
      vocabulary: "event",
      help: "The event to hear, whoever it is sent to. Its sender sets it off.",
    }),
    when: field.expression("boolean", {
      default: true,
      help: "It fires only if this holds. self is the one who sets it off.",
    }),
    who: field.choice(["player", "actor", "anyone"], {
      help: "Who can set it off. Anyone is the player and all that are hittable, or any sender of an event.",
    }),
    actor: field.document("actor", { help: 'With "who" at actor: this one, and those that extend it.' }),
    repeat: field.boolean({ help: "It fires each time. Otherwise it fires once." }),
    commands: field.document("commands", {
      required: true,
      help: "The sequence to run, on an unseen entity. Its parameters target and point get who set it off, and where.",
    }),
    args: field.arguments({ of: "commands", label: "Parameters", help: "An expression is evaluated as it fires." }),
    team: field.text({ ...TEAM, help: "The unseen entity's team, for sequences that hit enemies or launch things." }),
  },
  { subject: "actor" },
);

export const TRIGGERS = field.list(trigger, { help: "Run command sequences when something happens." });
