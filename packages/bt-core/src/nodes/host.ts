import type { Entity, Point } from "../basics/values.ts";
import type { OrderEnd } from "../orders/orders.ts";

/** An input action on this tick. `pressed` and `released` last for one tick. */
export interface InputState {
  readonly pressed: boolean;
  readonly held: boolean;
  readonly released: boolean;
  /** It is a move or an aim, and no button. */
  readonly carriesValue: boolean;
}

/** What the runtime asks of a game. A game's own nodes and functions can ask more of the same object. */
export interface Host {
  /** Without it, every entity counts as alive. */
  isAlive?(entity: Entity): boolean;
  /** Writes where the entity stands into `out`. Without it, an entity cannot be used as a point. */
  locate?(entity: Entity, out: Point): void;
  /** What to call an entity, such as "Sentry 3". */
  labelOf?(entity: Entity): string | undefined;
  /** Runs an observer's question in the middle of a tick, and puts back any cache whose age could be noticed. */
  aside?<T>(read: () => T): T;
  /** The entity that an override names, or NONE. */
  named?(name: string): Entity;
  /** An action as it reaches the entity, whatever its machine allows. Without it, every input is up. */
  input?(entity: Entity, action: string): InputState;
  /** Whether input reaches the entity. Its graph then decides on every tick, so that it misses no press. */
  isPlayer?(entity: Entity): boolean;
  /** Called when an order goes to an entity that is no agent. It may assign it one, with or without a graph. */
  enlist?(entity: Entity): void;
  /** Called once for each event that a graph or the host sends, whoever it goes to. */
  hear?(event: string, sender: Entity): void;
  /** Called when an order leaves an entity's queue. */
  orderEnded?(entity: Entity, how: OrderEnd): void;
}
