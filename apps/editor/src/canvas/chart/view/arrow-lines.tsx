import type { ReactNode } from "react";
import type { Spot } from "../../model/boxes.ts";
import type { Pull } from "../chart-store.ts";
import type { Arrow } from "../model/arrows.ts";
import { nearestIn } from "../model/router.ts";

const CORNER = 9;
const HEAD = { length: 7, half: 3.8 };

function distance(a: Spot, b: Spot): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

function towards(from: Spot, to: Spot, length: number): Spot {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function pathThrough(corners: readonly Spot[]): string {
  const steps = corners.map((at, index) => {
    const [before, after] = [corners[index - 1], corners[index + 1]];
    if (!before || !after) return `${before ? "L" : "M"}${at.x} ${at.y}`;
    const radius = Math.min(CORNER, distance(before, at) / 2, distance(at, after) / 2);
    const [start, end] = [towards(at, before, radius), towards(at, after, radius)];
    return `L${start.x} ${start.y}Q${at.x} ${at.y} ${end.x} ${end.y}`;
  });
  return steps.join("");
}

/** A line that ends in an arrowhead, with a bare one before it. */
function Pointed({
  corners,
  lead = [],
}: {
  readonly corners: readonly Spot[];
  readonly lead?: readonly Spot[];
}): ReactNode {
  const [before, tip] = corners.slice(-2) as [Spot, Spot];
  const base = towards(tip, before, HEAD.length);
  const side = { x: ((tip.y - base.y) * HEAD.half) / HEAD.length, y: ((base.x - tip.x) * HEAD.half) / HEAD.length };
  const line = pathThrough(lead) + pathThrough([...corners.slice(0, -1), towards(tip, before, HEAD.length - 2)]);
  return (
    <>
      <path className="arrow-reach" d={line} />
      <path className="arrow-line" d={line} />
      <path
        className="arrow-head"
        d={`M${tip.x} ${tip.y}L${base.x + side.x} ${base.y + side.y}L${base.x - side.x} ${base.y - side.y}z`}
      />
    </>
  );
}

interface ArrowProps {
  readonly arrow: Arrow;
  readonly idle: string | undefined;
  readonly isSelected: boolean;
  readonly isLast: boolean;
}

export function ArrowLine({ arrow: { id, tail, head }, idle, isSelected, isLast }: ArrowProps): ReactNode {
  const [start, tip] = [tail[0], head.at(-1) as Spot];
  return (
    <g
      className="arrow"
      data-arrow={id}
      data-idle={idle}
      data-selected={isSelected || undefined}
      data-last={isLast || undefined}
    >
      <Pointed corners={head} lead={tail} />
      {start && isSelected && <circle className="arrow-end" data-grip="source" cx={start.x} cy={start.y} r={4} />}
      <circle className="arrow-end" data-grip="target" cx={tip.x} cy={tip.y} r={4} />
    </g>
  );
}

export function PulledArrow({ anchor, pointer, backwards }: Pull): ReactNode {
  const fixed = nearestIn(anchor, pointer);
  return (
    <g className="arrow" data-pulled>
      <Pointed corners={backwards ? [pointer, fixed] : [fixed, pointer]} />
    </g>
  );
}
