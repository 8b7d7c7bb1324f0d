import { definersFor, field, NONE, type NodeDefinition, remember, Status, timeLeft, toTicks } from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import type { CombatHost } from "./combat.ts";

const { defineAction, defineCondition } = definersFor<CombatHost>();

const seconds = field.duration({ default: 1, help: "How long the stun lasts." });

const standStunned = defineAction({
  type: "standStunned",
  group: "Combat",
  help: "Stuns the agent itself and runs for that time, then succeeds. Halting it ends its stun.",
  label: "Stand stunned for {seconds}",
  keywords: ["stagger", "daze", "freeze", "flinch"],
  params: { seconds },
  memory: { endsAt: remember.number(), earlierEnd: remember.number() },
  start({ host: { combat }, self, now, params, memory }) {
    memory.endsAt = now + toTicks(params.seconds);
    memory.earlierEnd = combat.vitals.stunnedUntil[slotFor(self)];
    combat.stun(slotFor(self), now, memory.endsAt);
  },
  tick({ host, self, now, memory }) {
    if (now >= memory.endsAt) return Status.Success;
    host.combat.stun(slotFor(self), now, memory.endsAt);
    return Status.Running;
  },
  end({ host: { combat }, self, now, memory }, halted) {
    const { stunnedUntil } = combat.vitals;
    const slot = slotFor(self);
    if (halted && stunnedUntil[slot] === memory.endsAt) stunnedUntil[slot] = Math.max(now, memory.earlierEnd);
  },
  readout: ({ memory, now }) => timeLeft(memory.endsAt, now),
});

const stun = defineAction({
  type: "stun",
  title: "Stun a target",
  group: "Combat",
  help: "Stuns a target and succeeds at once. A stunned body does not move, though its graph goes on. Fails if the target is none.",
  label: "Stun {target} for {seconds}",
  keywords: ["daze", "freeze"],
  params: {
    target: field.expression("entity", { default: { expr: "nearestEnemy()" }, help: "Who is stunned." }),
    seconds,
  },
  tick({ host, now, params: { target, seconds }, fail }) {
    if (target === NONE) return fail("the target is none");
    host.combat.stun(slotFor(target), now, now + toTicks(seconds));
    return Status.Success;
  },
});

const isStunned = defineCondition({
  type: "isStunned",
  group: "Combat",
  help: "Succeeds while the agent is stunned.",
  keywords: ["dazed"],
  check: ({ host, self, now }) => host.combat.isStunned(slotFor(self), now),
});

export const stunNodes: readonly NodeDefinition<CombatHost>[] = [standStunned, stun, isStunned];
