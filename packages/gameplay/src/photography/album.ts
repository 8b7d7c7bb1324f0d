import { type Entity, type Hasher, NONE, type Point } from "@rehearse/bt-core";
import type { Actor, Look } from "../actors/index.ts";
import type { CuesHost } from "../cues/index.ts";
import type { Columns, Entities, Slot } from "../entities/index.ts";
import type { Decoration } from "../level/index.ts";
import type { RailsHost } from "../rails/index.ts";

export interface Anomaly {
  readonly entity: Entity;
  readonly description: string;
  readonly points: number;
}

/** An entity as a photo caught it. */
export interface Subject extends Readonly<Point> {
  readonly entity: Entity;
  readonly actor: Actor;
  readonly look: Look;
  readonly heading: number;
  /** In ticks. */
  readonly age: number;
  readonly frame: number;
}

/** A part of the floor that is seen from a point, as fans of points round it. */
export interface Fan {
  /** Up to the walls. */
  readonly outline: readonly Point[];
  /** A little way into the walls that it meets, whose near sides are seen. */
  readonly fringe: readonly Point[];
}

/** What a camera takes in. */
export interface Outlook extends Fan {
  readonly from: Readonly<Point>;
  readonly heading: number;
}

/** It holds no pixels, but all that it takes to draw the picture again. It never changes, so snapshots share it. */
export interface Photo extends Outlook {
  /** Counts all photos of the run, from 1. */
  readonly id: number;
  readonly by: Entity;
  readonly tick: number;
  /** All that no wall hides, far enough round to fill the picture. Only its floor shows, and dimly. */
  readonly backdrop: Fan;
  readonly subjects: readonly Subject[];
  readonly decorations: readonly Decoration[];
  readonly closedDoors: readonly string[];
  readonly anomalies: readonly Anomaly[];
}

export interface AlbumState {
  readonly photos: readonly Photo[];
  readonly taken: number;
  /** What nodes have made of entities: a description, "" for the actor's own, or null for no anomaly. */
  readonly marks: ReadonlyMap<Entity, string | null>;
}

/** Photos and anomalies. The state is replaced, never changed, so a snapshot can share it. */
export class Album {
  state: AlbumState = { photos: [], taken: 0, marks: new Map() };
  /** Less what it has been given, so a new value of the actor's reaches one who has taken photos. */
  readonly film: Columns<"used">;
  /** How many running nodes show each. Only drawing reads them. */
  readonly showing: Columns<"viewfinder" | "day" | "results">;

  constructor(private readonly entities: Entities) {
    this.film = entities.columns.declare({ used: 0 });
    this.showing = entities.columns.declare({ viewfinder: 0, day: 0, results: 0 }, { hashed: false });
  }

  filmLeft(slot: Slot): number {
    return Math.max(0, this.entities.actorAt(slot).camera.film - this.film.used[slot]);
  }

  photosBy(entity: Entity): Photo[] {
    return this.state.photos.filter(({ by }) => by === entity);
  }

  /** Each once, as its first photo has it. */
  foundBy(entity: Entity): Anomaly[] {
    const all = this.photosBy(entity).flatMap(({ anomalies }) => anomalies);
    return all.filter((anomaly, index) => all.findIndex((other) => other.entity === anomaly.entity) === index);
  }

  scoreOf(entity: Entity): number {
    return this.foundBy(entity).reduce((sum, { points }) => sum + points, 0);
  }

  anomalyAt(slot: Slot): Anomaly | undefined {
    const entity = this.entities.body.entity[slot];
    const { anomaly, title } = this.entities.actorAt(slot);
    const mark = this.state.marks.get(entity);
    if (mark === null || (mark === undefined && !anomaly.active)) return undefined;
    return { entity, description: mark || anomaly.description || title, points: anomaly.points };
  }

  /** The anomalies in the world that none of an entity's photos shows. */
  missedBy(entity: Entity): Anomaly[] {
    const found = new Set(this.foundBy(entity).map((anomaly) => anomaly.entity));
    return this.entities.slots
      .flatMap((slot) => this.anomalyAt(slot) ?? [])
      .filter((anomaly) => !found.has(anomaly.entity));
  }

  mark(entity: Entity, description: string | null): void {
    this.state = { ...this.state, marks: new Map(this.state.marks).set(entity, description) };
  }

  keep(wanted: (photo: Photo) => boolean): void {
    this.state = { ...this.state, photos: this.state.photos.filter(wanted) };
  }

  /** The player's photos outlive the player, for the results. */
  forgetTheGone(player: Entity = NONE): void {
    const { entities } = this;
    const { photos, marks } = this.state;
    const isWanted = ({ by }: Photo): boolean => by === player || entities.isAlive(by);
    if (!photos.every(isWanted)) this.keep(isWanted);
    const living = marks.size === 0 ? [] : [...marks].filter(([entity]) => entities.isAlive(entity));
    if (living.length < marks.size) this.state = { ...this.state, marks: new Map(living) };
  }

  /** Descriptions and all that is only drawn are left out. */
  hash(hasher: Hasher): void {
    const { photos, taken, marks } = this.state;
    const values = [
      ...[taken, photos.length],
      ...photos.flatMap(({ id, by, tick, anomalies }) => [
        id,
        by,
        tick,
        anomalies.length,
        ...anomalies.flatMap(({ entity, points }) => [entity, points]),
      ]),
      ...[...marks].sort(([a], [b]) => a - b).flatMap(([entity, mark]) => [entity, Number(mark !== null)]),
    ];
    for (const value of values) hasher.number(value);
  }
}

export interface PhotographyHost extends RailsHost, CuesHost {
  readonly album: Album;
  readonly runtime: CuesHost["runtime"];
}
