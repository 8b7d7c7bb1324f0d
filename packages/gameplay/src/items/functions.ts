import { definersFor, type FunctionDefinition, NONE } from "@rehearse/bt-core";
import { type Actor, isInteractable, isPickup } from "../actors/index.ts";
import { ACTOR_PARAMETER, defineProperty, slotFor } from "../entities/index.ts";
import type { ItemsHost } from "./host.ts";
import { combinationOf } from "./inventory-nodes.ts";
import { reachFault } from "./reach.ts";

const { defineFunction } = definersFor<ItemsHost>();

const ITEM = { ...ACTOR_PARAMETER, name: "item" } as const;
const HOLDER = { name: "holder", type: "entity", allowNone: true } as const;
const THING = { ...HOLDER, name: "thing" } as const;

function defineTypeTest(name: string, help: string, test: (actor: Actor) => boolean): FunctionDefinition<ItemsHost> {
  return defineFunction({
    name,
    help,
    params: [THING],
    returns: "boolean",
    call: ({ host }, thing) => thing !== NONE && test(host.entities.actorAt(slotFor(thing))),
  });
}

function defineItemText(name: string, help: string, read: (actor: Actor) => string): FunctionDefinition<ItemsHost> {
  return defineFunction({
    name,
    help,
    params: [ITEM],
    returns: "text",
    call({ host }, item) {
      const actor = host.inventories.kindOf(item);
      return actor ? read(actor) : "";
    },
  });
}

export const itemFunctions: readonly FunctionDefinition<ItemsHost>[] = [
  defineFunction({
    name: "has",
    help: "Whether an entity carries an item, or one that extends it. None carries nothing.",
    params: [HOLDER, ITEM],
    returns: "boolean",
    call: ({ host }, holder, item) => host.inventories.amount(holder, item) > 0,
  }),
  defineFunction({
    name: "amountOf",
    help: "How many of an item, and of those that extend it, an entity carries.",
    params: [HOLDER, ITEM],
    returns: "number",
    call: ({ host }, holder, item) => host.inventories.amount(holder, item),
  }),
  defineTypeTest("isPickup", "Whether a thing can be picked up. None cannot.", isPickup),
  defineTypeTest("isInteractable", "Whether a thing can be investigated. None cannot.", isInteractable),
  defineFunction({
    name: "inReach",
    help: "Whether a thing is within this actor's reach from where it stands, with no wall between. None is not.",
    params: [THING],
    returns: "boolean",
    call: ({ host, self }, thing) => self !== NONE && !reachFault(host, self, thing),
  }),
  defineFunction({
    name: "combines",
    help: "Whether two items have a recipe.",
    params: [ITEM, { ...ITEM, name: "other" }],
    returns: "boolean",
    call({ host: { inventories } }, item, other) {
      const [a, b] = [inventories.kindOf(item), inventories.kindOf(other)];
      return a !== undefined && b !== undefined && combinationOf(inventories, a, b) !== undefined;
    },
  }),
  defineProperty(
    "actorId",
    "text",
    "The id of its actor, which is what it is as an item.",
    ({ entities }: ItemsHost, slot) => entities.actorAt(slot).id,
  ),
  defineItemText("itemId", "An item's id. Unlike plain text, it is checked and follows a rename.", ({ id }) => id),
  defineItemText("itemName", "An item's name.", ({ title }) => title),
  defineItemText("itemDescription", "An item's description.", ({ item }) => item.description),
];
