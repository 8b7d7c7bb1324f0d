// What drawing and the command line read. Reading never changes a run.

import { clamp, type DocumentKey, type Entity, NONE, spell, vectorLength } from "@rehearse/bt-core";
import { type Actor, isProp, type Look } from "../actors/index.ts";
import { type ShownClip, shownClip } from "../clips/index.ts";
import { type Cue, heldClips, heldCues } from "../cues/index.ts";
import type { Spell } from "../effects/index.ts";
import { type Slot, slotFor } from "../entities/index.ts";
import type { Box } from "../level/index.ts";
import { lookInPlay } from "../rails/index.ts";
import { livingPlayer, type Outcome, sliderKey } from "../scenario/index.ts";
import type { Stage } from "./stage.ts";

/** One entity as the latest tick left it. Times are ticks, and the latest tick is `world.tick - 1`. */
export interface EntityView extends ShownClip {
  readonly entity: Entity;
  readonly actor: Actor;
  readonly look: Look;
  readonly graph: DocumentKey | undefined;
  /** Its actor's title and its number among that actor's entities, such as "Sentry 3". */
  readonly label: string;
  readonly team: string;
  readonly isPlayer: boolean;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Where it stood a tick before, to draw it in between. */
  readonly previousX: number;
  readonly previousY: number;
  readonly previousZ: number;
  readonly heading: number;
  /** Metres a second. */
  readonly speed: number;
  readonly radius: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly bornAt: number;
  /** -1 if it has never been hit. */
  readonly hitAt: number;
  readonly stunned: boolean;
  readonly stunnedAt: number;
  readonly stunnedUntil: number;
  /** The cues that its active states hold, those of inner states first, and then those of its effects. */
  readonly cues: readonly Cue[];
  /** The effects that it is under, oldest first. */
  readonly spells: readonly Spell[];
}

function labelAt({ population }: Stage, slot: Slot): string {
  return population.labelAt(slot);
}

export function viewAt(stage: Stage, slot: Slot): EntityView {
  const { entities, combat } = stage;
  const { body } = entities;
  const actor = entities.actorAt(slot);
  const cues = heldCues(stage, slot);
  const { clip, frame } = shownClip(stage, slot, heldClips(stage, slot, cues));
  return {
    entity: body.entity[slot],
    actor,
    look: lookInPlay(stage, slot),
    graph: actor.graphKey,
    label: labelAt(stage, slot),
    team: entities.teamAt(slot),
    isPlayer: body.entity[slot] === stage.actions.player,
    x: body.x[slot],
    y: body.y[slot],
    z: body.z[slot],
    previousX: body.lastX[slot],
    previousY: body.lastY[slot],
    previousZ: body.lastZ[slot],
    heading: body.heading[slot],
    speed: stage.motion.drive.speed[slot],
    radius: actor.radius,
    health: combat.health(slot),
    maxHealth: actor.health,
    bornAt: body.bornAt[slot],
    hitAt: combat.vitals.hitAt[slot],
    stunned: combat.isStunned(slot, Math.max(0, stage.now - 1)),
    ...combat.stunOf(slot),
    cues,
    spells: stage.effects.on(body.entity[slot]),
    clip,
    frame,
  };
}

/** A look is taken to be no taller than this many times its width, unless it gives its height. */
const TALLEST = 4;
/** Metres that a body may have come since the tick before, from which it is drawn. */
const STRIDE_METRES = 2;

/** It costs a comparison for each who is out of the box. Props and those who hold them are always in, since an arm reaches far. */
export function viewsWithin(stage: Stage, { left, top, right, bottom }: Box): EntityView[] {
  const { entities } = stage;
  const { x, y, z } = entities.body;
  const views: EntityView[] = [];
  for (const slot of entities.slots) {
    const actor = entities.actorAt(slot);
    const { look } = actor;
    const reach = look.scale + (look.height || TALLEST * look.scale) + look.hover + Math.abs(z[slot]) + STRIDE_METRES;
    const isIn = x[slot] > left - reach && x[slot] < right + reach && y[slot] > top - reach && y[slot] < bottom + reach;
    if (isIn || isProp(actor) || stage.props.heldBy(slot) !== NONE) views.push(viewAt(stage, slot));
  }
  return views;
}

