// Finds the corners that a straight walk can reach from a point. A funnel opens through each edge of the point's polygon,
// and narrows at each further edge that it passes, until it closes or meets a border.
import { createPoint, withRoom } from "@rehearse/bt-core";
import { type Id, ids, numbers, Queue } from "../flat.ts";
import type { Layout } from "../layout.ts";
import { endEdge } from "../mesh.ts";

/** What the latest `lookAround` found, and the number of polygons that it looked into. */
export const sighted = { corners: ids(), count: 0, work: 0 };

/** By funnel: the edge that it leaves by, and its sides as offsets from the point. */
const funnels = { count: 0, edge: ids(), rightX: numbers(), rightY: numbers(), leftX: numbers(), leftY: numbers() };
/** What `open` takes. As its arguments, these numbers would be boxed on each call. */
const opening = { rightX: 0, rightY: 0, leftX: 0, leftY: 0, far: 0 };
const eye = createPoint();
const waiting = new Queue();
/** By edge, its latest funnel. By polygon and by corner, the latest look that has dealt with it. */
let funnelAt = ids();
let surrounds = numbers();
let noted = numbers();
let look = 0;
const around: Id[] = [];

const ROUNDING = 1e-9;

function note(corner: Id): void {
  if (noted[corner] === look) return;
  noted[corner] = look;
  sighted.corners[sighted.count++] = corner;
}

/**
 * Funnels that touch are joined again where they reach the same edge, and taking the nearest first lets them. Otherwise
 * every vertex of a finely divided floor would split one for good.
 */
function open(edge: Id): void {
  const { rightX, rightY, leftX, leftY, far } = opening;
  const other = funnelAt[edge];
  if (other < funnels.count && funnels.edge[other] === edge) {
    if (funnels.leftX[other] === rightX && funnels.leftY[other] === rightY) {
      funnels.leftX[other] = leftX;
      funnels.leftY[other] = leftY;
      return;
    }
    if (funnels.rightX[other] === leftX && funnels.rightY[other] === leftY) {
      funnels.rightX[other] = rightX;
      funnels.rightY[other] = rightY;
      return;
    }
  }
  const funnel = funnels.count++ as Id;
  if (funnel === funnels.edge.length) {
    funnels.edge = withRoom(funnels.edge, funnel + 64);
    for (const side of ["rightX", "rightY", "leftX", "leftY"] as const)
      funnels[side] = withRoom(funnels[side], funnel + 64);
  }
  funnels.edge[funnel] = edge;
  funnels.rightX[funnel] = rightX;
  funnels.rightY[funnel] = rightY;
  funnels.leftX[funnel] = leftX;
  funnels.leftY[funnel] = leftY;
  funnelAt[edge] = funnel;
  waiting.push(funnel, far);
}

/** A point on an edge or a vertex lies in every polygon that meets there, and sees the whole of each. */
function openAround({ mesh, beyond, corners }: Layout, start: Id): void {
  const { x, y } = eye;
  surrounds[start] = look;
  for (let polygon: Id | undefined = start; polygon !== undefined; polygon = around.pop()) {
    sighted.work++;
    for (let edge = mesh.firstEdge[polygon], end = endEdge(mesh, polygon); edge < end; edge++) {
      if (corners.at[edge] >= 0) note(corners.at[edge]);
      if (beyond[edge] < 0 || surrounds[beyond[edge]] === look) continue;
      const ax = mesh.x[edge] - x;
      const ay = mesh.y[edge] - y;
      const bx = mesh.x[mesh.next[edge]] - x;
      const by = mesh.y[mesh.next[edge]] - y;
      const { normalX, normalY, seam } = mesh;
      const inside = -normalX[edge] * ax - normalY[edge] * ay;
      const alongside =
        normalY[edge] * ax - normalX[edge] * ay <= seam && normalY[edge] * bx - normalX[edge] * by >= -seam;
      if (alongside && inside <= seam) {
        surrounds[beyond[edge]] = look;
        around.push(beyond[edge]);
      } else if (inside > ROUNDING) {
        opening.rightX = ax;
        opening.rightY = ay;
        opening.leftX = bx;
        opening.leftY = by;
        opening.far = 0;
        open(edge);
      }
    }
  }
}

function passThrough({ mesh, beyond, corners }: Layout, funnel: Id): void {
  const { x, y } = eye;
  const entry = mesh.twin[funnels.edge[funnel]];
  const rightX = funnels.rightX[funnel];
  const rightY = funnels.rightY[funnel];
  const leftX = funnels.leftX[funnel];
  const leftY = funnels.leftY[funnel];
  funnels.edge[funnel] = -1 as Id;
  const rightSlack = -2 * mesh.seam * (Math.abs(rightX) + Math.abs(rightY));
  const leftSlack = -2 * mesh.seam * (Math.abs(leftX) + Math.abs(leftY));
  const firstExit = mesh.next[entry];
  for (let edge = firstExit; edge !== entry; edge = mesh.next[edge]) {
    const ax = mesh.x[edge] - x;
    const ay = mesh.y[edge] - y;
    const pastRight = rightX * ay - rightY * ax;
    if (corners.at[edge] >= 0 && pastRight >= rightSlack && ax * leftY - ay * leftX >= leftSlack)
      note(corners.at[edge]);
    if (beyond[edge] < 0) continue;
    const bx = mesh.x[mesh.next[edge]] - x;
    const by = mesh.y[mesh.next[edge]] - y;
    const beforeLeft = bx * leftY - by * leftX;
    opening.rightX = pastRight > 0 ? ax : rightX;
    opening.rightY = pastRight > 0 ? ay : rightY;
    opening.leftX = beforeLeft > 0 ? bx : leftX;
    opening.leftY = beforeLeft > 0 ? by : leftY;
    opening.far = (ax + bx) * (ax + bx) + (ay + by) * (ay + by);
    if (ax * by - ay * bx > ROUNDING && opening.rightX * opening.leftY - opening.rightY * opening.leftX > ROUNDING)
      open(edge);
  }
}

/** Fills `sighted`. */
export function lookAround(layout: Layout, polygon: Id, x: number, y: number): void {
  const { mesh, corners } = layout;
  funnelAt = withRoom(funnelAt, mesh.twin.length);
  surrounds = withRoom(surrounds, mesh.polygonCount);
  noted = withRoom(noted, corners.count);
  sighted.corners = withRoom(sighted.corners, corners.count);
  sighted.count = sighted.work = funnels.count = waiting.size = 0;
  look++;
  eye.x = x;
  eye.y = y;
  openAround(layout, polygon);
  // The bound is far above what any sound mesh needs. It ends a funnel that faces folded over each other lead in a ring.
  for (const most = 1000 + 64 * mesh.twin.length; waiting.size > 0 && sighted.work < most; sighted.work++)
    passThrough(layout, waiting.pop());
}
