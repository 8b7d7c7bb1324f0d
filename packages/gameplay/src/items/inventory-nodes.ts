// Commands that act on what is carried.

import { definersFor, field, NONE, type NodeDefinition, Status } from "@rehearse/bt-core";
import { type Actor, amountField } from "../actors/index.ts";
import { speak } from "../dialogue/index.ts";
import { placeAt, slotFor } from "../entities/index.ts";
import { spawn } from "../spawning/index.ts";
import type { ItemsHost } from "./host.ts";
import type { Inventories } from "./inventories.ts";
import { holdingFault, itemField, otherwise, unknownItem } from "./params.ts";
import { NO_TARGET } from "./reach.ts";

const { defineAction } = definersFor<ItemsHost>();

const amount = amountField("How many.");

const give = defineAction({
  type: "give",
  group: "Items",
  help: "Puts items in an inventory, however far away, and succeeds. They are new, unless it hands over its own, which it must then hold.",
  label: "Give {item} to {to}",
  keywords: ["add", "grant", "reward", "hand over", "inventory"],
  params: {
    item: itemField("What to give."),
    amount,
    to: field.expression("entity", { default: { expr: "self" }, help: "Who gets it." }),
    own: field.boolean({ label: "From its own", help: "They come out of this agent's inventory." }),
  },
  tick({ host, self, params: { item, amount, to, own }, fail }) {
    const { inventories } = host;
    const kind = inventories.kindOf(item);
    if (!kind) return fail(unknownItem(item));
    if (to === NONE) return fail(NO_TARGET);
    const fault = own && holdingFault(host, self, item, amount);
    if (fault) return fail(fault);
    for (const stack of own ? inventories.remove(self, item, amount) : [{ item: kind.id, amount }])
      inventories.add(to, stack);
    return Status.Success;
  },
});

const take = defineAction({
  type: "take",
  group: "Items",
  help: "Takes items out of an inventory, however far away, and succeeds. Fails, and takes none, if too few are held.",
  label: "Take {item} from {from}",
  keywords: ["remove", "spend", "consume", "pay", "steal", "inventory"],
  params: {
    item: itemField("What to take."),
    amount,
    from: field.expression("entity", { default: { expr: "self" }, help: "Who loses it." }),
    keep: field.boolean({ help: "They go into this agent's inventory. Otherwise they are gone." }),
  },
  tick({ host, self, params: { item, amount, from, keep }, fail }) {
    const fault = from === NONE ? NO_TARGET : holdingFault(host, from, item, amount);
    if (fault) return fail(fault);
    for (const stack of host.inventories.remove(from, item, amount)) if (keep) host.inventories.add(self, stack);
    return Status.Success;
  },
});

const putDown = defineAction({
  type: "putDown",
  group: "Items",
  help: "Moves an item from the inventory to where the agent stands, and succeeds. It takes as many as picking it up again gives.",
  label: "Put down {item}",
  keywords: ["drop", "place", "leave", "inventory"],
  params: { item: itemField("An item that it holds.") },
  tick({ host, self, params: { item }, fail }) {
    const held = host.inventories.held(self, item);
    const count = held?.item.contains === "" ? held.item.amount : 1;
    const fault = holdingFault(host, self, held?.id ?? item, count);
    if (fault || !held) return fail(fault ?? unknownItem(item));
    spawn(host, held, placeAt(host.entities, slotFor(self)));
    host.inventories.remove(self, held.id, count);
    return Status.Success;
  },
});

interface Combination {
  readonly recipe: Actor["item"]["recipes"][number];
  readonly usedUp: readonly Actor[];
}

/** The first recipe of either item that names the other. */
export function combinationOf(inventories: Inventories, a: Actor, b: Actor): Combination | undefined {
  const by = (owner: Actor, other: Actor): Combination | undefined => {
    const recipe = owner.item.recipes.find((each) => inventories.isA(other, each.with));
    const usedUp = { neither: [owner, other], this: [other], "the other": [owner], both: [] };
    return recipe && { recipe, usedUp: usedUp[recipe.keeps] };
  };
  return by(a, b) ?? by(b, a);
}

const combine = defineAction({
  type: "combine",
  group: "Items",
  help: "Makes the result of a recipe from two held items, and succeeds. Without a recipe it fails with a line of dialogue, and costs nothing.",
  label: "Combine {item} with {other}",
  keywords: ["craft", "recipe", "merge", "make", "use"],
  params: { item: itemField("An item that it holds."), other: itemField("Another that it holds."), otherwise },
  tick({ host, self, params, fail }) {
    const { inventories } = host;
    const { item, other } = params;
    const unheld = holdingFault(host, self, item) ?? holdingFault(host, self, other);
    if (unheld) return fail(unheld);
    const [a, b] = [inventories.held(self, item), inventories.held(self, other)] as [Actor, Actor];
    const enough = a !== b || inventories.amount(self, a.id) >= 2;
    const found = enough ? combinationOf(inventories, a, b) : undefined;
    speak(host, self, found ? found.recipe.says : params.otherwise);
    if (!found) return fail(`${a.title} does not combine with ${b.title}`);
    for (const { id } of found.usedUp) inventories.remove(self, id, 1);
    inventories.add(self, { item: (inventories.kindOf(found.recipe.result) as Actor).id, amount: found.recipe.amount });
    return Status.Success;
  },
});

export const inventoryNodes: readonly NodeDefinition<ItemsHost>[] = [combine, give, take, putDown];
