import {
  field as build,
  type CountField,
  isList,
  type Json,
  type NumberField,
  type PointField,
  titleOf,
} from "@rehearse/bt-core";
import { type CSSProperties, type ReactNode, useRef, useState } from "react";
import { boxProps, type ControlProps, rawText } from "../model/control.ts";
import { firstStop, numberRefusal, parseNumber, type Range, sliderRange, stepOf, stepped } from "../model/numbers.ts";
import { shown, write } from "../model/slot.ts";
import { TextBox, type TextBoxProps } from "../parts/text-box.tsx";

interface NumberBoxProps extends Pick<TextBoxProps, "label" | "invalid" | "placeholder" | "prefix"> {
  readonly field: NumberField;
  readonly value: Json | undefined;
  readonly step: number;
  readonly onChange: (value: number, gesture: object) => void;
  /** What emptying the box does, if it may be emptied. */
  readonly onClear?: () => void;
}

export function NumberBox({ field, value, step, onChange, onClear, ...box }: NumberBoxProps): ReactNode {
  const stepping = useRef({ gesture: {}, reached: Number.NaN });
  const stepFrom = (from: number, steps: number): void => {
    // A run of key presses is one gesture, for as long as each goes on from the last.
    const gesture = stepping.current.reached === from ? stepping.current.gesture : {};
    const reached = stepped(field, field.integer ? Math.round(from) : from, steps * step);
    stepping.current = { gesture, reached };
    onChange(reached, gesture);
  };
  return (
    <TextBox
      {...box}
      className="number"
      text={rawText(value)}
      suffix={field.unit}
      refuse={(text) => (onClear && text.trim() === "" ? undefined : numberRefusal(field, text))}
      apply={(text, gesture) => {
        const typed = parseNumber(text, field.unit);
        if (typed === undefined) onClear?.();
        else onChange(typed, gesture);
      }}
      step={(steps, typed) => stepFrom(parseNumber(typed, field.unit) ?? 0, steps)}
    />
  );
}

/** The range stays as it is while the slider moves the value, so that the track does not shift under a drag. */
function useRange(field: NumberField, value: number, slid: number | undefined): Range | undefined {
  const [anchor, setAnchor] = useState(value);
  const range = sliderRange(field, anchor);
  const outside = range && (value < range[0] || value > range[1]);
  if (anchor !== value && (outside || (field.slider && value !== slid))) setAnchor(value);
  return range;
}

export function NumberControl({ slot, field }: ControlProps<NumberField>): ReactNode {
  const value = shown(slot);
  const position = [value, slot.value, slot.fallback].find((each) => typeof each === "number") ?? 0;
  const [slid, setSlid] = useState<number>();
  const range = useRange(field, position, slid);
  const step = stepOf(field, range);
  // A drag is one gesture, and so is a run of key presses.
  const gesture = useRef({ byKeys: false });
  const begin = (byKeys: boolean): void => {
    if (!byKeys || !gesture.current.byKeys) gesture.current = { byKeys };
  };
  return (
    <>
      {range && (
        <input
          type="range"
          className="slider"
          aria-label={slot.label}
          aria-valuetext={field.unit && `${position} ${field.unit}`}
          min={firstStop(range[0], step)}
          max={range[1]}
          step={step}
          value={position}
          style={{ "--filled": (position - range[0]) / (range[1] - range[0]) } as CSSProperties}
          onPointerDown={() => begin(false)}
          onKeyDown={({ key }) => /^(Arrow|Page|Home|End)/.test(key) && begin(true)}
          onBlur={() => begin(false)}
          onChange={({ target }) => {
            setSlid(target.valueAsNumber);
            write(slot, target.valueAsNumber, gesture.current);
          }}
        />
      )}
      <NumberBox
        {...boxProps(slot)}
        field={field}
        value={value}
        step={step}
        onChange={(next, token) => write(slot, next, token)}
        onClear={slot.isItem || field.required ? undefined : () => write(slot, undefined)}
      />
    </>
  );
}

export function CountControl({ slot, field }: ControlProps<CountField>): ReactNode {
  const value = shown(slot);
  const unbounded = value === field.word;
  const max = field.ofChildren ? slot.node?.children.length : undefined;
  const someCount = typeof slot.fallback === "number" ? slot.fallback : Math.max(field.min, 1);
  return (
    <>
      <NumberBox
        {...boxProps(slot)}
        {...(unbounded && { placeholder: field.word })}
        field={build.number({ min: field.min, max: max || undefined, integer: true })}
        value={unbounded ? undefined : value}
        step={1}
        onChange={(next, gesture) => write(slot, next, gesture)}
      />
      <label className="check">
        <input type="checkbox" checked={unbounded} onChange={() => write(slot, unbounded ? someCount : field.word)} />
        {titleOf(field.word)}
      </label>
    </>
  );
}

const AXES = ["x", "y", "z"];

export function PointControl({ slot, field }: ControlProps<PointField>): ReactNode {
  const value = shown(slot);
  const point = isList(value) ? value : [];
  const change = (axis: number, next: number | undefined, gesture?: object): void => {
    const moved = (stored: Json | undefined): Json => {
      const from = stored ?? slot.fallback;
      const parts = AXES.map((_, index) => (index === axis ? next : isList(from) ? from[index] : undefined));
      return parts.slice(0, parts[2] === undefined ? 2 : 3).map((part) => part ?? 0);
    };
    slot.update(moved, `change ${slot.label}`, gesture);
  };
  const axes = AXES.slice(0, Math.max(2, point.length));
  return (
    <>
      {axes.map((axis, index) => (
        <NumberBox
          key={axis}
          {...boxProps(slot)}
          label={`${slot.label} ${axis}`}
          prefix={axis}
          field={build.number({ unit: field.unit })}
          value={point[index]}
          step={field.unit ? 0.1 : 0.01}
          onChange={(next, gesture) => change(index, next, gesture)}
          onClear={axis === "z" ? () => change(index, undefined) : undefined}
        />
      ))}
      {field.unit === "m" && axes.length === 2 && (
        <button type="button" className="add height" aria-label={`Add z to ${slot.label}`} onClick={() => change(2, 0)}>
          + z
        </button>
      )}
    </>
  );
}
