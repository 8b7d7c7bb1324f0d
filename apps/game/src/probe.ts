import type { Entity } from "@rehearse/bt-core";
import type { Session } from "./session/session.ts";
import type { Spot } from "./view/camera.ts";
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
  readonly health: number;
  readonly stunned: boolean;
  readonly clip: string | undefined;
  readonly frame: number;
  /** Where a click hits it, in CSS pixels from the top left of the game's frame. */
  readonly screen: Spot;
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
  /** The ids of an agent's running nodes. */
  running(entity: Entity): string[];
  /** Pauses, and runs some ticks. It throws beside an editor, which owns the clock. */
  step(ticks?: number): void;
}

declare global {
  interface Window {
    rehearse: Probe;
  }
}

export function createProbe(session: Session, viewport: Viewport, isAlone: boolean, isDrawn: () => boolean): Probe {
  return Object.freeze({
    ready: () => session.world !== undefined && isDrawn() && !viewport.gallery.isLoading,
    tick: () => session.state.tick,
    hash: () => session.world?.hash() ?? null,
    version: () => session.state.version,
    entities(): ProbedEntity[] {
      const names = new Map(session.world?.listEntities().map(({ id, name }) => [id, name]));
      const camera = viewport.follow();
      return viewport.entities().map(({ view, figure }) => {
        const { entity, actor, label, x, y, health, stunned, clip, frame } = view;
        const screen = camera.toScreen(centreOf(figure));
        return { entity, actor: actor.id, label, name: names.get(entity), x, y, health, stunned, clip, frame, screen };
      });
    },
    running: (entity: Entity) => session.world?.runtime.running(entity).map(({ node }) => node) ?? [],
    step(ticks = 1): void {
      if (!isAlone) throw new Error("The editor owns this game's clock. Step it there, or open the game alone.");
      session.receive({ type: "step", ticks });
    },
  });
}
