// All of a flow but its cards: arrows, frames, ends, and the buttons that insert a step.

import type { Spot } from "@rehearse/bt-core";
import { Check, Plus as PlusIcon, X } from "lucide-react";
import { type CSSProperties, memo, type ReactNode } from "react";
import { roundedPath, towards } from "../../ui/plane.ts";
import { focusCanvas, useCanvas } from "../canvas-store.ts";
import type { Box } from "../model/boxes.ts";
import type { Graph } from "../model/graph.ts";
import { useStatusRef } from "../view/live-status.ts";
import { askToInsert } from "./flow-commands.ts";
import { flowOf } from "./flow-layout.ts";
import { useAim } from "./flow-pointer.ts";
import type { Arrow, End, Plus } from "./picture.ts";
import { isSameGap } from "./steps.ts";

const CORNER = 8;
const HEAD = { length: 6, half: 4 };

function headOf(points: readonly Spot[]): string {
  const [from, tip] = points.slice(-2) as [Spot, Spot];
  const base = towards(tip, from, HEAD.length);
  const [x, y] = tip.x === from.x ? [HEAD.half, 0] : [0, HEAD.half];
  return `M${tip.x},${tip.y} L${base.x + x},${base.y + y} L${base.x - x},${base.y - y} Z`;
}

function ArrowLine({ points, hasHead, fails, to }: Arrow): ReactNode {
  const statusRef = useStatusRef(to ?? "");
  return (
    <g ref={to === undefined ? undefined : statusRef} className="flow-arrow" data-fails={fails || undefined}>
      <path d={roundedPath(points, CORNER)} />
      {hasHead && <path className="flow-head" d={headOf(points)} />}
    </g>
  );
}

function at({ x, y, width, height }: Spot & Partial<Box>): CSSProperties {
  return { left: x, top: y, width, height };
}

function EndMark({ kind, box, of }: End): ReactNode {
  return (
    <div ref={useStatusRef(of)} className="flow-end" data-kind={kind} style={at(box)}>
      {kind === "done" ? <Check /> : <X />}
      {kind === "done" ? "Done" : "Stop"}
    </div>
  );
}

function PlusButton({ graph, gap, spot }: Plus & { readonly graph: Graph }): ReactNode {
  const isAimed = useAim((aim) => isSameGap(aim.gap, gap));
  const isHeld = useCanvas(({ drag, carried }) => Boolean(drag ?? carried));
  return (
    <button
      type="button"
      className="flow-plus nodrag nopan"
      style={at(spot)}
      tabIndex={-1}
      aria-label="Insert a step here"
      title="Insert a step here"
      data-gap={`${gap.owner} ${gap.arm} ${gap.index}`}
      data-held={isHeld || undefined}
      data-target={(isHeld && isAimed) || undefined}
      onClick={(event) => {
        event.stopPropagation();
        focusCanvas();
        askToInsert(graph, gap);
      }}
    >
      <PlusIcon />
    </button>
  );
}

function keyOf(spots: readonly Spot[]): string {
  return spots.map(({ x, y }) => `${x},${y}`).join(" ");
}

export const FlowLines = memo(({ graph }: { readonly graph: Graph }): ReactNode => {
  const { arrows, bars, frames, captions, ends, pluses } = flowOf(graph);
  return (
    <>
      <svg className="flow-lines" aria-hidden>
        {frames.map(({ id, box }) => (
          <rect
            key={id}
            className="flow-frame"
            data-guards={flowOf(graph).cards.get(id)?.form === "wire" || undefined}
            rx={10}
            {...box}
          />
        ))}
        {arrows.map((arrow) => (
          <ArrowLine key={keyOf(arrow.points)} {...arrow} />
        ))}
        {bars.map((bar) => (
          <rect key={keyOf([bar])} className="flow-bar" rx={2} {...bar} />
        ))}
      </svg>
      {captions.map(({ text, spot }) => (
        <span key={keyOf([spot])} className="flow-caption" style={at(spot)}>
          {text}
        </span>
      ))}
      {ends.map((end) => (
        <EndMark key={end.of} {...end} />
      ))}
      {pluses.map((plus) => (
        <PlusButton key={keyOf([plus.spot])} graph={graph} {...plus} />
      ))}
    </>
  );
});
