import { type Curve, type NumberField, sampleCurve } from "@rehearse/bt-core";
import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { useTrace } from "../../state/game-store.ts";
import { isOnTrail } from "../../state/trail.ts";
import { useView } from "../../state/view-store.ts";
import {
  type Axes,
  addPoint,
  allowed,
  type CurvePoint,
  grainOf,
  movePoint,
  pointBeside,
  shareOf,
  snapped,
  valueAtShare,
  within,
} from "../model/curves.ts";
import { type Slot, startsWith } from "../model/slot.ts";

interface PlotProps {
  readonly slot: Slot;
  readonly field: NumberField;
  readonly curve: Curve;
  readonly axes: Axes;
  readonly chosen: number;
  readonly onChoose: (index: number) => void;
  readonly onChange: (curve: Curve, gesture?: object) => void;
}

/** Percentages from the left and from the top. */
function placeOf([inputs, results]: Axes, [input, result]: CurvePoint): [number, number] {
  return [shareOf(inputs, input) * 100, (1 - shareOf(results, result)) * 100];
}

function styleAt(axes: Axes, point: CurvePoint): CSSProperties {
  const [left, top] = placeOf(axes, point);
  return { left: `${left}%`, top: `${top}%` };
}

/** For a polyline in a box of 100 by 100. It is level beyond the first point and the last, as the curve is. */
export function lineOf(axes: Axes, curve: Curve): string {
  const places = curve.map((point) => placeOf(axes, point));
  return [[0, places[0]?.[1]], ...places, [100, places.at(-1)?.[1]]].join(" ");
}

function inputNow({ form, path }: Slot): number | undefined {
  const { trace } = useTrace.getState();
  const { trail } = useView.getState();
  return trace?.curves.find(
    (each) =>
      each.document === form.key &&
      startsWith(path, ["nodes", each.node, "params", ...each.path]) &&
      isOnTrail(each, trail, trace),
  )?.input;
}

/** Where the watched agent is on the curve. It moves on every frame, so it is written to the DOM. */
function Now({ slot, curve, axes }: Pick<PlotProps, "slot" | "curve" | "axes">): ReactNode {
  const mark = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const paint = (): void => {
      const input = inputNow(slot);
      if (!mark.current) return;
      mark.current.hidden = input === undefined;
      if (input === undefined) return;
      const result = sampleCurve(curve, input);
      const [left, top] = placeOf(axes, [within(axes[0], input), result]);
      mark.current.style.cssText = `left: ${left}%; --top: ${top}%`;
      mark.current.dataset.side = left > 50 ? "left" : "right";
      const text = `now ${Number(input.toFixed(1))} → ${Number(result.toFixed(2))}`;
      if (mark.current.firstElementChild) mark.current.firstElementChild.textContent = text;
    };
    paint();
    return useTrace.subscribe(paint);
  }, [slot, curve, axes]);
  return (
    <div ref={mark} className="curve-now" hidden>
      <span />
    </div>
  );
}

const NUDGES = new Map<string, CurvePoint>([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, 1]],
  ["ArrowDown", [0, -1]],
]);

const SLIP_PIXELS = 3;

interface Drag {
  readonly index: number;
  /** The curve before the press, which Escape brings back, and with the point that the press added. */
  readonly before: Curve;
  readonly begun: Curve;
  /** From the pointer to the middle of the point, in pixels. */
  readonly grip: readonly [number, number];
  /** Where the press was, until the pointer has left it. A click must not round a value that was typed. */
  rest: readonly [number, number] | undefined;
}

