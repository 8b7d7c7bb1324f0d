import {
  isList,
  type Json,
  type JsonObject,
  type JsonPath,
  RADIANS_PER_DEGREE,
  type Spot,
  valueAt,
} from "@rehearse/bt-core";
import { boxOf, type Floor, type Look, type Rail, type Ramp, type StandIn, trackOf } from "@rehearse/gameplay";
import type { LucideIcon } from "lucide-react";
import { fromLocal, type Pose, poseOfBox } from "./geometry.ts";

/** A level or a scenario, with all that it inherits. */
export type Content = JsonObject;

/** From the bottom up, for drawing and for picking. */
export const LAYER = { floor: 0, region: 1, track: 2, wall: 3, flat: 4, standing: 5, pin: 6 } as const;

export interface Figure {
  readonly look: Look;
  readonly standIn: StandIn;
  /** The words of a sign, which are drawn in place of the look. */
  readonly text?: string;
}

/** All that the map needs to know to draw a thing. The parts that it has are drawn, whatever its kind. */
export interface Appearance {
  readonly pose: Pose;
  readonly layer: number;
  /** What lists call it. */
  readonly name: string;
  /** In place of its kind's. */
  readonly icon?: LucideIcon;
  /** Written beside it on the map. */
  readonly caption?: string;
  /** Fills its rectangle. */
  readonly surface?: Pick<Floor, "color" | "image" | "tile">;
  /** Tints its rectangle, and dashes the outline. */
  readonly tint?: string;
  readonly slope?: Pick<Ramp, "towards" | "toZ">;
  /** Is drawn as track. Its pose is its first point. */
  readonly rail?: Rail;
  /** Stands on its point, as wide as the pose. */
  readonly figure?: Figure;
  /** The colour of a dot on its point. */
  readonly pin?: string;
  /** The size of a dashed rectangle round its point. */
  readonly area?: Spot;
  readonly isPlayer?: boolean;
}

export interface Surroundings {
  readonly content: Content;
  readonly figureOf: (actor: string) => Figure;
  /** The index of the spawn that the player drives. */
  readonly player: number;
  /** The middle of the level. */
  readonly middle: Spot;
  /** The width over the height of each image that has loaded. */
  readonly aspects: ReadonlyMap<string, number>;
}

/** A kind of thing on the map. With one of these and a tool it can be drawn, picked, dragged, copied and inspected. */
export interface ThingKind {
  readonly name: string;
  readonly plural: string;
  readonly icon: LucideIcon;
  /** The lists that hold such things. A "*" stands for every index. */
  readonly lists: readonly (readonly string[])[];
  /** A plot is a rectangle, a spot stands on a point, and a line runs through points that are its parts. */
  readonly shape: "plot" | "spot" | "line";
  readonly turns?: boolean;
  /** A spot whose picture can be made larger. */
  readonly scales?: boolean;
  /** It is one of the points of a record, which the inspector shows in its place, and which goes with its last point. */
  readonly isPart?: boolean;
  readonly read: (stored: Json, path: JsonPath, around: Surroundings) => Appearance;
  /** Changes only what differs between the poses. */
  readonly write: (stored: Json, from: Pose, to: Pose, at: { content: Content; path: JsonPath }) => Json;
  /** Makes a new one fit to join a document, as by a name of its own. */
  readonly admit?: (stored: Json, content: Content) => Json;
}

export interface Thing extends Appearance {
  /** Its path, as the selection holds it. */
  readonly id: string;
  readonly kind: ThingKind;
  readonly icon: LucideIcon;
  readonly path: JsonPath;
  readonly stored: Json;
  /** The rectangle that it fills on the map. */
  readonly body: Pose;
}

export function idOf(path: JsonPath): string {
  return path.join("/");
}

export function numbered(noun: string, path: JsonPath): string {
  return `${noun} ${Number(path.at(-1)) + 1}`;
}

export function listAt(content: Content, path: JsonPath): readonly Json[] {
  const list = valueAt(content, path);
  return isList(list) ? list : [];
}

/** The record whose fields the inspector shows. */
export function recordPathOf({ kind, path }: Pick<Thing, "kind" | "path">): JsonPath {
  return kind.isPart ? path.slice(0, -2) : path;
}

/** Those that do not lie inside another of them, as a rail's points do. */
export function outermost(things: readonly Thing[]): Thing[] {
  const ids = new Set(things.map(({ id }) => id));
  return things.filter(({ path }) => !ids.has(idOf(path.slice(0, -2))));
}

/** Every path that fits a pattern. */
export function pathsLike(content: Content, pattern: readonly string[]): JsonPath[] {
  return pattern.reduce<JsonPath[]>(
    (paths, step) =>
      paths.flatMap((path) =>
        step === "*" ? listAt(content, path).map((_, index) => [...path, index]) : [[...path, step]],
      ),
    [[]],
  );
}

/** The plain shape has feet, and stands on them. */
const STAND_IN_PIVOT: Spot = { x: 0.5, y: 0.85 };

/** About how wide a letter is, as a share of its height. */
const LETTER_WIDTH = 0.56;

export function isMirrored({ figure, pose }: Appearance): boolean {
  return figure?.look.facing === "flip" && Math.cos(pose.angle * RADIANS_PER_DEGREE) < -0.1;
}

function bodyOf(appearance: Appearance, aspects: Surroundings["aspects"]): Pose {
  const { pose, figure, rail } = appearance;
  if (rail) return { ...poseOfBox(boxOf(trackOf(rail).corners)), z: pose.z };
  if (!figure) return pose;
  const { look, text } = figure;
  if (text) {
    const lines = text.split("\n");
    const letters = Math.max(...lines.map((line) => line.length));
    return { ...pose, width: letters * LETTER_WIDTH * pose.width, height: lines.length * pose.width, angle: 0 };
  }
  const aspect = aspects.get(look.image);
  const { width } = pose;
  const height = look.height || (aspect ? (width * look.sheet.columns) / look.sheet.rows / aspect : width);
  const angle = look.facing === "rotate" ? pose.angle : 0;
  const pivot = aspect || look.facing === "rotate" ? look.pivot : STAND_IN_PIVOT;
  const offset = { x: (0.5 - pivot.x) * width * (isMirrored(appearance) ? -1 : 1), y: (0.5 - pivot.y) * height };
  return { ...pose, ...fromLocal({ ...pose, angle }, offset), height, angle };
}

function depthOf({ layer, pose }: Thing): number {
  return layer === LAYER.standing ? pose.y : pose.z;
}

/** From the bottom up. */
export function readThings(kinds: readonly ThingKind[], around: Surroundings): Thing[] {
  const { content, aspects } = around;
  const things = kinds.flatMap((kind) =>
    kind.lists
      .flatMap((list) => pathsLike(content, [...list, "*"]))
      .map((path): Thing => {
        const stored = valueAt(content, path) ?? null;
        const appearance = kind.read(stored, path, around);
        return {
          icon: kind.icon,
          ...appearance,
          id: idOf(path),
          kind,
          path,
          stored,
          body: bodyOf(appearance, aspects),
        };
      }),
  );
  return things.sort((a, b) => a.layer - b.layer || depthOf(a) - depthOf(b));
}
