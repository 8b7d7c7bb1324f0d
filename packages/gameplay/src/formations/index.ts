import type { Feature, Hasher, Rename } from "@rehearse/bt-core";
import type { Entities } from "../entities/index.ts";
import type { MovementHost } from "../movement/index.ts";

export type SquadsSnapshot = null;

export class Squads {
  constructor(readonly entities: Entities) {}
  snapshot(): SquadsSnapshot {
    return null;
  }
  restore(_: SquadsSnapshot): void {}
  hash(_: Hasher): void {}
  /** After a reload. */
  carry(_: readonly Rename[]): void {}
}

export interface FormationsHost extends MovementHost {
  readonly squads: Squads;
}

/** Runs after all bodies have moved, before the removals. */
export function runSquads(_: FormationsHost): void {}

export const formationsFeature: Feature<FormationsHost> = {};
