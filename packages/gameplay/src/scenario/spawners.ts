import { createPoint, nextRandom, type Point, toTicks } from "@rehearse/bt-core";
import { headingOf, slotFor } from "../entities/index.ts";
import { boardNearby } from "../rails/index.ts";
import { spawn } from "../spawning/index.ts";
import { livingPlayer, type ScenarioHost, type SpawnerState } from "./progress.ts";
import type { Spawner } from "./scenario.ts";

function bound(count: number | "unlimited"): number {
  return count === "unlimited" ? Number.POSITIVE_INFINITY : count;
}

function countAlive({ entities, population }: ScenarioHost, source: number): number {
  return entities.slots.reduce<number>((count, slot) => count + Number(population.life.source[slot] === source), 0);
}

function drawPlace({ navigation, progress }: ScenarioHost, { places, area }: Spawner): Point {
  const { left, top, right, bottom } = navigation.terrain.bounds;
  const width = right - left;
  const random = (): number => nextRandom(progress.random, 0);
  const onEdge = (): Point => {
    const along = random() * (width + bottom - top);
    const near = random() < 0.5;
    return along < width
      ? createPoint(left + along, near ? top : bottom)
      : createPoint(near ? left : right, top + along - width);
  };
  const { x, y, z } = places[Math.floor(random() * places.length)] ?? onEdge();
  return createPoint(x + (random() - 0.5) * area.x, y + (random() - 0.5) * area.y, z);
}

function isSpent({ total, end }: Spawner, { made }: SpawnerState, elapsed: number): boolean {
  return made >= bound(total) || (end > 0 && elapsed > toTicks(end));
}

/** `elapsed` counts the ticks since the spawner's own time began. */
function runSpawner(host: ScenarioHost, spawner: Spawner, state: SpawnerState, elapsed: number): SpawnerState {
  const { now } = host;
  const { left, top, right, bottom } = host.navigation.terrain.bounds;
  const actor = host.entities.cast.get(spawner.actor);
  const due = state.nextAt < 0 ? elapsed >= toTicks(spawner.start) : now >= state.nextAt;
  if (!actor || !due || isSpent(spawner, state, elapsed)) return state;
  const { source } = state;
  const room = spawner.mostAlive === "unlimited" ? spawner.batch : spawner.mostAlive - countAlive(host, source);
  const count = Math.min(spawner.batch, bound(spawner.total) - state.made, room);
  if (count <= 0) return state;
  let { made } = state;
  try {
    for (; made < state.made + count; made++) {
      const { x, y, z } = drawPlace(host, spawner);
      const heading = headingOf((left + right) / 2 - x, (top + bottom) / 2 - y);
      const { team, blackboard, ride } = spawner;
      boardNearby(
        host,
        slotFor(spawn(host, actor, { x, y, z, heading, source, team: team || undefined, blackboard })),
        ride,
      );
    }
  } catch (error) {
    host.complain((error as Error).message);
  }
  const pause = spawner.interval + (nextRandom(host.progress.random, 0) * 2 - 1) * spawner.jitter;
  return { source, made, nextAt: now + Math.max(1, toTicks(pause)) };
}

function runAll(
  host: ScenarioHost,
  spawners: readonly Spawner[],
  states: readonly SpawnerState[],
  elapsed: number,
): SpawnerState[] {
  return spawners.map((spawner, index) => runSpawner(host, spawner, states[index] as SpawnerState, elapsed));
}

function runWave(host: ScenarioHost): void {
  const { progress, now } = host;
  let state = progress.state.wave;
  const wave = host.scenario.waves[state.index];
  if (!wave) return;
  if (!state.running) {
    if (now - state.since < toTicks(wave.delay) || !host.formulas.value(wave.when, "boolean", livingPlayer(host)))
      return;
    state = { index: state.index, running: true, since: now, spawners: wave.spawners.map(() => progress.newSpawner()) };
    host.happenings.push({ type: "wave", number: state.index + 1, title: wave.name || `Wave ${state.index + 1}` });
  }
  const elapsed = now - state.since;
  const spawners = runAll(host, wave.spawners, state.spawners, elapsed);
  const over =
    spawners.every((each, index) => isSpent(wave.spawners[index] as Spawner, each, elapsed)) &&
    (wave.endsWhen === "all have appeared" || spawners.every(({ source }) => countAlive(host, source) === 0));
  progress.update({
    wave: over ? { index: state.index + 1, running: false, since: now, spawners: [] } : { ...state, spawners },
  });
}

/** Nothing more appears once the game is won or lost. */
export function runSpawners(host: ScenarioHost): void {
  const { progress, scenario, now } = host;
  if (progress.state.outcome) return;
  progress.update({ spawners: runAll(host, scenario.spawners, progress.state.spawners, now) });
  runWave(host);
}
