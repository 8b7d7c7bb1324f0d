import { field } from "@rehearse/bt-core";

export const GESTURES = ["click", "right click", "drag"] as const;

const rule = field.record({
  label: field.text({ help: "The hint under the pointer. {target} and {item} stand for their names." }),
  gesture: field.choice(GESTURES, { help: "A drag takes an item from the inventory." }),
  on: field.choice(["the world", "any thing", "pickup", "interactable", "both", "enemy", "inventory item"], {
    help: "What is under the pointer. Pickup, interactable and both are item types. The world is any point, whatever stands there.",
  }),
  actor: field.document("actor", { help: "Only on this actor, or on one that extends it." }),
  item: field.document("actor", { variant: "item", help: "Only a drag of this item, or of one that extends it." }),
  when: field.expression("boolean", {
    default: true,
    help: "Only while this holds. self is the player, and gestureTarget(), gestureItem() and gesturePoint() say what it is about.",
  }),
  action: field.text({
    required: true,
    vocabulary: "action",
    checkedByGame: true,
    help: "The button that it counts as, which a machine can allow or forbid. That button needs no keys.",
  }),
  commands: field.document("commands", {
    help: "The sequence to queue. It gets the parameters target, item, other and point, if it has them.",
  }),
  mode: field.choice(["Shift appends", "replace", "append"], {
    help: "Whether the order replaces the queue. By default it does, unless Shift is down.",
  }),
});

export const GESTURE_RULES = field.list(rule, {
  help: "Which sequence a click or a drag queues for the player. The first rule that fits applies.",
});
