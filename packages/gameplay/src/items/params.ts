// What the nodes about items share.
import { type DocumentField, type Entity, type ExpressionField, field, quote } from "@rehearse/bt-core";
import type { ItemsHost } from "./host.ts";

export function itemField(help: string, required = true): DocumentField {
  return field.document("actor", { variant: "item", required, computed: true, help });
}

export function targetField(help: string): ExpressionField<"entity"> {
  return field.expression("entity", { required: true, help });
}

export const otherwise = field.text({
  default: "That does not work.",
  multiline: true,
  help: "What it says to a wrong use, unless the thing has a line of its own.",
});

export function unknownItem(item: string): string {
  return item === "" ? "no item is given" : `there is no item ${quote(item)}`;
}

/** Why an entity does not hold this many of an item. */
export function holdingFault({ inventories }: ItemsHost, holder: Entity, item: string, amount = 1): string | undefined {
  const kind = inventories.kindOf(item);
  if (!kind) return unknownItem(item);
  const held = inventories.amount(holder, item);
  if (held >= amount) return undefined;
  return held === 0 ? `${kind.title} is not held` : `it takes ${amount} of ${kind.title}, with ${held} held`;
}
