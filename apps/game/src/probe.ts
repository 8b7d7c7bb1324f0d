import type { Entity, Spot } from "@rehearse/bt-core";
import type { Trail } from "@rehearse/gameplay";
import type { Prints } from "./photos/prints.ts";
import type { Session } from "./session/session.ts";
import type { Stroke } from "./session/sketch.ts";
import type { Speaker } from "./sound/speaker.ts";
import type { Stage } from "./stage/stage.ts";
import { drawnAt } from "./terrain/polygon.ts";
import { armPose } from "./view/arm.ts";
import { centreOf } from "./view/figure.ts";
import type { Viewport } from "./view/viewport.ts";

export interface ProbedEntity {
  /** Its handle. */
  readonly entity: Entity;
  /** Its actor's id. */
  readonly actor: string;
  /** Such as "Sentry 3". */
  readonly label: string;
  /** Only a named spawn has one. */
  readonly name: string | undefined;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Degrees from +x towards +y. */
  readonly heading: number;
  /** Metres a second. */
  readonly speed: number;
  readonly health: number;
  readonly stunned: boolean;
  /** The ids of the effects that it is under. */
  readonly effects: readonly string[];
  readonly clip: string | undefined;
  readonly frame: number;
  /** Where a click hits it, in CSS pixels from the top left of the game's frame. */
  readonly screen: Spot;
}

interface ProbedCues {
  /** How many were last drawn. */
  readonly particles: number;
  /** How far the picture was last thrown, in metres. */
  readonly shake: number;
  readonly muted: boolean;
  /** How many sounds play now. */
  readonly voices: number;
  /** How often the sound of each cue has played, by id. */
  readonly heard: Readonly<Record<string, number>>;
}

/** `window.rehearse`: a view of the running game for tests and the console. */
export interface Probe {
  /** Whether a scenario runs and the canvas shows it as it stands, with every picture loaded. */
  ready(): boolean;
  tick(): number;
  /** Null while no scenario runs. */
  hash(): string | null;
  /** Of the documents that run. */
  version(): number;
  entities(): ProbedEntity[];
  /** The entity that is watched, or NONE. */
  selected(): Entity;
  /** The thing that is outlined, as what a click or a drop would act on, or NONE. */
  highlighted(): Entity;
  /** What its nodes draw, with ends and radii in CSS pixels. */
  figures(): Stroke[];
  /** The trails that are drawn, as x, y and z for each tick. Null while they lag behind an edit, or there are none. */
  trails(): Readonly<Record<"now" | "earlier", { readonly entity: Entity; readonly points: number[] }[]>> | null;
  /** Where a point of the world is drawn, in CSS pixels from the top left of the game's frame. */
  screenOf(point: Spot & { readonly z?: number }): Spot;
  /** The ids of an agent's running nodes. */
  running(entity: Entity): string[];
  /** The joints of an entity's drawn arm, from its shoulder to its hand, in CSS pixels. */
  arm(entity: Entity): Spot[];
  /** The ids of the photos whose pictures are kept. */
  pictures(): number[];
  cues(): ProbedCues;
  /** Pauses, and runs some ticks. It throws beside an editor, which owns the clock. */
  step(ticks?: number): void;
  /** Keeps this moment, and gives the function that goes back to it. It throws beside an editor too. */
  bookmark(): () => void;
}

declare global {
  interface Window {
    rehearse: Probe;
  }
}

export function createProbe(
  session: Session,
  viewport: Viewport,
  isAlone: boolean,
  stage: () => Stage | undefined,
  speaker: Speaker,
  prints: Prints,
): Probe {
  const assertAlone = (): void => {
    if (!isAlone) throw new Error("The editor owns this game's clock. Step it there, or open the game alone.");
  };
  return Object.freeze({
    ready: () =>
      session.world !== undefined && !session.isLoading && stage()?.isCurrent === true && !viewport.gallery.isLoading,
    tick: () => session.state.tick,
    hash: () => session.world?.hash() ?? null,
    version: () => session.state.version,
    entities(): ProbedEntity[] {
      const names = new Map(session.world?.listEntities().map(({ id, name }) => [id, name]));
      const camera = viewport.follow();
      return viewport.entities().map(({ view, figure }) => {
        const { entity, actor, label, x, y, z, heading, speed, health, stunned, clip, frame } = view;
        const who = { entity, actor: actor.id, label, name: names.get(entity) };
        const screen = camera.toScreen(centreOf(figure));
        const effects = view.spells.map(({ effect }) => effect.id);
        return { ...who, x, y, z, heading, speed, health, stunned, effects, clip, frame, screen };
      });
    },
    selected: () => session.selected,
    highlighted: () => viewport.highlighted,
    figures(): Stroke[] {
      const camera = viewport.follow();
      return viewport.strokes().map((stroke) => ({
        ...stroke,
        from: camera.toScreen(stroke.from),
        to: camera.toScreen(stroke.to),
        radius: stroke.radius * camera.scale,
      }));
    },
    trails(): ReturnType<Probe["trails"]> {
      const { forecast } = session;
      const plain = ({ entity, points }: Trail) => ({ entity, points: [...points] });
      return forecast?.isCurrent ? { now: forecast.trails.map(plain), earlier: forecast.earlier.map(plain) } : null;
    },
    screenOf: ({ x, y, z = 0 }: Parameters<Probe["screenOf"]>[0]) => viewport.follow().toScreen(drawnAt({ x, y, z })),
    running: (entity: Entity) => session.world?.runtime.running(entity).map(({ node }) => node) ?? [],
    arm(entity: Entity): Spot[] {
      const { world, fraction } = session;
      const all = viewport.entities();
      const owner = all.find(({ view }) => view.entity === entity);
      const joints = world && owner ? armPose(world, owner, all, world.tick - 1 + fraction) : [];
      return joints.map((joint) => viewport.follow().toScreen(joint));
    },
    pictures: () => prints.ids,
    cues: () => ({
      particles: stage()?.particles ?? 0,
      shake: Math.hypot(stage()?.shake.x ?? 0, stage()?.shake.y ?? 0),
      muted: speaker.muted,
      voices: speaker.mixer.playing.length,
      heard: Object.fromEntries(speaker.mixer.heard),
    }),
    step(ticks = 1): void {
      assertAlone();
      session.receive({ type: "step", ticks });
    },
    bookmark(): () => void {
      assertAlone();
      const snapshot = session.world?.snapshot();
      return () => snapshot && session.restore(snapshot);
    },
  });
}
