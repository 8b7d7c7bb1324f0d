import { vectorLength } from "@rehearse/bt-core";
import type { BodyColumns, Whom } from "../bodies.ts";
import { integers, MOST_BODIES, numbers } from "../scratch.ts";
import { NeighbourGrid } from "./grid.ts";

/** Bodies at least this far apart in height are on different floors. */
const FLOOR_METRES = 0.9;

/** In place of a team. */
const INTANGIBLE = -1;

/** For a game that has none. */
const ownGrid = new NeighbourGrid();

/** All bodies, by their place in a grid, so that those which stand together lie together in memory. */
class Crowd {
  grid = ownGrid;
  columns!: BodyColumns;
  widest = 0;
  /** What holds for all bodies need not be asked of each two. */
  allLevel = true;
  allKin = true;
  allTangible = true;
  /** By slot. */
  readonly places = integers(MOST_BODIES);

  readonly x = numbers(MOST_BODIES);
  readonly y = numbers(MOST_BODIES);
  readonly radius = numbers(MOST_BODIES);
  /** The way that it moves, of length 1, and 1 for moving. All three are 0 if it stands. */
  readonly directionX = numbers(MOST_BODIES);
  readonly directionY = numbers(MOST_BODIES);
  readonly moves = integers(MOST_BODIES);

  /** Whether the three below are filled. */
  hasTags = false;
  readonly z = numbers(MOST_BODIES);
  readonly sort = integers(MOST_BODIES);
  readonly team = integers(MOST_BODIES);
}

export const crowd = new Crowd();

export function rebuildCrowd(columns: BodyColumns, given?: NeighbourGrid): void {
  if (!given) ownGrid.rebuild(columns.slots, columns);
  crowd.grid = given ?? ownGrid;
  crowd.columns = columns;
  crowd.hasTags = false;
  crowd.widest = copyBodies(columns);
  compareBodies(columns);
}

/** Gives the greatest radius. */
function copyBodies({ x, y, radius, velocityX, velocityY }: BodyColumns): number {
  const { slots, count } = crowd.grid;
  let widest = 0;
  for (let place = 0; place < count; place++) {
    const slot = slots[place] as number;
    const alongX = velocityX[slot] as number;
    const alongY = velocityY[slot] as number;
    const size = radius[slot] as number;
    crowd.places[slot] = place;
    crowd.x[place] = x[slot] as number;
    crowd.y[place] = y[slot] as number;
    crowd.radius[place] = size;
    const speed = vectorLength(alongX, alongY);
    const perSpeed = speed > 0 ? 1 / speed : 0;
    crowd.directionX[place] = alongX * perSpeed;
    crowd.directionY[place] = alongY * perSpeed;
    crowd.moves[place] = +(speed > 0);
    if (size > widest) widest = size;
  }
  return widest;
}

function compareBodies({ slots, z, sort, tangible }: BodyColumns): void {
  const firstZ = z[slots[0] ?? 0] ?? 0;
  const firstSort = sort[slots[0] ?? 0] ?? 0;
  crowd.allLevel = crowd.allKin = crowd.allTangible = true;
  for (let index = 0, { count } = crowd.grid; index < count; index++) {
    const slot = slots[index] as number;
    if (z[slot] !== firstZ) crowd.allLevel = false;
    if (sort[slot] !== firstSort) crowd.allKin = false;
    if (tangible[slot] === 0) crowd.allTangible = false;
  }
}

/** Comes before `heeds`. */
export function copyTags(): void {
  if (crowd.hasTags) return;
  crowd.hasTags = true;
  const { z, sort, team, tangible } = crowd.columns;
  const { slots, count } = crowd.grid;
  for (let place = 0; place < count; place++) {
    const slot = slots[place] as number;
    crowd.z[place] = z[slot] as number;
    crowd.sort[place] = sort[slot] as number;
    crowd.team[place] = tangible[slot] === 0 ? INTANGIBLE : (team[slot] as number);
  }
}

/** Who heeds whom goes by a tag, which is the sort or the team. These are the bits of a rule. */
const SAME_TAG = 1;
const OTHER_TAG = 2;
const BY_SORT = 4;
const NEEDS_TEAM = 8;

export const RULES: Readonly<Record<Whom, number>> = {
  anyone: SAME_TAG | OTHER_TAG,
  allies: SAME_TAG | NEEDS_TEAM,
  enemies: OTHER_TAG | NEEDS_TEAM,
  kin: SAME_TAG | BY_SORT,
};

/** As others see it. */
function tagOf(rule: number, place: number): number {
  return (rule & BY_SORT ? crowd.sort[place] : crowd.team[place]) as number;
}

/** As it sees itself: one that others do not heed is still of its team. */
function ownTagOf(rule: number, place: number): number {
  if (rule & BY_SORT) return crowd.sort[place] as number;
  return (crowd.columns.team[crowd.grid.slots[place] as number] as number) | 0;
}

/** Whether `heeds` holds for any two bodies. */
export function allHeed(whom: Whom): boolean {
  return crowd.allLevel && (whom === "kin" ? crowd.allKin : whom === "anyone" && crowd.allTangible);
}

/** Whether the body at a place heeds another that is near enough. With `mutual`, it must be heeded in its turn. */
export function heeds(rule: number, own: number, other: number, mutual: boolean): boolean {
  const ownTag = mutual ? tagOf(rule, own) : ownTagOf(rule, own);
  const tag = tagOf(rule, other);
  if ((rule & (tag === ownTag ? SAME_TAG : OTHER_TAG)) === 0 || (tag | ownTag) < 0) return false;
  if (rule & NEEDS_TEAM && (tag === 0 || ownTag === 0)) return false;
  return own !== other && Math.abs((crowd.z[other] as number) - (crowd.z[own] as number)) < FLOOR_METRES;
}
