import { type Entity, splitKey, TICKS_PER_SECOND, titleOf } from "@rehearse/bt-core";
import { helpLines } from "../controls/index.ts";
import { type AbilitiesHost, allowsInput, sequenceInUse } from "./abilities.ts";
import { abilitiesOf, isUnlocked } from "./using.ts";

/** One slot of the ability bar. Times are seconds. */
export interface AbilityView {
  readonly id: string;
  readonly title: string;
  readonly icon: string;
  /** Its input action, and the captions of that action's keys. */
  readonly action: string;
  readonly keys: readonly string[];
  readonly locked: boolean;
  /** The length of its latest cooldown, and what is left of it. */
  readonly cooldown: number;
  readonly cooldownLeft: number;
  readonly active: boolean;
  /** False while the machine keeps its input away. */
  readonly allowed: boolean;
}

export function abilityViews(host: AbilitiesHost, entity: Entity, usesPad: boolean): AbilityView[] {
  const abilities = abilitiesOf(host, entity);
  const lines = abilities.length > 0 ? helpLines(host.controls, usesPad) : [];
  return abilities.map((ability) => {
    const { key, title, icon, input } = ability;
    const { from = 0, until = 0 } = host.abilities.cooldownOf(entity, key) ?? {};
    // One without an input of its own is queued by a gesture.
    const rule = host.controls.gestures.find(
      ({ commands }) => host.runtime.project.resolve("commands", commands) === key,
    );
    const action = input || (rule?.action ?? "");
    return {
      id: splitKey(key).id,
      title,
      icon,
      action,
      keys: lines.find((line) => line.action === input)?.keys ?? (rule ? [titleOf(rule.gesture)] : []),
      locked: !isUnlocked(host, entity, ability),
      cooldown: (until - from) / TICKS_PER_SECOND,
      cooldownLeft: host.abilities.ticksLeft(entity, key, host.now) / TICKS_PER_SECOND,
      active: sequenceInUse(host, entity) === key,
      allowed: action === "" || allowsInput(host, entity, action),
    };
  });
}
