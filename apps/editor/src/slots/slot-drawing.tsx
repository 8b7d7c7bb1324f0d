import { clamp, type Size } from "@rehearse/bt-core";
import type { PatternSlot } from "@rehearse/steering";
import type { ReactNode } from "react";
import type { Camera } from "../ui/plane-camera.ts";
import { toPixel } from "./slot-camera.ts";

const BODY_METRES = 0.4;

export function slotRadius({ zoom }: Camera): number {
  return clamp(BODY_METRES * zoom, 4, 22);
}

/** The lines of a grid in metres, and the anchor with the way that it faces. */
export function Ground({ camera, size }: { readonly camera: Camera; readonly size: Size }): ReactNode {
  const { x, y, zoom } = camera;
  const metres = [1, 5, 25].find((step) => step * zoom >= 14) ?? 100;
  const pitch = metres * zoom;
  const lines = (origin: number, length: number): number[] =>
    Array.from(
      { length: Math.ceil(length / pitch) + 1 },
      (_, index) => Math.round((((origin % pitch) + pitch) % pitch) + index * pitch) + 0.5,
    );
  const grid = [
    ...lines(x, size.width).map((at) => `M${at} 0V${size.height}`),
    ...lines(y, size.height).map((at) => `M0 ${at}H${size.width}`),
  ];
  return (
    <g className="slot-ground">
      <path className="slot-grid" d={grid.join("")} />
      <path
        className="slot-axes"
        d={`M${Math.round(x) + 0.5} 0V${size.height}M0 ${Math.round(y) + 0.5}H${size.width}`}
      />
      <path className="slot-anchor" transform={`translate(${x} ${y})`} d="M0 -7L5.5 6L0 3L-5.5 6Z" />
      <text x={8} y={16}>
        ↑ Ahead
      </text>
      <text x={size.width - 8} y={16} textAnchor="end">
        Grid {metres} m
      </text>
    </g>
  );
}

/** Of text on a `#rrggbb` colour. */
function inkOn(color: string): string {
  const channel = (at: number): number => Number.parseInt(color.slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) > 125 ? "#14161d" : "#ffffff";
}

interface MarkProps {
  readonly slot: PatternSlot;
  readonly index: number;
  readonly camera: Camera;
  readonly color: string;
  readonly selected: boolean;
  /** Whether it comes through a selected node. Undefined while none is selected. */
  readonly lit: boolean | undefined;
}

export function SlotMark({ slot, index, camera, color, selected, lit }: MarkProps): ReactNode {
  const { x, y } = toPixel(camera, slot);
  const radius = slotRadius(camera);
  const { number } = slot.origin;
  return (
    <g
      className="slot"
      data-slot={index}
      data-role={slot.role}
      data-selected={selected || undefined}
      data-lit={lit}
      data-spare={number === 0 || undefined}
      transform={`translate(${x} ${y})`}
      fill={color}
    >
      <title>{number === 0 ? "A spare place" : `Slot ${number}${slot.role && `, ${slot.role}`}`}</title>
      <circle className="slot-halo" r={radius + 4} />
      <path
        transform={`rotate(${slot.turn})`}
        d={`M0 ${-radius * 1.5}L${radius * 0.6} ${-radius * 0.7}H${-radius * 0.6}Z`}
      />
      <circle className="slot-body" r={radius} />
      {radius >= 7 && number > 0 && (
        <text fill={inkOn(color)} fontSize={Math.min(12, radius * 1.2)}>
          {number}
        </text>
      )}
    </g>
  );
}

/** The knob that turns the selected slots. */
export function TurnHandle({ slot, index, camera }: Pick<MarkProps, "slot" | "index" | "camera">): ReactNode {
  const { x, y } = toPixel(camera, slot);
  const from = slotRadius(camera) * 1.5;
  return (
    <g className="slot-handle" transform={`translate(${x} ${y}) rotate(${slot.turn})`}>
      <path d={`M0 ${-from}v-10`} />
      <circle data-turns={index} cy={-from - 12} r={5}>
        <title>Drag to turn</title>
      </circle>
    </g>
  );
}
