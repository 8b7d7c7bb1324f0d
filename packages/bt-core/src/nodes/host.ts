import type { Entity, Point } from "../basics/values.ts";

/** What the runtime asks of a game. A game's own nodes and functions can ask more of the same object. */
export interface Host {
  /** Without it, every entity counts as alive. */
  isAlive?(entity: Entity): boolean;
  /** Writes where the entity stands into `out`. Without it, an entity cannot be used as a point. */
  locate?(entity: Entity, out: Point): void;
  /** The entity that an override names, or NONE. */
  named?(name: string): Entity;
}
