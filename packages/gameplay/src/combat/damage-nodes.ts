import {
  definersFor,
  type Entity,
  field,
  NONE,
  type NodeDefinition,
  remember,
  Status,
  vectorLength,
} from "@rehearse/bt-core";
import { NO_HEALTH_NODE } from "../actors/index.ts";
import { attackerFor, clamp, type Entities, isOnSide, type Slot, slotFor, whereabouts } from "../entities/index.ts";
import { onOneFloor } from "../level/index.ts";
import { type CombatHost, HIT_EVENT } from "./combat.ts";

const { defineAction, defineCondition } = definersFor<CombatHost>();

const amount = field.number({ default: 1, min: 0, slider: [0, 10], step: 0.5, help: "How much health." });

const event = field.text({
  default: HIT_EVENT,
  vocabulary: "event",
  suggestions: [HIT_EVENT],
  help: `What the victim is sent as the hit lands. When hit answers only to "${HIT_EVENT}".`,
});

/** The hit lands on the next tick. */
export function dealHit(
  { entities, combat }: CombatHost,
  self: Entity,
  victim: Entity,
  amount: number,
  event: string,
): void {
  combat.pending.push({ victim, attacker: attackerFor(entities, self), amount, event });
}

const damage = defineAction({
  type: "damage",
  group: "Combat",
  help: `Hits a target, however far away, and succeeds. The hit lands on the next tick and sends the event "${HIT_EVENT}". Fails if the target is none or cannot be hit.`,
  label: "Damage {target} by {amount}",
  keywords: ["attack", "hurt", "strike"],
  params: {
    target: field.expression("entity", { default: { expr: "nearestEnemy()" }, help: "Who is hit." }),
    amount,
    event,
  },
  tick({ host, self, params, fail }) {
    const victim = params.target;
    if (victim === NONE) return fail("the target is none");
    if (!host.entities.actorAt(slotFor(victim)).hittable) return fail("the target cannot be hit");
    dealHit(host, self, victim, params.amount, params.event);
    return Status.Success;
  },
});

/** Those that a body has touched along its latest move, in the order in which it came to them. */
function touchedBy(entities: Entities, slot: Slot, reach: number, wanted: (other: Slot) => boolean): Slot[] {
  const { x, y, z, lastX, lastY, lastZ } = entities.body;
  const moveX = x[slot] - lastX[slot];
  const moveY = y[slot] - lastY[slot];
  const moved = vectorLength(moveX, moveY);
  const radius = entities.actorAt(slot).radius + reach;
  const touched: { readonly other: Slot; readonly far: number }[] = [];
  entities.near(slot, radius + moved, (other) => {
    const toX = x[other] - lastX[slot];
    const toY = y[other] - lastY[slot];
    const share = moved === 0 ? 0 : clamp((toX * moveX + toY * moveY) / (moved * moved), 0, 1);
    const gap = vectorLength(toX - moveX * share, toY - moveY * share);
    const level = onOneFloor(lastZ[slot] + (z[slot] - lastZ[slot]) * share, z[other]);
    if (gap <= radius + entities.actorAt(other).radius && level && wanted(other))
      touched.push({ other, far: vectorLength(toX, toY) });
  });
  return touched.sort((a, b) => a.far - b.far || a.other - b.other).map(({ other }) => other);
}

const damageTouching = defineAction({
  type: "damageTouching",
  title: "Damage on touch",
  group: "Combat",
  help: "Runs, and hits each one that this body touches, once each until the node starts again. Succeeds when it has hit enough. It never hits its owner. Run it in a parallel beside a move.",
  label: "Damage {side} on touch by {amount}",
  keywords: ["attack", "contact", "collide", "projectile", "hurt", "pierce"],
  params: {
    amount,
    side: field.choice(["enemies", "allies", "anyone"], { help: "Whom it hits." }),
    reach: field.number({
      min: 0,
      unit: "m",
      slider: [0, 5],
      step: 0.05,
      help: "Counts as a touch this far beyond the body.",
    }),
    victims: field.count({
      word: "unlimited",
      min: 1,
      default: "unlimited",
      help: "It succeeds once it has hit this many.",
    }),
    event,
  },
  memory: { sweep: remember.number() },
  start({ host, memory }) {
    memory.sweep = ++host.combat.sweepsBegun;
  },
  tick({ host, self, params, memory }) {
    const { entities, combat } = host;
    const slot = slotFor(self);
    const { entity, owner } = entities.body;
    const struck = combat.sweeps.get(memory.sweep) ?? [];
    const room = params.victims === "unlimited" ? Number.POSITIVE_INFINITY : params.victims - struck.length;
    const isFresh = (other: Slot): boolean =>
      entities.actorAt(other).hittable &&
      isOnSide(entities, slot, other, params.side) &&
      entity[other] !== owner[slot] &&
      !struck.includes(entity[other]);
    const victims = touchedBy(entities, slot, params.reach, isFresh)
      .slice(0, Math.max(0, room))
      .map((other) => entity[other]);
    for (const victim of victims) dealHit(host, self, victim, params.amount, params.event);
    if (victims.length > 0) combat.sweeps.set(memory.sweep, [...struck, ...victims]);
    return victims.length >= room ? Status.Success : Status.Running;
  },
  end({ host, memory }) {
    host.combat.sweeps.delete(memory.sweep);
  },
});

const heal = defineAction({
  type: "heal",
  group: "Combat",
  help: "Gives health back at once, up to the actor's full health, and succeeds. Fails if the target is none.",
  label: "Heal {target} by {amount}",
  keywords: ["restore", "repair", "health"],
  params: { target: field.expression("entity", { default: { expr: "self" }, help: "Who is healed." }), amount },
  tick({ host: { entities, combat, happenings }, params: { target, amount }, fail }) {
    if (target === NONE) return fail("the target is none");
    const slot = slotFor(target);
    const before = combat.health(slot);
    combat.setHealth(slot, before + amount);
    const gained = combat.health(slot) - before;
    if (gained > 0) happenings.push({ type: "heal", amount: gained, ...whereabouts(entities, slot) });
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
});

export const damageNodes: readonly NodeDefinition<CombatHost>[] = [whenHit, atNoHealth, damage, damageTouching, heal];
