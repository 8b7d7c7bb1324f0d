import { definersFor, field, NONE, type NodeDefinition, remember, Status, spellBeside } from "@rehearse/bt-core";
import { HIT_EVENT, NO_HEALTH_NODE, PAYLOAD_FIELDS, SIDE_FIELD } from "../actors/index.ts";
import { slotFor } from "../entities/index.ts";
import { type CombatHost, heal } from "./combat.ts";
import { canHit, dealHit, limitOf, noteStruck, touchedBy, victims } from "./striking.ts";

const { defineAction, defineCondition } = definersFor<CombatHost>();

const damage = defineAction({
  type: "damage",
  group: "Combat",
  help: `Hits a target, however far away, and succeeds. The hit lands on the next tick and sends the event "${HIT_EVENT}". Fails if the target is none or cannot be hit.`,
  label: "Damage {target} by {amount}",
  keywords: ["attack", "hurt", "strike"],
  params: {
    target: field.expression("entity", { default: { expr: "nearestEnemy()" }, help: "Who is hit." }),
    ...PAYLOAD_FIELDS,
  },
  tick({ host, self, params, fail }) {
    const victim = params.target;
    if (victim === NONE) return fail("the target is none");
    if (!host.entities.actorAt(slotFor(victim)).hittable) return fail("the target cannot be hit");
    dealHit(host, slotFor(self), slotFor(victim), params);
    return Status.Success;
  },
});

const damageTouching = defineAction({
  type: "damageTouching",
  title: "Damage on touch",
  group: "Combat",
  help: "Runs, and hits each one that this body touches, once each until the node starts again. Succeeds when it has hit enough. It never hits its owner. Run it in a parallel beside a move.",
  label: "Damage {side} on touch by {amount}",
  keywords: ["attack", "contact", "collide", "projectile", "hurt", "pierce"],
  params: {
    ...PAYLOAD_FIELDS,
    side: SIDE_FIELD,
    reach: field.number({
      min: 0,
      unit: "m",
      slider: [0, 5],
      step: 0.05,
      help: "Counts as a touch this far beyond the body.",
    }),
    victims,
  },
  memory: { sweep: remember.number() },
  start({ host, memory }) {
    memory.sweep = ++host.combat.sweepsBegun;
  },
  tick({ host, self, params, memory }) {
    const { entities, combat } = host;
    const slot = slotFor(self);
    const struck = combat.struckBy(memory.sweep);
    const room = Math.max(0, limitOf(params.victims) - struck.length);
    const hit = touchedBy(entities, slot, params.reach)
      .map(({ other }) => other)
      .filter((other) => canHit(entities, slot, other, params.side, struck))
      .slice(0, room);
    for (const other of hit) dealHit(host, slot, other, params);
    noteStruck(host, memory.sweep, hit);
    return hit.length >= room ? Status.Success : Status.Running;
  },
  end({ host, memory }) {
    host.combat.sweeps.delete(memory.sweep);
  },
});

const healing = defineAction({
  type: "heal",
  group: "Combat",
  help: "Gives health back at once, up to the actor's full health, and succeeds. Fails if the target is none.",
  label: "Heal {target} by {amount}",
  keywords: ["restore", "repair", "health"],
  params: {
    target: field.expression("entity", { default: { expr: "self" }, help: "Who is healed." }),
    amount: PAYLOAD_FIELDS.amount,
  },
  tick({ host, params: { target, amount }, fail }) {
    if (target === NONE) return fail("the target is none");
    heal(host, slotFor(target), amount);
    return Status.Success;
  },
});

const whenHit = defineCondition({
  type: "whenHit",
  group: "Combat",
  help: `Succeeds on the tick on which the agent is hit, which is when the event "${HIT_EVENT}" arrives. Put it first in a sequence under a reactive selector.`,
  keywords: ["on hit", "hurt", "damaged", "was hit"],
  params: {
    attacker: field.key({
      types: ["entity"],
      label: "Store attacker in",
      help: "A key that takes the attacker, or a projectile's owner.",
    }),
  },
  check({ params, received }) {
    const mail = received(HIT_EVENT);
    if (mail) params.attacker?.set(mail.sender);
    return mail !== undefined;
  },
});

const atNoHealth = defineCondition({
  type: NO_HEALTH_NODE,
  group: "Combat",
  help: "Succeeds if the agent has no health left. An actor whose graph has this node does not die by itself, so follow it with Die.",
  keywords: ["dead", "zero", "out of health", "defeated"],
  check: ({ host, self }) => host.combat.health(slotFor(self)) === 0,
  explain: ({ host, self }) => `health was ${spellBeside(host.combat.health(slotFor(self)), 0)}, needs 0`,
});

export const damageNodes: readonly NodeDefinition<CombatHost>[] = [
  whenHit,
  atNoHealth,
  damage,
  damageTouching,
  healing,
];
