import { vectorLength, withRoom } from "@rehearse/bt-core";
import { type Id, type Ids, ids, NO_ID, type Numbers, numbers, Queue } from "../flat.ts";
import { BERTH, grazes, type Layout, type Neighbours } from "../layout.ts";
import type { Place } from "../mesh.ts";
import { lookAround, sighted } from "./funnel.ts";

/** Work is counted in polygons looked into and corners weighed, whether or not a cache has spared it. */
export interface Budget {
  left: number;
}

export const UNFINISHED = -2 as Id;

/** Of two ways that are as long, this favours the one whose first corner is nearer, which may hide the other's. */
const FIRST_LEG_WEIGHT = 1.00001;

function neighboursOf(layout: Layout, corner: Id): Neighbours {
  const { mesh, corners } = layout;
  const { x, y } = corners;
  lookAround(layout, mesh.owner[corners.after[corner]], x[corner], y[corner]);
  const found = (Array.from(sighted.corners.subarray(0, sighted.count)) as Id[]).filter((other) => {
    const [toX, toY] = [x[other] - x[corner], y[other] - y[corner]];
    return other !== corner && grazes(layout, corner, toX, toY) && grazes(layout, other, toX, toY);
  });
  const metres = numbers(found.map((other) => vectorLength(x[other] - x[corner], y[other] - y[corner])));
  corners.neighbours[corner] = { corners: ids(found), metres, work: 1 + found.length + (sighted.work >> 2) };
  return corners.neighbours[corner];
}

/** Scratch: the corners that an asker could head for, how far each is, and by corner the latest question to list it. */
let choices = ids();
let choiceMetres = numbers();
let listed = numbers();
let question = 0;

function listChoices(layout: Layout, { x, y, polygon }: Readonly<Place>): number {
  const { corners } = layout;
  lookAround(layout, polygon, x, y);
  choices = withRoom(choices, sighted.count);
  choiceMetres = withRoom(choiceMetres, sighted.count);
  listed = withRoom(listed, corners.count);
  question++;
  let count = 0;
  for (let each = 0 as Id; each < sighted.count; each++) {
    const corner = sighted.corners[each];
    const toX = corners.x[corner] - x;
    const toY = corners.y[corner] - y;
    const metres = vectorLength(toX, toY);
    if (metres < 2 * BERTH) {
      if (vectorLength(toX + corners.berthX[corner], toY + corners.berthY[corner]) < BERTH / 2) continue;
    } else if (!grazes(layout, corner, toX, toY)) continue;
    listed[corner] = question;
    choices[count] = corner;
    choiceMetres[count++] = metres * FIRST_LEG_WEIGHT;
  }
  return count;
}

/**
 * A* over the corners of a mesh, outwards from a goal. It heads for whoever asked first, and goes on from where it
 * stopped for anyone else, so all who make for one goal share it. The order in which it settles corners never depends on
 * who asks later, so `steps` is all that it takes to rebuild it.
 */
export class Search {
  steps = 0;
  /** By corner: the metres to the goal, and the next corner on the way, if there is one. */
  readonly metres: Numbers;
  readonly next: Ids;
  private readonly settled: Uint8Array;
  private readonly open = new Queue();
  /** What it took to begin. */
  readonly openingWork: number;

  constructor(
    readonly layout: Layout,
    readonly goal: Readonly<Place>,
    private readonly towardsX: number,
    private readonly towardsY: number,
  ) {
    const { count, x, y } = layout.corners;
    this.metres = numbers(count).fill(Number.POSITIVE_INFINITY);
    this.next = ids(count);
    this.settled = new Uint8Array(count);
    lookAround(layout, goal.polygon, goal.x, goal.y);
    this.openingWork = sighted.work + (count >> 4);
    for (let each = 0 as Id; each < sighted.count; each++) {
      const corner = sighted.corners[each];
      const [toX, toY] = [x[corner] - goal.x, y[corner] - goal.y];
      if (grazes(layout, corner, toX, toY)) this.offer(corner, vectorLength(toX, toY), NO_ID);
    }
  }

  private estimate(corner: Id): number {
    const { x, y } = this.layout.corners;
    return vectorLength(x[corner] - this.towardsX, y[corner] - this.towardsY);
  }

  private offer(corner: Id, metres: number, next: Id): void {
    this.metres[corner] = metres;
    this.next[corner] = next;
    this.open.push(corner, metres + this.estimate(corner));
  }

  /** Settles the most promising corner, and gives it. */
  step(budget: Budget): Id {
    const { metres, settled, layout } = this;
    const corner = this.open.pop();
    this.steps++;
    if (settled[corner]) return NO_ID;
    settled[corner] = 1;
    const neighbours = layout.corners.neighbours[corner] ?? neighboursOf(layout, corner);
    budget.left -= neighbours.work;
    const { x, y, berthX, berthY } = layout.corners;
    const next = this.next[corner];
    const backX = (next < 0 ? this.goal.x : x[next]) - x[corner];
    const backY = (next < 0 ? this.goal.y : y[next]) - y[corner];
    const openSide = Math.sign(backX * berthY[corner] - backY * berthX[corner]);
    const slack = 4 * layout.mesh.seam;
    for (let each = 0 as Id; each < neighbours.corners.length; each++) {
      const other = neighbours.corners[each];
      const total = metres[corner] + neighbours.metres[each];
      if (total >= metres[other] || settled[other]) continue;
      // A shortest path bends round what juts out, and never away from it.
      const away = openSide * (backX * (y[other] - y[corner]) - backY * (x[other] - x[corner]));
      if (away <= slack * (Math.abs(backX) + Math.abs(backY) + neighbours.metres[each]))
        this.offer(other, total, corner);
    }
    return corner;
  }

  /** The first corner of the shortest way from a place that cannot see the goal: or none, or UNFINISHED. */
  firstCorner(from: Readonly<Place>, budget: Budget): Id {
    const { metres, settled, open, goal } = this;
    const { x, y } = this.layout.corners;
    const count = listChoices(this.layout, from);
    // Looking around is paid for last, so that the search makes headway even where that alone takes the whole budget.
    const looking = sighted.work + count;
    for (;;) {
      let best = NO_ID;
      let least = Number.POSITIVE_INFINITY;
      for (let each = 0 as Id; each < count; each++) {
        if (!settled[choices[each]] || choiceMetres[each] + metres[choices[each]] >= least) continue;
        best = choices[each];
        least = choiceMetres[each] + metres[best];
      }
      // Once the search has come this far, no choice that is still unsettled can be better.
      let enough = Number.NEGATIVE_INFINITY;
      for (let each = 0 as Id; each < count; each++) {
        const corner = choices[each];
        if (settled[corner] || choiceMetres[each] + vectorLength(x[corner] - goal.x, y[corner] - goal.y) >= least)
          continue;
        enough = Math.max(enough, least - choiceMetres[each] + this.estimate(corner));
      }
      let news = false;
      while (!news && open.leastKey < enough && budget.left > 0) {
        const corner = this.step(budget);
        news = corner >= 0 && listed[corner] === question;
      }
      if (news) continue;
      budget.left -= looking;
      return open.leastKey < enough ? UNFINISHED : best;
    }
  }
}