/** A press on a point picks it up, and one elsewhere adds a point and picks that up. */
export function CurvePlot({ slot, field, curve, axes, chosen, onChoose, onChange }: PlotProps): ReactNode {
  const [inputs, results] = axes;
  const area = useRef<HTMLDivElement>(null);
  // A drag is one gesture, and so is a run of arrow keys.
  const drag = useRef<Drag>(undefined);
  const nudging = useRef({});
  const focus = (index: number): void =>
    area.current?.querySelectorAll<HTMLElement>(".curve-point")[index]?.focus({ preventScroll: true });
  const changeAndFocus = (next: Curve, index: number, gesture?: object): void => {
    flushSync(() => onChange(next, gesture));
    onChoose(index);
    focus(index);
  };
  const pointAt = (x: number, y: number): CurvePoint => {
    const { left = 0, bottom = 0, width = 1, height = 1 } = area.current?.getBoundingClientRect() ?? {};
    const result = snapped(results, valueAtShare(results, (bottom - y) / height));
    return [snapped(inputs, valueAtShare(inputs, (x - left) / width)), allowed(field, result)];
  };
  const remove = (index: number): void => {
    if (curve.length > 1) changeAndFocus(curve.toSpliced(index, 1), Math.max(0, index - 1));
  };

  const onPointerDown = (event: PointerEvent<HTMLElement>): void => {
    const { button, clientX, clientY, currentTarget, pointerId, target } = event;
    if (button !== 0) return;
    event.preventDefault();
    const handle = (target as Element).closest<HTMLElement>(".curve-point");
    const box = handle?.getBoundingClientRect();
    const { curve: begun, index } = handle
      ? { curve, index: Number(handle.dataset.index) }
      : addPoint(curve, pointAt(clientX, clientY));
    const grip = box
      ? ([box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY] as const)
      : ([0, 0] as const);
    drag.current = { index, before: curve, begun, grip, rest: [clientX, clientY] };
    nudging.current = {};
    currentTarget.setPointerCapture(pointerId);
    changeAndFocus(begun, index, drag.current);
  };
  const onPointerMove = ({ clientX, clientY }: PointerEvent): void => {
    if (!drag.current) return;
    const { begun, index, grip, rest } = drag.current;
    if (rest && Math.abs(clientX - rest[0]) + Math.abs(clientY - rest[1]) < SLIP_PIXELS) return;
    drag.current.rest = undefined;
    onChange(movePoint(begun, index, pointAt(clientX + grip[0], clientY + grip[1])), drag.current);
  };
  const onKeyDown = (event: KeyboardEvent, index: number, [input, result]: CurvePoint): void => {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const nudge = NUDGES.get(key);
    if (altKey || ctrlKey || metaKey) return;
    if (drag.current) {
      if (key !== "Escape") return;
      changeAndFocus(drag.current.before, Math.min(index, drag.current.before.length - 1), drag.current);
      drag.current = undefined;
    } else if (nudge) {
      const steps = shiftKey ? 10 : 1;
      const across = nudge[0] ? snapped(inputs, input + nudge[0] * steps * grainOf(inputs)) : input;
      const grain = Math.max(grainOf(results), field.integer ? 1 : 0);
      const up = nudge[1] ? allowed(field, snapped(results, result + nudge[1] * steps * grain)) : result;
      onChange(movePoint(curve, index, [across, up]), nudging.current);
    } else if (key === "Delete" || key === "Backspace") remove(index);
    else if (key === "Enter" || key === "+") {
      const added = addPoint(curve, pointBeside(curve, index, axes));
      changeAndFocus(added.curve, added.index);
    } else return;
    event.preventDefault();
  };

  const line = lineOf(axes, curve);
  return (
    <div
      className="curve-plot"
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={() => {
        drag.current = undefined;
      }}
    >
      <div ref={area} className="curve-area">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <path d="M0 0H100V100H0ZM25 0V100M50 0V100M75 0V100M0 50H100" />
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        <Now slot={slot} curve={curve} axes={axes} />
        {curve.map((point, index) => (
          <div
            key={index}
            className="curve-point"
            style={styleAt(axes, point)}
            role="slider"
            tabIndex={0}
            aria-label={`Point ${index + 1}`}
            aria-valuenow={point[1]}
            aria-valuemin={results[0]}
            aria-valuemax={results[1]}
            aria-valuetext={`${point[1]} at ${point[0]}`}
            data-index={index}
            data-chosen={index === chosen || undefined}
            onFocus={() => {
              nudging.current = {};
              onChoose(index);
            }}
            onKeyDown={(event) => onKeyDown(event, index, point)}
            onContextMenu={(event) => {
              event.preventDefault();
              remove(index);
            }}
          />
        ))}
      </div>
    </div>
  );
}
