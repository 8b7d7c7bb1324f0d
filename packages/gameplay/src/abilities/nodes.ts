import {
  definersFor,
  type Entity,
  type Feature,
  field,
  type LeafContext,
  NONE,
  phrase,
  remember,
  Status,
  splitKey,
  TICKS_PER_SECOND,
} from "@rehearse/bt-core";
import { defineProperty, placeAt, slotFor } from "../entities/index.ts";
import { type AbilitiesHost, sequenceInUse } from "./abilities.ts";
import { abilityNode, PHASE_NAMES } from "./ability-node.ts";
import { abilityField as ability, readAbility, UNLOCK } from "./fields.ts";
import { refusalOf, useAbility } from "./using.ts";

const { defineAction, defineCondition, defineFunction } = definersFor<AbilitiesHost>();

const group = "Abilities";

type Follower = LeafContext<AbilitiesHost, { ability: typeof ability }, unknown>;

function uses(host: AbilitiesHost, entity: Entity, id: string): boolean {
  const inUse = sequenceInUse(host, entity);
  return inUse !== undefined && inUse === readAbility(host.runtime.project, id)?.key;
}

function resultOf({ host, self, params, fail }: Follower): Status {
  if (uses(host, self, params.ability)) return Status.Running;
  return host.abilities.using.completed[slotFor(self)] ? Status.Success : fail("the ability did not run to its end");
}

function cancel({ host, self, params }: Follower, halted: boolean): void {
  if (halted && uses(host, self, params.ability)) host.runtime.cancelOrders(self);
}

const useAbilityNode = defineAction({
  type: "useAbility",
  group,
  help: "Queues an ability in place of the agent's orders, and runs until it has ended. Halting it cancels the ability. Fails if that is locked or cooling down. In a command sequence, use Run commands.",
  label: "Use {ability}",
  keywords: ["attack", "cast", "skill"],
  params: {
    ability,
    target: field.expression("entity", { default: { expr: "nearestEnemy()" }, help: "Whom it is used on." }),
    point: field.expression("point", {
      default: { expr: "self" },
      help: "Where it is aimed. At self, it is aimed at the target.",
    }),
  },
  memory: { queued: remember.flag() },
  tick(context) {
    const { host, self, params, memory, fail } = context;
    if (memory.queued) return resultOf(context);
    const found = readAbility(host.runtime.project, params.ability);
    if (!found) return fail("its ability is disabled");
    if (splitKey(context.document).kind === "commands")
      return fail("it would replace the order that it stands in: use Run commands");
    const { target, point } = params;
    const own = placeAt(host.entities, slotFor(self));
    const at =
      target !== NONE && point.x === own.x && point.y === own.y ? placeAt(host.entities, slotFor(target)) : point;
    const refusal = useAbility(host, self, found, at, target);
    if (refusal) return fail(refusal);
    memory.queued = true;
    host.abilities.using.completed[slotFor(self)] = 0;
    return Status.Running;
  },
  end: cancel,
});

const isUsing = defineCondition({
  type: "isUsing",
  group,
  help: "Succeeds from the press that queues an ability until its end. On a transition, it leads into the state that the ability owns.",
  label: "Using {ability}",
  keywords: ["ability", "casting", "state"],
  params: { ability },
  check: ({ host, self, params }) => uses(host, self, params.ability),
  explain({ host, self }) {
    const other = sequenceInUse(host, self);
    return other === undefined ? "it uses no ability" : phrase`it uses ${{ name: splitKey(other).id }}`;
  },
});

const ownedByAbility = defineAction({
  type: "ownedByAbility",
  group,
  help: "As a state's graph, ties the state to an ability: it gives the ability's result when that ends, and cancels it if the state is left first.",
  label: "Owned by {ability}",
  keywords: ["state", "during", "while"],
  params: { ability },
  start({ host, self }) {
    host.abilities.using.completed[slotFor(self)] = 0;
  },
  tick: resultOf,
  end: cancel,
});

const allowAbilities = defineAction({
  type: "allowAbilities",
  usedIn: "machine",
  group,
  help: "Allows the inputs of all the actor's abilities while its state is active, except those that a state forbids.",
  keywords: ["input", "skills"],
  start({ host, self }) {
    host.abilities.using.allowing[slotFor(self)]++;
  },
  tick: () => Status.Running,
  end({ host, self }) {
    host.abilities.using.allowing[slotFor(self)]--;
  },
});

const unlock = defineAction({
  type: "unlock",
  group,
  help: "Adds a name to the game's unlocks, which unlocked() asks for and the next level can keep. Succeeds.",
  label: "Unlock {name}",
  keywords: ["learn", "grant", "reward"],
  params: { name: field.text({ ...UNLOCK, required: true, help: "Any name." }) },
  tick({ host, params }) {
    host.abilities.unlocks.add(params.name);
    return Status.Success;
  },
});

const OF_ENTITY = [
  { name: "entity", type: "entity" },
  { name: "ability", type: "text", document: "commands" },
] as const;

const functions = [
  defineFunction({
    name: "unlocked",
    help: "Whether a name is among the game's unlocks.",
    params: [{ name: "name", type: "text", ...UNLOCK }],
    returns: "boolean",
    call: ({ host }, name) => host.abilities.unlocks.has(name),
  }),
  defineFunction({
    name: "canUse",
    help: "Whether an ability is unlocked and has cooled down, and the entity is not stunned.",
    params: OF_ENTITY,
    returns: "boolean",
    call({ host }, entity, id) {
      const found = readAbility(host.runtime.project, id);
      return found !== undefined && refusalOf(host, entity, found) === undefined;
    },
  }),
  defineFunction({
    name: "using",
    help: "Whether the entity is using an ability, or is about to.",
    params: OF_ENTITY,
    returns: "boolean",
    call: ({ host }, entity, id) => uses(host, entity, id),
  }),
  defineFunction({
    name: "cooldownLeft",
    help: "Seconds until the entity's ability has cooled down.",
    params: OF_ENTITY,
    returns: "number",
    call: ({ host, now }, entity, id) =>
      host.abilities.ticksLeft(entity, readAbility(host.runtime.project, id)?.key ?? "", now) / TICKS_PER_SECOND,
  }),
  defineProperty(
    "abilityPhase",
    "text",
    'Of the ability that it is using: "approach", "wind-up", "hit" or "recovery". Otherwise empty.',
    ({ abilities }: AbilitiesHost, slot) => PHASE_NAMES[abilities.using.phase[slot]] ?? "",
  ),
];

export const abilitiesFeature: Feature<AbilitiesHost> = {
  nodes: [abilityNode, useAbilityNode, isUsing, ownedByAbility, allowAbilities, unlock],
  functions,
};
