import { createPoint, messageOf, nextRandom, type Point, toTicks } from "@rehearse/bt-core";
import { headingOf, type Slot, slotFor } from "../entities/index.ts";
import { boardNearby } from "../rails/index.ts";
import { Fate, spawn } from "../spawning/index.ts";
import { livingPlayer, type ScenarioHost, type SpawnerState } from "./progress.ts";
import type { Spawner } from "./scenario.ts";

function bound(count: number | "unlimited"): number {
  return count === "unlimited" ? Number.POSITIVE_INFINITY : count;
}

function countAlive({ entities, population }: ScenarioHost, source: number): number {
  const { slots } = entities;
  let count = 0;
  for (let index = 0; index < slots.length; index++)
    count += +(population.life.source[slots[index] as Slot] === source);
  return count;
}

/** One whose number cannot be read keeps to no number. */
function keptBy(host: ScenarioHost, { keep }: Spawner): number {
  const value = keep === undefined ? undefined : host.formulas.value(keep, "number", livingPlayer(host));
  return value === undefined || Number.isNaN(value) ? Number.POSITIVE_INFINITY : Math.max(0, Math.round(value));
}

function removeLast({ entities, population: { life } }: ScenarioHost, source: number, count: number): void {
  for (const slot of entities.slots.filter((each) => life.source[each] === source).slice(-count))
    life.fate[slot] = Fate.Vanishes;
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
  const kept = keptBy(host, spawner);
  const most = Math.min(bound(spawner.mostAlive), kept);
  const alive = Number.isFinite(most) ? countAlive(host, source) : 0;
  if (alive > kept) removeLast(host, source, Math.min(spawner.batch, alive - kept));
  const room = most - alive;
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
    host.complain(messageOf(error));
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
