// The root of an ability: it walks into range, winds up, runs its steps and recovers.

import {
  type BranchContext,
  definersFor,
  type Entity,
  NONE,
  remember,
  Status,
  TICKS_PER_SECOND,
  timeLeft,
  toTicks,
} from "@rehearse/bt-core";
import { showClip, stopClip } from "../clips/index.ts";
import { headingOf, placeAt, slotFor } from "../entities/index.ts";
import { approach, claiming, release } from "../movement/index.ts";
import { type AbilitiesHost, Phase } from "./abilities.ts";
import { ABILITY, ABILITY_PARAMS, type Ability, readAbility } from "./fields.ts";
import { announceRefusal, gapTo, NO_ENEMY, refusalOf } from "./using.ts";

const memory = {
  ...claiming,
  phase: remember.number(),
  /** The ticks that are left of a wind-up or a recovery, at a tempo of 1. */
  left: remember.number(),
  /** The tick on which the hit is over, or given up on. */
  hitEndsAt: remember.number(),
  timed: remember.flag(),
  step: remember.child(),
  stepsOver: remember.flag(),
  failed: remember.flag(),
};

type User = BranchContext<AbilitiesHost, typeof ABILITY_PARAMS, typeof memory>;

/** Steps that take as long as they take fail after this, so that no ability blocks input for ever. */
const LONGEST_HIT_SECONDS = 60;
/** It walks this share into its range, so that an enemy's next step does not leave it. */
const APPROACH_SHARE = 0.85;
/** Sums of a tempo such as 1.2 fall a hair short of whole ticks. */
const SLACK = 1e-9;

export const PHASE_NAMES = ["", "approach", "wind-up", "hit", "recovery"] as const;

function enter({ host, self, memory }: User, phase: number): void {
  memory.phase = phase;
  host.abilities.using.phase[slotFor(self)] = phase;
}

function targetOf({ host, parameter }: User): Entity {
  return host.entities.orNone(parameter("target", "entity"));
}

function refuse(context: User, ability: Ability, reason: string): Status {
  announceRefusal(context.host, context.self, ability, reason);
  return context.fail(reason);
}

/** Success once the wind-up can begin. */
function prepare(context: User): Status {
  const { host, self, params, document } = context;
  const ability = readAbility(host.runtime.project, document) as Ability;
  const refusal = refusalOf(host, self, ability);
  if (refusal) return refuse(context, ability, refusal);
  if (params.targeting !== "enemy") return Status.Success;
  const target = targetOf(context);
  if (target === NONE) return refuse(context, ability, NO_ENEMY);
  const other = slotFor(target);
  if (
    gapTo(host, slotFor(self), other) <= params.range &&
    host.navigation.canSee(placeAt(host.entities, slotFor(self)), placeAt(host.entities, other))
  )
    return Status.Success;
  if (!params.approach) return refuse(context, ability, "the target is out of range");
  enter(context, Phase.Approach);
  const near = params.range * APPROACH_SHARE + host.entities.actorAt(other).radius;
  const status = approach(walkerOf(context), placeAt(host.entities, other), near);
  return status === Status.Running ? status : refuse(context, ability, "the target cannot be reached");
}

const AT_FULL_SPEED = { speed: 1 };

function walkerOf({ host, self, memory, fail }: User): Parameters<typeof approach>[0] {
  return { host, self, memory, fail, params: AT_FULL_SPEED };
}

function beginWindUp(context: User): void {
  const { host, self, now, params, memory, document } = context;
  const { cooldown, windUp } = params;
  release(walkerOf(context));
  host.abilities.setCooldown(self, document, { from: now, until: now + toTicks(cooldown) });
  host.abilities.active.set(self, document);
  stopClip(host, slotFor(self), params.clip);
  memory.left = toTicks(windUp);
  enter(context, Phase.WindUp);
}

function face(context: User): void {
  const { host, self, now, params } = context;
  const target = params.targeting === "enemy" ? targetOf(context) : NONE;
  const at = target === NONE ? context.parameter("point", "point") : placeAt(host.entities, slotFor(target));
  if (!at || !params.faces || params.targeting === "self") return;
  const slot = slotFor(self);
  const { x, y, heading } = host.entities.body;
  if (at.x !== x[slot] || at.y !== y[slot]) heading[slot] = headingOf(at.x - x[slot], at.y - y[slot]);
  host.motion.drive.facedAt[slot] = now;
}

