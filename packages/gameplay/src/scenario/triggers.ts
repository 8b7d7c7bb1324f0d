// Each firing runs its sequence on an unseen entity of its own, so it neither cancels an order nor is cancelled by one.
import { type Entity, messageOf, NONE, type OrderEnd, quote, toTicks, type Value } from "@rehearse/bt-core";
import { TRIGGER_ACTOR } from "../actors/index.ts";
import { slotFor } from "../entities/index.ts";
import { groundTrack } from "../movement/index.ts";
import { Fate, place } from "../spawning/index.ts";
import { livingPlayer, pairEntries, type ScenarioHost, type TriggerState, UNTRIGGERED } from "./progress.ts";
import type { Scenario, Trigger } from "./scenario.ts";

/** Of one trigger's sequences at once, which bounds one that sets itself off. */
const MOST_RUNNING = 256;

function candidatesOf(host: ScenarioHost, { who, actor, on }: Trigger): Entity[] {
  const { entities } = host;
  const player = livingPlayer(host);
  if (who === "player") return player === NONE && (on === "enter" || on === "leave") ? [] : [player];
  const slots =
    who === "actor"
      ? entities.roster(actor)
      : entities.slots.filter((slot) => entities.actorAt(slot).hittable || entities.body.entity[slot] === player);
  return slots.map((slot) => entities.body.entity[slot]);
}

function read(host: ScenarioHost, trigger: Trigger, ...[stored, type, self]: Parameters<typeof host.formulas.value>) {
  return host.formulas.value(stored, type, self, host.entities.cast.get(trigger.actor)?.key);
}

/** Those who set a trigger off on this tick, and those for whom what it watches now holds. */
function observe(host: ScenarioHost, trigger: Trigger, state: TriggerState): { by: Entity[]; held: Entity[] } {
  const { entities, navigation, now } = host;
  const { on, region, at, when } = trigger;
  const allows = (entity: Entity): boolean =>
    now >= toTicks(at) && read(host, trigger, when, "boolean", entities.orNone(entity)) === true;
  if (on === "event") return { by: state.heard.filter(allows), held: [] };
  if (on === "time") {
    const isDue = now >= Math.max(0, state.firedAt) + toTicks(at);
    return { by: isDue ? candidatesOf(host, trigger).filter(allows) : [], held: [] };
  }
  const isInside = (entity: Entity): boolean =>
    navigation.terrain.isInRegion(region, groundTrack(host, slotFor(entity)));
  const candidates = candidatesOf(host, trigger);
  const before = new Set(state.held);
  if (on === "leave") {
    const left = candidates.filter((entity) => before.has(entity) && !isInside(entity));
    return { by: left.filter(allows), held: candidates.filter(isInside) };
  }
  const held = candidates.filter((entity) => (on === "condition" || isInside(entity)) && allows(entity));
  // A condition of the world goes on holding when the player dies or changes, and so must not fire again.
  const isSameCondition = on === "condition" && trigger.who === "player" && before.size > 0;
  return { by: isSameCondition ? [] : held.filter((entity) => !before.has(entity)), held };
}

function fire(host: ScenarioHost, trigger: Trigger, cause: Entity): Entity {
  const { entities, runtime } = host;
  const target = entities.orNone(cause);
  const { left, top, right, bottom } = host.navigation.terrain.bounds;
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2, z: 0 };
  const point = target === NONE ? middle : groundTrack(host, slotFor(target));
  const given: Record<string, Value> = { target, point };
  const args: [string, Value][] = [];
  for (const { name, type } of runtime.project
    .parametersOf(runtime.project.resolve("commands", trigger.commands) ?? "")
    .values()) {
    const value = Object.hasOwn(trigger.args, name)
      ? read(host, trigger, trigger.args[name], type, target)
      : Object.hasOwn(given, name)
        ? given[name]
        : undefined;
    if (value !== undefined) args.push([name, typeof value === "object" ? { ...value } : value]);
  }
  const runner = place(host, TRIGGER_ACTOR, { ...point, team: trigger.team });
  runtime.order(runner, { sequence: trigger.commands, args: Object.fromEntries(args) });
  return runner;
}

