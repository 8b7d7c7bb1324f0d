// Starts a scenario, decides its outcome, and carries its progress over an edit.
import { definersFor, type Feature, NONE } from "@rehearse/bt-core";
import type { Actor } from "../actors/index.ts";
import { slotFor } from "../entities/index.ts";
import { boardNearby } from "../rails/index.ts";
import { enlist, place } from "../spawning/index.ts";
import { scenarioKind } from "./fields.ts";
import {
  livingPlayer,
  pairEntries,
  type ScenarioHost,
  type SpawnerState,
  UNFIRED,
  UNTRIGGERED,
  type WaveState,
} from "./progress.ts";
import { playerSpawn, type Scenario, type Spawner } from "./scenario.ts";
import { carryTriggers } from "./triggers.ts";

/** All are placed before any gets its graph, so that an override can name a later spawn. */
export function startScenario(host: ScenarioHost): void {
  const { entities, scenario, progress } = host;
  const placed = scenario.spawns.map(({ name, actor, position, heading, team, blackboard, ride }) => {
    const entity = place(host, entities.cast.get(actor) as Actor, {
      ...position,
      heading,
      team: team || undefined,
      blackboard,
    });
    boardNearby(host, slotFor(entity), ride);
    if (name !== "") entities.names.set(name, entity);
    return entity;
  });
  for (const entity of placed) enlist(host, entity);
  const player = playerSpawn(scenario);
  host.actions.successor = (player && placed[scenario.spawns.indexOf(player)]) ?? NONE;
  progress.update({
    spawners: scenario.spawners.map(() => progress.newSpawner()),
    script: scenario.inputs.map(() => UNFIRED),
    triggers: scenario.triggers.map(() => UNTRIGGERED),
  });
}

export function decideOutcome(host: ScenarioHost): void {
  const { progress, scenario, formulas } = host;
  if (progress.state.outcome || progress.state.endless) return;
  const player = livingPlayer(host);
  const lost = formulas.value(scenario.loss.when, "boolean", player);
  if (!lost && !formulas.value(scenario.win.when, "boolean", player)) return;
  const outcome = lost ? "lost" : "won";
  progress.update({ outcome });
  host.happenings.push({ type: "outcome", outcome });
}

/** Gives each spawner, wave, trigger and scripted input of the host's new scenario the progress that it had in the old. */
export function carryProgress(host: ScenarioHost, old: Scenario): void {
  const { progress, scenario, now } = host;
  const { spawners, wave, script } = progress.state;
  const carry = (
    before: readonly Spawner[],
    after: readonly Spawner[],
    states: readonly SpawnerState[],
  ): SpawnerState[] => pairEntries(before, after).map((index) => states[index] ?? progress.newSpawner());

  const carryWave = (): WaveState => {
    const pairs = pairEntries(old.waves, scenario.waves);
    const index = pairs.indexOf(wave.index);
    const [before, after] = [old.waves[wave.index], scenario.waves[index]];
    if (wave.running && before && after)
      return { ...wave, index, spawners: carry(before.spawners, after.spawners, wave.spawners) };
    const next = pairs.findLastIndex((was) => was >= 0 && was < wave.index) + 1;
    return { index: next, running: false, since: wave.running ? now : wave.since, spawners: [] };
  };

  const pairs = pairEntries(old.inputs, scenario.inputs);
  for (const [index, input] of old.inputs.entries()) {
    const goesOn = scenario.inputs[pairs.indexOf(index)]?.action === input.action;
    if (script[index]?.holding && !goesOn) host.actions.letGo(input.action, now);
  }
  progress.update({
    spawners: carry(old.spawners, scenario.spawners, spawners),
    wave: carryWave(),
    script: pairs.map((index) => script[index] ?? UNFIRED),
  });
  carryTriggers(host, old);
}

const { defineFunction } = definersFor<ScenarioHost>();

export const scenarioFeature: Feature<ScenarioHost> = {
  kinds: [scenarioKind],
  functions: [
    defineFunction({
      name: "wave",
      help: "The number of the latest wave to have started, from 1. Before the first it is 0.",
      params: [],
      returns: "number",
      call: ({ host: { progress } }) => progress.state.wave.index + Number(progress.state.wave.running),
    }),
    defineFunction({
      name: "waveCount",
      help: "How many waves the scenario has.",
      params: [],
      returns: "number",
      call: ({ host }) => host.scenario.waves.length,
    }),
    defineFunction({
      name: "wavesOver",
      help: "Whether the scenario's last wave is over.",
      params: [],
      returns: "boolean",
      call: ({ host }) => host.progress.state.wave.index >= host.scenario.waves.length,
    }),
  ],
};
