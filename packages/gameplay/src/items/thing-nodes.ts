// Commands that act on a thing in the world.

import { definersFor, type Entity, field, type NodeDefinition, Status, vectorLength } from "@rehearse/bt-core";
import { type Actor, amountField, HIT_EVENT, isInteractable, isPickup } from "../actors/index.ts";
import { dealHit } from "../combat/index.ts";
import { awaitLine, beginLine, speak, speaking, waitField } from "../dialogue/index.ts";
import { placeAt, slotFor } from "../entities/index.ts";
import { approach, claiming, release, sketchPath, speed } from "../movement/index.ts";
import { Fate } from "../spawning/index.ts";
import { giveOrder, type ItemsHost } from "./host.ts";
import { holdingFault, itemField, otherwise, targetField } from "./params.ts";
import { isThere, NO_TARGET, reachFault, standingSpot } from "./reach.ts";

const { defineAction } = definersFor<ItemsHost>();

const OUT_OF_REACH = "no path comes within reach of it";
/** A walk ends well within reach, so that a nudge does not spoil the command after it. */
const COMFORTABLE_SHARE = 0.5;

const walkTo = defineAction({
  type: "walkTo",
  group: "Items",
  help: "Walks until a thing is within the actor's reach, even one on furniture or in a closed door, and succeeds. Fails if no way leads to a spot from which it can be reached. For a point, use Move to.",
  label: "Walk to {target}",
  keywords: ["go", "approach", "reach", "thing"],
  params: { target: targetField("The thing."), speed },
  memory: claiming,
  tick(context) {
    const { host, self, fail } = context;
    const { target } = context.params;
    if (!isThere(host, target)) return fail(NO_TARGET);
    if (!reachFault(host, self, target, COMFORTABLE_SHARE)) return Status.Success;
    const spot = standingSpot(host, self, target);
    if (!spot) return reachFault(host, self, target) ? fail(OUT_OF_REACH) : Status.Success;
    const status = approach(context, spot, 0);
    return status === Status.Success && reachFault(host, self, target) ? fail(OUT_OF_REACH) : status;
  },
  end: release,
  sketch(context, pen) {
    const { host, self, params } = context;
    const spot = isThere(host, params.target) && standingSpot(host, self, params.target);
    if (spot) sketchPath(context, pen, spot);
  },
});

const pickUp = defineAction({
  type: "pickUp",
  group: "Items",
  help: "Moves a pickup from the world to the inventory, and succeeds. Fails if it is no pickup or is out of reach.",
  label: "Pick up {target}",
  keywords: ["collect", "grab", "get", "loot", "item"],
  params: { target: targetField("The pickup.") },
  tick({ host, self, params: { target }, fail }) {
    const fault = reachFault(host, self, target);
    if (fault) return fail(fault);
    const actor = host.entities.actorAt(slotFor(target));
    if (!isPickup(actor) || target === self) return fail(`${actor.title} cannot be picked up`);
    host.inventories.add(self, {
      item: (host.inventories.kindOf(actor.item.contains) ?? actor).id,
      amount: actor.item.amount,
    });
    host.population.life.fate[slotFor(target)] = Fate.Vanishes;
    return Status.Success;
  },
});

const THING_IS_BUSY = "the thing's queue is full";

/** The thing runs the sequence, not the user, so the user's next click cannot cancel what an item has paid for. */
function react(host: ItemsHost, thing: Entity, sequence: string, user: Entity, item = ""): boolean {
  const subjects = { target: user, item, other: "", point: placeAt(host.entities, slotFor(thing)) };
  return sequence === "" || giveOrder(host, thing, sequence, subjects, "append");
}

const INVESTIGATED_EVENT = "investigated";

