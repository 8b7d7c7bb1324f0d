import { createPoint, type Point, vectorLength } from "@rehearse/bt-core";
import type { Columns, Entities, Slot } from "../../entities/index.ts";
import { BERTH, type Layout } from "../layout.ts";
import type { Place } from "../mesh.ts";
import { isClear, staysOn, traced } from "../walk.ts";
import { UNFINISHED } from "./search.ts";
import { Searches, WORK_A_TICK } from "./searches.ts";

/** The point to head for now. */
export interface Way extends Point {
  /** Whether that is the goal itself, or the walkable point nearest to it. */
  last: boolean;
  /** Metres to go along the whole path. */
  left: number;
  /** Metres from the path's end to a goal that is off the mesh. */
  offBy: number;
}

export type WayStatus = "found" | "waiting" | "unreachable";

export function createWay(): Way {
  return { x: 0, y: 0, z: 0, last: true, left: 0, offBy: 0 };
}

const Leg = { None: 0, Straight: 1, ToCorner: 2 } as const;

/** An agent looks at its way again this often, in ticks, and sooner by some for each time that it meets a border. */
const REVIEW_TICKS = 20;
const BUMP_TICKS = 8;
/** Half of each tick's budget is kept for those who have no way, or whose review is this late. */
const OVERDUE_TICKS = 60;
/** A goal that moves further than this from one question to the next, in metres, is another goal. */
const JUMP_METRES = 0.5;

/** A way stands until its goal has moved by this share of the metres beyond its first corner. */
const DRIFT_SHARE = 0.15;

const berth = createPoint();

/** The leg of its path that each agent is on. It holds points and no indices, so it outlasts a change to a door. */
export class Ways {
  readonly searches = new Searches();
  private readonly legs: Columns<
    | "leg"
    | "reviewAt"
    | "goalX"
    | "goalY"
    | "goalZ"
    /** How far the goal has moved since the leg was planned. */
    | "drift"
    /** The corner, the offset by which it is rounded, the point after it, and the metres from it to the goal. */
    | "x"
    | "y"
    | "z"
    | "berthX"
    | "berthY"
    | "nextX"
    | "nextY"
    | "beyond"
  >;

  constructor(entities: Entities) {
    this.legs = entities.columns.declare({
      ...{ leg: Leg.None, reviewAt: 0, goalX: 0, goalY: 0, goalZ: 0, drift: 0 },
      ...{ x: 0, y: 0, z: 0, berthX: 0, berthY: 0, nextX: 0, nextY: 0, beyond: 0 },
    });
  }

  forget(slot: Slot): void {
    this.legs.leg[slot] = Leg.None;
  }

  /** It plans again as soon as the budget allows, and walks on until then. */
  doubt(slot: Slot): void {
    this.legs.reviewAt[slot] = -OVERDUE_TICKS;
    this.legs.drift[slot] = Number.POSITIVE_INFINITY;
  }

  bump(slot: Slot): void {
    if (this.legs.leg[slot] !== Leg.None) this.legs.reviewAt[slot] -= BUMP_TICKS;
  }

  /** Whether it stands at its corner, or anywhere that the corner no longer hides the next point from. */
  private hasRounded(slot: Slot, from: Readonly<Place>): boolean {
    const { x, y, berthX, berthY, nextX, nextY } = this.legs;
    const hereX = from.x - x[slot];
    const hereY = from.y - y[slot];
    if (vectorLength(hereX - berthX[slot], hereY - berthY[slot]) < BERTH / 2) return true;
    const onX = nextX[slot] - x[slot];
    const onY = nextY[slot] - y[slot];
    const side = onY * berthX[slot] - onX * berthY[slot];
    return (onX * hereY - onY * hereX) * side < 0 || (hereY * berthX[slot] - hereX * berthY[slot]) * side > 0;
  }

  private setCorner(slot: Slot, x: number, y: number, z: number, beyond: number): void {
    const { legs } = this;
    legs.leg[slot] = Leg.ToCorner;
    legs.x[slot] = legs.nextX[slot] = x;
    legs.y[slot] = legs.nextY[slot] = y;
    legs.z[slot] = z;
    legs.beyond[slot] = beyond;
    legs.berthX[slot] = legs.berthY[slot] = 0;
  }

