export const LIMITS = {
  documentBytes: 32 * 1024 * 1024,
  graphNodes: 20_000,
  depth: 256,
  expandedNodes: 200_000,
  expressionCharacters: 2_000,
  entities: 200_000,
  meshTriangles: 200_000,
  /** How far from 0 each coordinate of a written point may be. */
  coordinate: 1_000_000_000,
  /** Events that wait for one agent. Beyond this the oldest is dropped. */
  inbox: 32,
  /** Transitions of one machine in one tick. */
  transitions: 64,
  /** Orders in one agent's queue. */
  orders: 32,
} as const;