const investigate = defineAction({
  type: "investigate",
  group: "Items",
  help: `Says an interactable's description, sends it the event "${INVESTIGATED_EVENT}" and starts its own sequence, if it has one. Fails if it is no interactable or is out of reach.`,
  label: "Investigate {target}",
  events: [INVESTIGATED_EVENT],
  keywords: ["look at", "examine", "inspect", "interact", "describe"],
  params: { target: targetField("The interactable."), wait: waitField(false) },
  memory: speaking,
  tick(context) {
    if (context.memory.line) return awaitLine(context);
    const { host, self, fail } = context;
    const { target } = context.params;
    const fault = reachFault(host, self, target);
    if (fault) return fail(fault);
    const actor = host.entities.actorAt(slotFor(target));
    if (!isInteractable(actor)) return fail(`${actor.title} cannot be investigated`);
    if (!react(host, target, actor.item.investigated, self)) return fail(THING_IS_BUSY);
    context.send(target, INVESTIGATED_EVENT);
    return beginLine(context, self, actor.item.description);
  },
});

const useItem = defineAction({
  type: "useItem",
  title: "Use an item on",
  group: "Items",
  help: "Does what the thing's own Uses say of the item, and succeeds. Fails if the item is not held or the thing is out of reach. A wrong use fails too, with a line of dialogue, and costs nothing.",
  label: "Use {item} on {target}",
  keywords: ["apply", "unlock", "interact", "drag"],
  params: { item: itemField("An item that it holds."), target: targetField("The thing."), otherwise },
  tick({ host, self, params, send, fail }) {
    const { item, target } = params;
    const { inventories, entities } = host;
    const fault = holdingFault(host, self, item) ?? reachFault(host, self, target);
    if (fault) return fail(fault);
    const held = inventories.held(self, item) as Actor;
    const thing = entities.actorAt(slotFor(target));
    const use = thing.item.uses.find(
      (each) => inventories.isA(held, each.item) && host.holds(thing.key, each.when, target),
    );
    if (use && !react(host, target, use.commands, self, held.id)) return fail(THING_IS_BUSY);
    speak(host, self, use ? use.says : thing.item.wrongUse || params.otherwise);
    if (!use) return fail(`${held.title} does nothing to ${thing.title}`);
    if (use.consumes) inventories.remove(self, held.id, 1);
    if (use.event !== "") send(target, use.event);
    return Status.Success;
  },
});

const shoot = defineAction({
  type: "shoot",
  group: "Combat",
  help: "Spends ammo and hits a target from where the agent stands, and succeeds. The hit lands on the next tick. Fails, and spends nothing, without the weapon, ammo, range or a line of sight.",
  label: "Shoot {target}",
  keywords: ["fire", "gun", "attack", "ranged", "ammo"],
  params: {
    target: targetField("Who is hit."),
    weapon: itemField("An item that it must hold. Left out, none is needed.", false),
    ammo: itemField("The item that a shot spends. Left out, shots are free.", false),
    cost: amountField("How much ammo a shot spends."),
    range: field.number({ default: 10, min: 0, unit: "m", slider: [0, 30], step: 0.5, help: "From centre to centre." }),
    damage: field.number({ default: 1, min: 0, slider: [0, 10], step: 0.5, help: "How much health a hit takes." }),
  },
  tick({ host, self, params, fail }) {
    const { target, weapon, ammo, cost } = params;
    if (!isThere(host, target)) return fail(NO_TARGET);
    if (!host.entities.actorAt(slotFor(target)).hittable) return fail("the target cannot be hit");
    const unarmed = weapon !== "" && holdingFault(host, self, weapon);
    if (unarmed) return fail(unarmed);
    const unloaded = ammo !== "" && holdingFault(host, self, ammo, cost);
    if (unloaded) return fail(`no ammo: ${unloaded}`);
    const [from, to] = [placeAt(host.entities, slotFor(self)), placeAt(host.entities, slotFor(target))];
    if (vectorLength(to.x - from.x, to.y - from.y) > params.range) return fail("it is out of range");
    if (!host.navigation.isExposed(to, from)) return fail("there is no line of sight");
    dealHit(host, slotFor(self), slotFor(target), {
      amount: params.damage,
      knockback: 0,
      effect: "",
      event: HIT_EVENT,
    });
    if (ammo !== "") host.inventories.remove(self, ammo, cost);
    return Status.Success;
  },
});

export const thingNodes: readonly NodeDefinition<ItemsHost>[] = [walkTo, pickUp, investigate, useItem, shoot];
