import type { Series, Span, Value, ValueType } from "@rehearse/bt-core";

function numberIn(text: string): number | undefined {
  const number = text.trim() === "" ? Number.NaN : Number(text.trim().replace("−", "-"));
  return Number.isFinite(number) ? number : undefined;
}

/** What a designer has typed for a key, or why it cannot be that key's value. */
export function parseValue(type: ValueType, text: string): { readonly value: Value } | { readonly fault: string } {
  if (type === "text") return { value: text };
  if (type === "number") {
    const value = numberIn(text.replace(/^(\s*-?\d+),(\d{1,2}\s*)$/, "$1.$2"));
    return value === undefined ? { fault: "Write a number, such as 2.5." } : { value };
  }
  const parts = text
    .replace(/[()[\]]/g, " ")
    .trim()
    .split(/\s*[,;]\s*|\s+/)
    .map(numberIn);
  const [x, y, z = 0] = parts;
  const isPoint = x !== undefined && y !== undefined && parts.length <= 3 && !parts.includes(undefined);
  return isPoint ? { value: { x, y, z } } : { fault: "Write a point as x, y or as x, y, z." };
}

export interface Plot {
  /** An SVG path in a box of 100 by 100. */
  readonly path: string;
  readonly least: number;
  readonly most: number;
}

/** A number's way through a span, as steps, up to its value at the span's end. */
export function plotOf(series: Series, { from, to }: Span, now: number): Plot | undefined {
  const samples: [number, number][] = [];
  for (let at = 0; at < series.length; at += 2) {
    const [tick, value] = [series[at] as number, series[at + 1] as number];
    if (tick <= from) samples.length = 0;
    if (tick < to && Number.isFinite(value)) samples.push([Math.max(tick, from), value]);
  }
  if (samples.length === 0 || !Number.isFinite(now)) return undefined;
  samples.push([to, now]);
  const values = samples.map(([, value]) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const steps = samples.map(([tick, value], index) => {
    const x = ((100 * (tick - from)) / (to - from)).toFixed(1);
    const y = (most === least ? 50 : (100 * (most - value)) / (most - least)).toFixed(1);
    return index === 0 ? `M${x} ${y}` : `H${x}V${y}`;
  });
  return { path: steps.join(""), least, most };
}
