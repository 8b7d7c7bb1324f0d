import { field, type NumberField } from "@rehearse/bt-core";

export const MOST_OF_AN_ITEM = 1_000_000;

export function amountField(help: string): NumberField {
  return field.number({ default: 1, min: 1, max: MOST_OF_AN_ITEM, integer: true, slider: [1, 20], help });
}

const says = field.text({ multiline: true, help: "A line that whoever does it says." });

const recipe = field.record({
  with: field.document("actor", {
    variant: "item",
    required: true,
    help: "The other item. Those that extend it count too.",
  }),
  result: field.document("actor", { variant: "item", required: true, help: "The item that the two make." }),
  amount: amountField("How many of the result they make."),
  keeps: field.choice(["neither", "this", "the other", "both"], { help: "Which of the two is not used up." }),
  says,
});

const use = field.record({
  item: field.document("actor", { variant: "item", required: true, help: "The item. Those that extend it count too." }),
  when: field.expression("boolean", { default: true, help: "It works only while this holds. self is this thing." }),
  consumes: field.boolean({ default: true, help: "One of the item is used up." }),
  says,
  commands: field.document("commands", { help: "A sequence that this thing then runs, with the user as its target." }),
  event: field.text({ vocabulary: "event", help: "An event that this thing is sent by the user." }),
});

export const ITEM_FIELDS = {
  type: field.choice(["none", "pickup", "interactable", "both"], {
    help: "A pickup can be carried, and an interactable can be investigated.",
  }),
  description: field.text({ multiline: true, help: "What is said on investigating it, and shown in the inventory." }),
  amount: amountField("How many are gained by picking it up."),
  contains: field.document("actor", {
    variant: "item",
    help: "What is gained in its place, as bullets are from an ammo box.",
  }),
  recipes: field.list(recipe, { help: "What it combines with. A recipe works both ways round." }),
  uses: field.list(use, { help: "What using an item on it does. The first that fits applies." }),
  wrongUse: field.text({ multiline: true, help: "What is said when any other item is tried on it." }),
  investigated: field.document("commands", {
    label: "When investigated",
    help: "A sequence that it runs, with whoever investigated it as its target.",
  }),
};

export const STACK_FIELDS = {
  item: field.document("actor", { variant: "item", required: true, help: "What it carries." }),
  amount: amountField("How many."),
};