  /** Whether its corner is still in plain view, and the goal near enough to where it was. */
  private stillHolds(layout: Layout, slot: Slot, from: Readonly<Place>): boolean {
    const { legs } = this;
    if (legs.leg[slot] !== Leg.ToCorner || legs.drift[slot] > DRIFT_SHARE * legs.beyond[slot]) return false;
    berth.x = legs.x[slot] + legs.berthX[slot];
    berth.y = legs.y[slot] + legs.berthY[slot];
    const holds = staysOn(layout, from, berth);
    this.searches.left -= traced.steps;
    return holds;
  }

  private chooseCorner(
    layout: Layout,
    slot: Slot,
    from: Readonly<Place>,
    goal: Readonly<Place>,
    now: number,
  ): WayStatus {
    const { legs, searches } = this;
    const search = searches.towards(layout, goal, from, now);
    if (!search) return "waiting";
    if (isClear(layout, from, search.goal)) {
      // The search was begun for a point beside the goal, from which the goal is in plain view.
      const { x, y, z } = search.goal;
      this.setCorner(slot, x, y, z, vectorLength(goal.x - x, goal.y - y));
    } else {
      const corner = search.firstCorner(from, searches);
      if (corner < 0) return corner === UNFINISHED ? "waiting" : "unreachable";
      const { x, y, berthX, berthY, after } = layout.corners;
      const next = search.next[corner];
      this.setCorner(slot, x[corner], y[corner], layout.mesh.z[after[corner]], search.metres[corner]);
      legs.berthX[slot] = berthX[corner];
      legs.berthY[slot] = berthY[corner];
      legs.nextX[slot] = next < 0 ? search.goal.x : x[next];
      legs.nextY[slot] = next < 0 ? search.goal.y : y[next];
    }
    legs.drift[slot] = 0;
    return "found";
  }

  private plan(layout: Layout, slot: Slot, from: Readonly<Place>, goal: Readonly<Place>, now: number): WayStatus {
    const clear = isClear(layout, from, goal);
    const tracing = traced.steps;
    if (clear) this.legs.leg[slot] = Leg.Straight;
    const status =
      clear || this.stillHolds(layout, slot, from) ? "found" : this.chooseCorner(layout, slot, from, goal, now);
    this.searches.left -= tracing;
    if (status === "found") this.legs.reviewAt[slot] = now + REVIEW_TICKS;
    return status;
  }

  /** Both places must be on one island. */
  follow(layout: Layout, slot: Slot, from: Readonly<Place>, goal: Readonly<Place>, now: number, out: Way): WayStatus {
    const { legs } = this;
    const jump =
      Math.abs(goal.x - legs.goalX[slot]) + Math.abs(goal.y - legs.goalY[slot]) + Math.abs(goal.z - legs.goalZ[slot]);
    if (jump > JUMP_METRES) legs.leg[slot] = Leg.None;
    legs.drift[slot] += jump;
    legs.goalX[slot] = goal.x;
    legs.goalY[slot] = goal.y;
    legs.goalZ[slot] = goal.z;
    if (legs.leg[slot] === Leg.ToCorner && this.hasRounded(slot, from)) {
      // It makes for the next point until it has planned again.
      const onward = vectorLength(legs.nextX[slot] - legs.x[slot], legs.nextY[slot] - legs.y[slot]);
      this.setCorner(slot, legs.nextX[slot], legs.nextY[slot], legs.z[slot], legs.beyond[slot] - onward);
      if (onward === 0) this.forget(slot);
      this.doubt(slot);
    }
    const late = legs.leg[slot] === Leg.None ? OVERDUE_TICKS : now - legs.reviewAt[slot];
    if (from.polygon === goal.polygon) legs.leg[slot] = Leg.Straight;
    else if (late >= 0 && this.searches.left > (late >= OVERDUE_TICKS ? 0 : WORK_A_TICK / 2)) {
      if (this.plan(layout, slot, from, goal, now) === "unreachable") {
        this.forget(slot);
        return "unreachable";
      }
    }
    if (legs.leg[slot] === Leg.None) return "waiting";
    out.last = legs.leg[slot] === Leg.Straight;
    out.x = out.last ? goal.x : legs.x[slot] + legs.berthX[slot];
    out.y = out.last ? goal.y : legs.y[slot] + legs.berthY[slot];
    out.z = out.last ? goal.z : legs.z[slot];
    out.left = vectorLength(out.x - from.x, out.y - from.y) + (out.last ? 0 : legs.beyond[slot]);
    return "found";
  }
}
