import { field as build, type Curve, type NumberField, objectOr } from "@rehearse/bt-core";
import { Trash2 } from "lucide-react";
import { type CSSProperties, type MouseEventHandler, type ReactNode, useMemo, useRef, useState } from "react";
import { useCommands } from "../../commands/commands.ts";
import { Hint, IconButton } from "../../ui/buttons.tsx";
import {
  type Axes,
  addPoint,
  allowed,
  axesFor,
  type CurvePoint,
  fitted,
  grainOf,
  holding,
  movePoint,
  SHAPES,
  shaped,
} from "../model/curves.ts";
import type { Range } from "../model/numbers.ts";
import type { Slot } from "../model/slot.ts";
import { slotName } from "../model/value-forms.ts";
import { leafColorOf } from "../parts/row-parts.tsx";
import { CurvePlot, lineOf } from "./curve-plot.tsx";
import { NumberBox } from "./number-controls.tsx";
import "./curve.css";

const UNIT_SQUARE: Axes = [
  [0, 1],
  [0, 1],
];

/** Axes belong to no document. They are kept, so that a plot does not shrink to its points between two visits. */
const keptAxes = new Map<string, Axes>();

function useAxes(slot: Slot, curve: Curve, field: NumberField): [Axes, (axes: Axes) => void] {
  const name = slotName(slot);
  const [axes, setAxes] = useState(() => keptAxes.get(name) ?? axesFor(curve, field));
  const keep = (next: Axes): void => {
    keptAxes.set(name, next);
    setAxes(next);
  };
  return [holding(axes, curve), keep];
}

interface AxisProps {
  readonly name: string;
  readonly caption: string | undefined;
  readonly field: NumberField;
  readonly range: Range;
  readonly onChange: (range: Range, gesture: object) => void;
}

/** The two ends of an axis, which can be typed over but not past each other. */
function AxisEnds({ name, caption, field, range: [low, high], onChange }: AxisProps): ReactNode {
  const step = field.integer ? 1 : grainOf([low, high]) * 10;
  const plain = { ...field, unit: undefined };
  const gap = field.integer ? 1 : 0.001;
  return (
    <>
      <NumberBox
        label={`Lowest ${name}`}
        field={{ ...plain, max: Number((high - gap).toFixed(10)) }}
        value={low}
        step={step}
        onChange={(end, gesture) => onChange([end, high], gesture)}
      />
      <span className="soft clipped">{caption}</span>
      <NumberBox
        label={`Highest ${name}`}
        field={{ ...plain, min: Number((low + gap).toFixed(10)) }}
        value={high}
        step={step}
        onChange={(end, gesture) => onChange([low, end], gesture)}
      />
    </>
  );
}

interface CurveControlProps {
  readonly slot: Slot;
  /** Says what the result may be. */
  readonly field: NumberField;
  readonly curve: Curve;
}

/** The curve through which a number's expression is sent. */
export function CurveControl({ slot, field, curve }: CurveControlProps): ReactNode {
  const [axes, setAxes] = useAxes(slot, curve, field);
  const [wanted, choose] = useState(0);
  const chosen = Math.min(wanted, curve.length - 1);
  const [input, result] = curve[chosen] as CurvePoint;
  const change = (next: Curve, gesture?: object, over = axes): void => {
    setAxes(over);
    const points = next.map((point) => [point[0], allowed(field, point[1])]);
    slot.update(
      (stored) => ({ ...objectOr(stored ?? slot.fallback), curve: points }),
      `change the curve of ${slot.label}`,
      gesture,
    );
  };
  const changeAxis = (axis: 0 | 1) => (range: Range, gesture: object) => {
    const over: Axes = axis === 0 ? [range, axes[1]] : [axes[0], range];
    const next = fitted(curve, axis, axes[axis], range);
    if (next === curve) setAxes(over);
    else change(next, gesture, over);
  };
  // Unlike a dragged point, one that is given an input by typing may pass its neighbours.
  const changeInput = (typed: number, gesture: object): void => {
    const moved = movePoint(curve, chosen, [typed, result]);
    const passes = moved[chosen]?.[0] !== typed;
    const added = passes ? addPoint(curve.toSpliced(chosen, 1), [typed, result]) : { curve: moved, index: chosen };
    change(added.curve, gesture);
    choose(added.index);
  };
  return (
    <fieldset
      className="curve"
      aria-label={`Curve of ${slot.label}`}
      style={{ "--color": leafColorOf(slot) } as CSSProperties}
    >
      <div className="curve-results">
        <AxisEnds name="result" caption={field.unit} field={field} range={axes[1]} onChange={changeAxis(1)} />
      </div>
      <CurvePlot
        slot={slot}
        field={field}
        curve={curve}
        axes={axes}
        chosen={chosen}
        onChoose={choose}
        onChange={change}
      />
      <div className="curve-inputs">
        <AxisEnds
          name="input"
          caption="Click to add a point"
          field={build.number()}
          range={axes[0]}
          onChange={changeAxis(0)}
        />
      </div>
      <div className="curve-tools">
        <NumberBox
          label="Input of the point"
          prefix="at"
          field={build.number()}
          value={input}
          step={grainOf(axes[0])}
          onChange={changeInput}
        />
        <NumberBox
          label="Result of the point"
          prefix="is"
          field={field}
          value={result}
          step={field.integer ? 1 : grainOf(axes[1])}
          onChange={(typed, gesture) => change(curve.with(chosen, [input, typed]), gesture)}
        />
        <IconButton
          icon={Trash2}
          label="Delete the point"
          keys="Delete"
          disabled={curve.length === 1}
          onClick={() => change(curve.toSpliced(chosen, 1))}
        />
        <span className="curve-shapes">
          {[...SHAPES].map(([name, shape]) => (
            <Hint key={name} text={name} side="top">
              <button
                type="button"
                className="icon-button"
                aria-label={name}
                onClick={() => change(shaped(shape, curve, axes))}
              >
                <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
                  <polyline points={lineOf(UNIT_SQUARE, shape)} />
                </svg>
              </button>
            </Hint>
          ))}
        </span>
      </div>
    </fieldset>
  );
}

/** The way from a plain number to a curve, in words, and in the command palette. */
export function CurveOffer({
  label,
  onClick,
}: {
  readonly label: string;
  readonly onClick: MouseEventHandler;
}): ReactNode {
  const link = useRef<HTMLButtonElement>(null);
  const title = `Make the ${label.toLowerCase()} depend on something, by a curve`;
  useCommands(useMemo(() => [{ title, group: "Graph", run: () => link.current?.click() }], [title]));
  return (
    <button ref={link} type="button" className="link curve-offer" onClick={onClick}>
      Make it depend on something…
    </button>
  );
}
