import { field } from "@rehearse/bt-core";
import { GESTURES } from "../controls/index.ts";

const action = field.text({ vocabulary: "action", help: "An action of the player's controls." });

/** There is one of these on nearly every tick, so they are kept as text, which costs little to check and to compare. */
const motion = field.record({
  type: field.choice(["move", "aim"], { help: "A direction, or a point of the world." }),
  action: { ...action, required: true },
  samples: field.text({ multiline: true, help: "A line for each change: the tick, x, y, and z if there is one." }),
});

const deed = field.record({
  tick: field.number({ min: 0, integer: true, help: "How many ticks have run before it." }),
  type: field.choice(["press", "release", "gesture", "dismiss", "drop", "place", "goOn", "write", "send"], {
    help: "A button, a gesture or the end of a line; an actor dropped in or dragged; going on after the end; a value set or an event sent in the debugger.",
  }),
  action,
  gesture: field.choice(GESTURES, { help: "Which gesture." }),
  actor: field.document("actor", { help: "What is dropped in, or the item that a gesture drags." }),
  onItem: field.document("actor", { variant: "item", help: "The inventory item that a gesture is on." }),
  entity: field.number({
    default: -1,
    min: -1,
    integer: true,
    help: "The handle of the entity that it is about, or -1.",
  }),
  point: field.expression("point", { help: "Where, as a plain point." }),
  append: field.boolean({ label: "With Shift", help: "The gesture is made with Shift down." }),
  name: field.text({ help: "The key that is set, or the event that is sent." }),
  value: field.expression("any", { help: "What the key is set to, as a plain value." }),
});

export const RECORDED = field.record(
  {
    motions: field.list(motion, { help: "The sticks and the mouse." }),
    deeds: field.list(deed, { help: "All else, in order." }),
  },
  {
    label: "Recorded input",
    help: "Play, tick for tick. Unlike scripted inputs, it does not adapt when the game is tuned.",
  },
);
