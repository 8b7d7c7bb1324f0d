import { clamp, type Size } from "@rehearse/bt-core";
import { type Box, bottomOf, boundsOf, middleOf, overlap, rightOf } from "./boxes.ts";
import type { Graph } from "./graph.ts";
import { boxesOf } from "./layout.ts";
import { columnOf } from "./own-layouts.ts";

/** A spot on the canvas is drawn at `spot * zoom + (x, y)` in the pane. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

export const ZOOM = { least: 0.1, readable: 0.75, most: 2 } as const;

const MARGIN = { x: 24, y: 44 };
/** How far across the pane a column stands. It grows to the right. */
const SPINE = 0.4;
const CHART_ZOOM = 0.55;

export function areaSeen({ x, y, zoom }: Camera, pane: Size): Box {
  return { x: -x / zoom, y: -y / zoom, width: pane.width / zoom, height: pane.height / zoom };
}

export function seesAny(graph: Graph, camera: Camera, pane: Size): boolean {
  const area = areaSeen(camera, pane);
  return [...boxesOf(graph).values()].some((box) => overlap(box, area));
}

function centredOn(box: Box, zoom: number, pane: Size): Camera {
  return { x: pane.width / 2 - (box.x + box.width / 2) * zoom, y: pane.height / 2 - middleOf(box) * zoom, zoom };
}

/** From its top, and with its spine, which is at x = 0, wherever the rest leaves room for it. */
function cameraOnColumn(column: Box, pane: Size, least: number): Camera {
  const room = { width: pane.width - 2 * MARGIN.x, height: pane.height - MARGIN.y - MARGIN.x / 2 };
  const zoom = Math.max(least, Math.min(1, room.width / (column.width || 1), room.height / (column.height || 1)));
  const x = Math.min(pane.width * SPINE, pane.width - MARGIN.x - rightOf(column) * zoom);
  return { x: Math.round(clamp(x, MARGIN.x - column.x * zoom, pane.width / 2)), y: MARGIN.y, zoom };
}

/** A statechart has no side to start reading from, so it is worth a smaller zoom to see all of it, in the middle. */
function cameraOnChart(bounds: Box, pane: Size, least: number): Camera {
  const room = { width: pane.width - MARGIN.x, height: pane.height - MARGIN.y - MARGIN.x / 2 };
  const zoom = Math.max(
    Math.min(least, CHART_ZOOM),
    Math.min(1, room.width / bounds.width, room.height / bounds.height),
  );
  const x = MARGIN.x / 2 + Math.max(room.width - bounds.width * zoom, 0) / 2 - bounds.x * zoom;
  const y = MARGIN.y + Math.max(room.height - bounds.height * zoom, 0) / 3 - bounds.y * zoom;
  return { x: Math.round(x), y: Math.round(y), zoom };
}

/** Shows the whole graph if that takes no less than `least` zoom, and otherwise as much as fits from its root on. */
export function cameraOn(graph: Graph, pane: Size, least: number): Camera {
  const column = columnOf(graph);
  if (column) return cameraOnColumn(column, pane, least);
  const bounds = boundsOf(boxesOf(graph).values());
  if (graph.document.kind === "machine") return cameraOnChart(bounds, pane, least);
  const root = boxesOf(graph).get(graph.tops[0] ?? "") ?? bounds;
  const room = { width: pane.width - 2 * MARGIN.x, height: pane.height - 2 * MARGIN.y };
  const zoom = Math.max(least, Math.min(1, room.width / (bounds.width || 1), room.height / (bounds.height || 1)));
  const spare = { x: room.width - bounds.width * zoom, y: room.height - bounds.height * zoom };
  // A small tree stays to the left, with room to grow.
  const x = MARGIN.x + clamp(spare.x / 2, 0, 2 * MARGIN.x) - bounds.x * zoom;
  const y = MARGIN.y + Math.max(spare.y / 2, 0) - bounds.y * zoom;
  const camera = { x: Math.round(x), y: Math.round(y), zoom };
  return overlap(root, areaSeen(camera, pane)) ? camera : centredOn(root, zoom, pane);
}

function nudge(start: number, end: number, size: number, margin: number): number {
  return Math.max(margin - start, Math.min(0, size - margin - end));
}

/** Moves as little as it can, except that a far box comes to the middle, and one too small to read comes closer. */
export function cameraShowing(box: Box, camera: Camera, pane: Size): Camera {
  const area = areaSeen(camera, pane);
  if (camera.zoom < ZOOM.readable / 2 || !overlap(box, area, area.height / 2)) {
    return centredOn(box, Math.max(camera.zoom, ZOOM.readable), pane);
  }
  const { x, y, zoom } = camera;
  return {
    x: x + nudge(x + box.x * zoom, x + rightOf(box) * zoom, pane.width, MARGIN.x - 1),
    y: y + nudge(y + box.y * zoom, y + bottomOf(box) * zoom, pane.height, MARGIN.y - 1),
    zoom,
  };
}