/** Spends this tick on a wind-up or a recovery, unless that is over. */
function lingers({ host, self, memory }: User): boolean {
  if (memory.left <= SLACK) return false;
  memory.left -= host.effects.tempo(slotFor(self));
  return true;
}

function beginHit(context: User): void {
  const { now, params, memory } = context;
  const ticks = toTicks(params.hit);
  memory.timed = ticks > 0;
  memory.hitEndsAt = now + (ticks || toTicks(LONGEST_HIT_SECONDS));
  enter(context, Phase.Hit);
}

/** Whether the hit goes on after this tick. */
function hits({ now, params, memory, childCount, tickChild, haltChild }: User): boolean {
  if (now >= memory.hitEndsAt) {
    for (let child = 0; child < childCount; child++) haltChild(child);
    if (!memory.timed) memory.failed = true;
    return false;
  }
  for (let child = Math.max(0, memory.step); child < childCount && !memory.stepsOver; child++) {
    memory.step = child;
    const status = tickChild(child);
    if (status === Status.Running) return true;
    memory.stepsOver = memory.failed = status === Status.Failure;
  }
  memory.stepsOver = true;
  return memory.timed && !(memory.failed && params.refunds);
}

function refund(context: User): Status {
  const { host, self, now, document } = context;
  host.abilities.setCooldown(self, document, { from: now, until: now });
  return refuse(context, readAbility(host.runtime.project, document) as Ability, "it cannot be used there");
}

export const abilityNode = definersFor<AbilitiesHost>().defineComposite({
  type: ABILITY,
  usedIn: "commands",
  root: true,
  group: "Abilities",
  help: "The start of an ability, in place of Start. It winds up, runs its steps in order, and recovers. A stun ends it.",
  label: "wind-up {windUp}, recovery {recovery}; cooldown {cooldown}, aimed at {targeting}",
  keywords: ["skill", "spell", "attack", "power"],
  minChildren: 0,
  params: ABILITY_PARAMS,
  memory,
  holdsQueue: ({ params, memory }) => memory.phase >= Phase.WindUp && !params.interruptible,
  tick(context) {
    const { host, self, now, params, memory } = context;
    if (memory.phase < Phase.WindUp) {
      const status = prepare(context);
      if (status !== Status.Success) return status;
      beginWindUp(context);
    }
    if (host.combat.isStunned(slotFor(self), now)) return context.fail("its user is stunned");
    if (params.clip !== "") showClip(host, slotFor(self), params.clip, 2 / TICKS_PER_SECOND);
    if (memory.phase === Phase.WindUp) {
      face(context);
      if (lingers(context)) return Status.Running;
      beginHit(context);
    }
    if (memory.phase === Phase.Hit) {
      if (hits(context)) return Status.Running;
      if (memory.failed && params.refunds) return refund(context);
      memory.left = toTicks(params.recovery);
      enter(context, Phase.Recovery);
    }
    if (lingers(context)) return Status.Running;
    host.abilities.using.completed[slotFor(self)] = Number(!memory.failed);
    return memory.failed ? Status.Failure : Status.Success;
  },
  end(context) {
    const { host, self, params, memory, document } = context;
    release(walkerOf(context));
    if (memory.phase >= Phase.WindUp) stopClip(host, slotFor(self), params.clip);
    if (memory.phase >= Phase.WindUp && host.abilities.active.get(self) === document)
      host.abilities.active.delete(self);
    if (memory.phase !== Phase.None) host.abilities.using.phase[slotFor(self)] = Phase.None;
  },
  readout({ host, self, now, memory }) {
    const ticks =
      memory.phase === Phase.Hit
        ? memory.timed
          ? memory.hitEndsAt - now
          : 0
        : memory.left / host.effects.tempo(slotFor(self));
    return [PHASE_NAMES[memory.phase], timeLeft(now + ticks, now)].filter(Boolean).join(", ");
  },
});