function runTrigger(host: ScenarioHost, trigger: Trigger, state: TriggerState, index: number): TriggerState {
  const runners = state.runners.filter((runner) => host.entities.isAlive(runner));
  if (host.progress.state.outcome || (state.fired > 0 && !trigger.repeat)) return { ...state, heard: [], runners };
  let { fired, firedAt, held } = state;
  try {
    const seen = observe(host, trigger, state);
    held = seen.held;
    for (const cause of trigger.repeat ? seen.by : seen.by.slice(0, 1)) {
      if (runners.length === MOST_RUNNING) throw new Error(`${MOST_RUNNING} of its sequences are running already.`);
      runners.push(fire(host, trigger, cause));
      [fired, firedAt] = [fired + 1, host.now];
    }
  } catch (refusal) {
    host.complain(`The trigger ${trigger.name ? quote(trigger.name) : index + 1} cannot fire. ${messageOf(refusal)}`);
  }
  return { ...state, fired, firedAt, held, heard: [], runners };
}

export function runTriggers(host: ScenarioHost): void {
  const { progress, scenario } = host;
  if (scenario.triggers.length === 0) return;
  const states = progress.state.triggers;
  progress.update({
    triggers: scenario.triggers.map((trigger, index) => runTrigger(host, trigger, states[index] ?? UNTRIGGERED, index)),
  });
}

function changeState(
  { progress }: ScenarioHost,
  index: number,
  change: (state: TriggerState) => Partial<TriggerState>,
): void {
  const { triggers } = progress.state;
  const state = triggers[index];
  if (state) progress.update({ triggers: triggers.with(index, { ...state, ...change(state) }) });
}

/** Notes an event for the triggers that wait for it. Whether its sender counts is settled now, while that still lives. */
export function hearEvent(host: ScenarioHost, event: string, sender: Entity): void {
  for (const [index, trigger] of host.scenario.triggers.entries()) {
    if (trigger.on !== "event" || trigger.event !== event) continue;
    if (trigger.who !== "anyone" && (sender === NONE || !candidatesOf(host, trigger).includes(sender))) continue;
    changeState(host, index, ({ heard }) => ({ heard: heard.includes(sender) ? heard : [...heard, sender] }));
  }
}

/** The entity that ran a trigger's sequence leaves with it. */
export function endFiring(host: ScenarioHost, entity: Entity, how: OrderEnd): void {
  const index = host.progress.state.triggers.findIndex(({ runners }) => runners.includes(entity));
  if (index < 0) return;
  host.population.life.fate[slotFor(entity)] = Fate.Vanishes;
  changeState(host, index, ({ runners }) => ({ ended: how, runners: runners.filter((runner) => runner !== entity) }));
}

/** Gives each trigger of the host's new scenario its progress in the old, and cancels what a deleted one still runs. */
export function carryTriggers(
  { progress, scenario, runtime, population, entities }: ScenarioHost,
  old: Scenario,
): void {
  const { triggers } = progress.state;
  const pairs = pairEntries(old.triggers, scenario.triggers);
  const dropped = triggers.flatMap(({ runners }, index) => (pairs.includes(index) ? [] : runners));
  for (const runner of dropped.filter((entity) => entities.isAlive(entity))) {
    runtime.cancelOrders(runner);
    population.life.fate[slotFor(runner)] = Fate.Vanishes;
  }
  progress.update({
    triggers: pairs.map((was, index) => {
      const state = triggers[was] ?? UNTRIGGERED;
      return old.triggers[was]?.on === scenario.triggers[index]?.on ? state : { ...state, held: [], heard: [] };
    }),
  });
}