export interface ListedEntity {
  readonly id: Entity;
  readonly actor: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly heading: number;
  readonly health: number;
  /** Only a named spawn has one. */
  readonly name?: string;
}

export function listEntities({ entities, combat }: Stage): ListedEntity[] {
  const { entity, x, y, z, heading } = entities.body;
  const names = new Map([...entities.names].map(([name, named]) => [named, { name }]));
  return entities.slots.map((slot) => ({
    id: entity[slot],
    actor: entities.actorAt(slot).id,
    x: x[slot],
    y: y[slot],
    z: z[slot],
    heading: heading[slot],
    health: combat.health(slot),
    ...names.get(entity[slot]),
  }));
}

export interface HudValue {
  readonly label: string;
  readonly style: "counter" | "bar" | "slider";
  /** Of a slider: the world key that it sets, its left end and its steps. */
  readonly key: string | undefined;
  readonly min: number;
  readonly step: number;
  readonly color: string;
  readonly value: number;
  readonly max: number | undefined;
  /** How full a bar is, from 0 to 1. */
  readonly fill: number;
  /** Such as "3" or "2 / 5". */
  readonly text: string;
}

/** A counter that reads "0 / 0" has nothing to count, and is left out. */
export function hudValues(stage: Stage): HudValue[] {
  const player = livingPlayer(stage);
  return stage.scenario.hud.flatMap((item) => {
    if (!stage.formulas.value(item.when, "boolean", player)) return [];
    const value = stage.formulas.value(item.value, "number", player) ?? 0;
    const max = item.max === undefined ? undefined : stage.formulas.value(item.max, "number", player);
    if (item.style === "counter" && value === 0 && max === 0) return [];
    const fill = clamp(value / (max ?? 1), 0, 1) || 0;
    const isSlider = item.style === "slider";
    return {
      ...item,
      key: isSlider ? sliderKey(item) : undefined,
      value,
      max,
      fill,
      text: max === undefined || isSlider ? spell(value) : `${spell(value)} / ${spell(max)}`,
    };
  });
}

export interface Ending {
  readonly outcome: Outcome;
  readonly title: string;
  readonly text: string;
}

export function endingOf({ progress, scenario }: Stage): Ending | null {
  const { outcome } = progress.state;
  const { title, text } = outcome === "won" ? scenario.win : scenario.loss;
  return outcome && { outcome, title, text };
}

export interface CameraView {
  /** Who stays in view, or NONE. */
  readonly follow: Entity;
  /** The least that must be in view, in metres. */
  readonly width: number;
  readonly height: number;
}

export function cameraOf(stage: Stage): CameraView {
  const { follow, view } = stage.scenario.camera;
  const { left, top, right, bottom } = stage.navigation.terrain.bounds;
  const whole = !(view.x > 0 || view.y > 0);
  return {
    follow: follow === "" ? livingPlayer(stage) : stage.entities.orNone(stage.named(follow)),
    width: whole ? right - left : Math.max(1, view.x),
    height: whole ? bottom - top : Math.max(1, view.y),
  };
}

/** The entity whose body is nearest to a point and within `slack` metres of it, or NONE. */
export function entityAt({ entities }: Stage, x: number, y: number, slack: number): Entity {
  let best = NONE;
  let least = slack;
  for (const slot of entities.slots) {
    const gap = vectorLength(entities.body.x[slot] - x, entities.body.y[slot] - y) - entities.actorAt(slot).radius;
    if (gap > least) continue;
    best = entities.body.entity[slot];
    least = gap;
  }
  return best;
}

export function viewOf(stage: Stage, entity: Entity): EntityView | undefined {
  return stage.isAlive(entity) ? viewAt(stage, slotFor(entity)) : undefined;
}
