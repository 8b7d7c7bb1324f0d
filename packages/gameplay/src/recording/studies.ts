// Questions that are answered by playing a tape again, in a world of their own.

import {
  type Bar,
  BarMaker,
  Census,
  type Entity,
  type NodeUse,
  type Series,
  type Span,
  spell,
  type TimelineMark,
  type TracedNode,
  Tracer,
} from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import type { World } from "../world/index.ts";
import { applyChanges, type Change, playTick, rewind, type Tape } from "./tape.ts";

/** Where an entity is at each moment, from the first on, as x, y and z in turn. It stops short if the entity goes. */
export interface Trail {
  readonly entity: Entity;
  readonly points: Float64Array;
}

export function traceTrails(world: World, tape: Tape, entities: readonly Entity[], ticks: number): Trail[] {
  const trails = entities.map((entity) => ({ entity, points: [] as number[] }));
  rewind(world, tape);
  for (let tick = 0; tick <= ticks; tick++) {
    if (tick > 0) playTick(world, tape.log);
    const { x, y, z } = world.stage.entities.body;
    for (const { entity, points } of trails)
      if (world.stage.isAlive(entity)) points.push(x[slotFor(entity)], y[slotFor(entity)], z[slotFor(entity)]);
  }
  return trails.map(({ entity, points }) => ({ entity, points: Float64Array.from(points) }));
}

/** One agent's story in the ticks of a span. */
export interface Chapter {
  readonly bars: readonly Bar[];
  readonly marks: readonly TimelineMark[];
  readonly series: readonly (readonly [string, Series])[];
  /** The last end of each node that ended. */
  readonly ends: readonly TracedNode[];
}

/** A number that changes all the time is sampled this often, in ticks. */
const SAMPLE_TICKS = 3;

function marksOfChanges(changes: readonly Change[], agent: Entity, tick: number): TimelineMark[] {
  const pokes = changes.flatMap((change) => {
    if (change.type === "write" && change.entity === agent) return `Set ${change.key} to ${spell(change.value)}`;
    return change.type === "send" && change.entity === agent ? `Sent ${change.event}` : [];
  });
  const reloads = changes.some(({ type }) => type === "reload")
    ? [{ kind: "reload", tick, text: "Reload" } as const]
    : [];
  return [...reloads, ...pokes.map((text) => ({ kind: "poke", tick, text }) as const)];
}

export function tellChapter(world: World, tape: Tape, agent: Entity, { from, to }: Span): Chapter {
  const { runtime, stage } = world;
  const marks: TimelineMark[] = [];
  const series = new Map<string, number[]>();
  const heard = new Set<number>();
  const sample = (): void => {
    for (const { name, type } of runtime.keysOf(agent)) {
      if (type !== "number") continue;
      const [values, value] = [series.get(name) ?? [], runtime.read(agent, name) as number];
      if (!Object.is(values.at(-1), value)) values.push(world.tick, value);
      series.set(name, values);
    }
  };
  const listen = (): void => {
    for (const { name, sender, serial, due } of runtime.mailOf(agent)) {
      if (due > world.tick || heard.has(serial)) continue;
      const label = sender === agent ? undefined : stage.labelOf(sender);
      heard.add(serial);
      if (world.tick >= from)
        marks.push({ kind: "event", tick: world.tick + 1, text: label ? `${name}, from ${label}` : name });
    }
  };
  rewind(world, tape);
  const maker = new BarMaker(runtime, agent);
  const tracer = new Tracer(runtime, agent);
  runtime.observe(maker, agent, "bars");
  runtime.observe({ entering: listen }, agent, "mail");
  while (world.tick < from) playTick(world, tape.log);
  maker.restart();
  sample();
  while (world.tick < to) {
    world.step(tape.log.get(world.tick)?.inputs);
    const { tick } = world;
    for (const each of world.happenings)
      if (each.type === "hit" && each.entity === agent)
        marks.push({ kind: "damage", tick, text: `${spell(each.amount)} damage` });
    applyChanges(world, tape.log);
    const changes = tape.log.get(tick)?.changes ?? [];
    if (changes.length > 0) maker.catchUp();
    marks.push(...marksOfChanges(changes, agent, tick));
    if (tick % SAMPLE_TICKS === 0 || tick === to) sample();
  }
  for (const seat of ["trace", "bars", "mail"]) runtime.observe(undefined, agent, seat);
  const ends = tracer.read()?.nodes.filter(({ why }) => why) ?? [];
  return { bars: maker.bars, marks, series: [...series], ends };
}

/** What all agents made of each node in the ticks of a span. `clock` gives milliseconds. */
export function takeCensus(world: World, tape: Tape, { from, to }: Span, clock: () => number): NodeUse[] {
  const census = new Census(clock);
  rewind(world, tape);
  while (world.tick < from) playTick(world, tape.log);
  world.runtime.observe(census);
  while (world.tick < to) playTick(world, tape.log);
  world.runtime.observe(undefined);
  return census.uses;
}
