import { field } from "@rehearse/bt-core";

export const CARRY = field.record(
  {
    values: field.list(field.key({ types: ["number", "boolean", "text", "point"] }), {
      help: "World keys, and keys of the player. Each reaches the key of the same name and type, if the next level has one.",
    }),
    actor: field.document("actor", {
      label: "Player's actor",
      help: "Needed only for values to name keys of the player: the actor that has them.",
    }),
    inventory: field.boolean({ help: "The player's items, in place of those that the actor starts with." }),
    health: field.boolean({ help: "The player's health, up to the next actor's maximum." }),
    unlocks: field.boolean({ help: "All that is unlocked, beside what the next level unlocks itself." }),
  },
  { subject: "actor", help: "What the next level starts with." },
);

export const CARRIED = field.record(
  {
    values: field.map(field.expression("any"), { help: "World keys and keys of the player, as plain values." }),
    inventory: field.list(
      field.record({
        item: field.document("actor", { required: true, variant: "item", help: "What is carried." }),
        amount: field.number({ default: 1, min: 1, integer: true, help: "How many." }),
      }),
      { help: "In place of the items of the player's actor." },
    ),
    health: field.number({ min: 0, help: "The player's. At 0, that of its actor." }),
    unlocks: field.list(field.text(), { help: "Beside the scenario's own." }),
  },
  { label: "Carried in", help: "What it starts with when no level before hands anything on. A saved run keeps this." },
);
