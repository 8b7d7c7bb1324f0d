// React Flow's own minimap lays out an element for every node on each pan, and keeps the graph's proportions, which
// makes a tall tree a hairline. This one is painted once an edit, and stretches.
import { clamp } from "@rehearse/bt-core";
import { useReactFlow, useViewportStore } from "@xyflow/react";
import { type PointerEvent, type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { useTheme } from "../../state/theme.ts";
import { type Box, bottomOf, boundsOf, overlap, rightOf } from "../model/boxes.ts";
import { areaSeen } from "../model/camera.ts";
import { childrenOf, type Graph, typeOf } from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";

const SIZE = { width: 104, height: 72 };
const PADDING = 6;
const LARGEST_SCALE = 0.12;
const LEAST_PANE_HEIGHT = 220;
const SHARPNESS = 2;

/** A spot on the canvas is at `spot * scale + offset` on the map, along one axis. */
function axis(start: number, length: number, size: number): { scale: number; offset: number } {
  const scale = Math.min((size - 2 * PADDING) / length, LARGEST_SCALE);
  return { scale, offset: size / 2 - (start + length / 2) * scale };
}

interface ChartProps {
  readonly graph: Graph;
  readonly bounds: Box;
  readonly seen: Box;
}

function Chart({ graph, bounds, seen }: ChartProps): ReactNode {
  const flow = useReactFlow();
  const theme = useTheme((state) => state.theme);
  const picture = useRef<HTMLCanvasElement>(null);
  const { across, down, toMap } = useMemo(() => {
    const across = axis(bounds.x, bounds.width, SIZE.width);
    const down = axis(bounds.y, bounds.height, SIZE.height);
    const toMap = ({ x, y, width, height }: Box): Box => ({
      x: x * across.scale + across.offset,
      y: y * down.scale + down.offset,
      width: Math.max(width * across.scale, 1),
      height: Math.max(height * down.scale, 1),
    });
    return { across, down, toMap };
  }, [bounds]);

  // It depends on the theme, since the colours are read from the style sheet.
  useLayoutEffect(() => {
    const pen = picture.current?.getContext("2d");
    if (!pen) return;
    const shapes = new Map<string, Path2D>();
    const frames = new Path2D();
    const boxes = boxesOf(graph);
    for (const [id, box] of boxes) {
      const colour = `--${typeOf(graph, id)?.family ?? "error"}`;
      const shape = shapes.get(colour) ?? new Path2D();
      const { x, y, width, height } = toMap(box);
      // A box that holds its children, as a state does, would hide them if it were filled.
      const isFrame = childrenOf(graph, id).some((child) => boxes.has(child) && overlap(boxes.get(child) as Box, box));
      (isFrame ? frames : shape).rect(x, y, width, height);
      shapes.set(colour, shape);
    }
    pen.reset();
    pen.scale(SHARPNESS, SHARPNESS);
    pen.strokeStyle = getComputedStyle(pen.canvas).getPropertyValue("--line-strong");
    pen.stroke(frames);
    for (const [colour, shape] of shapes) {
      pen.fillStyle = getComputedStyle(pen.canvas).getPropertyValue(colour);
      pen.fill(shape);
    }
  }, [graph, toMap, theme]);

  const goTo = ({ currentTarget, pointerId, clientX, clientY, buttons }: PointerEvent): void => {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const { left, top } = currentTarget.getBoundingClientRect();
    const x = clamp((clientX - left - across.offset) / across.scale, bounds.x, rightOf(bounds));
    const y = clamp((clientY - top - down.offset) / down.scale, bounds.y, bottomOf(bounds));
    void flow.setCenter(x, y, { zoom: flow.getZoom() });
  };
  const { x, y, width, height } = toMap(seen);
  return (
    <div
      className="minimap"
      role="img"
      aria-label="Minimap"
      style={SIZE}
      onPointerDown={goTo}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && goTo(event)}
    >
      <canvas ref={picture} width={SIZE.width * SHARPNESS} height={SIZE.height * SHARPNESS} style={SIZE} />
      <div style={{ translate: `${x}px ${y}px`, width, height }} />
    </div>
  );
}

/** It is there only while some of the graph is out of view. */
export function Minimap({ graph }: { readonly graph: Graph }): ReactNode {
  const bounds = useMemo(() => boundsOf(boxesOf(graph).values()), [graph]);
  const { transform, width, height } = useViewportStore((viewport) => viewport);
  const [x, y, zoom] = transform;
  const seen = areaSeen({ x, y, zoom }, { width, height });
  const fitsAcross = bounds.x >= seen.x && rightOf(bounds) <= rightOf(seen);
  const fitsDown = bounds.y >= seen.y && bottomOf(bounds) <= bottomOf(seen);
  if (bounds.width === 0 || height < LEAST_PANE_HEIGHT || (fitsAcross && fitsDown)) return null;
  return <Chart graph={graph} bounds={bounds} seen={seen} />;
}
