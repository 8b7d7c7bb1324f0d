import type { Spot } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { roundedPath, towards } from "../../../ui/plane.ts";
import type { Pull } from "../chart-store.ts";
import type { Arrow } from "../model/arrows.ts";
import { nearestIn } from "../model/router.ts";

const CORNER = 9;
const HEAD = { length: 7, half: 3.8 };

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
  const line =
    roundedPath(lead, CORNER) + roundedPath([...corners.slice(0, -1), towards(tip, before, HEAD.length - 2)], CORNER);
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
