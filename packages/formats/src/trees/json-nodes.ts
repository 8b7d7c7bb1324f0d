// What the readers of Behavior3's two JSON formats share.

import type { Json, JsonObject } from "@rehearse/bt-core";
import { type Forest, kept, type Meaning, plainValue } from "./forest.ts";

export interface Equivalent {
  readonly type: string;
  /** The one property that it has, and the parameters that this gives, if they can be told. */
  readonly from?: readonly [name: string, convert: (value: Json | undefined) => JsonObject | undefined];
  readonly differs?: string;
}

export function textIn(value: Json | undefined): string | undefined {
  return (typeof value === "string" && value !== "") || typeof value === "number" ? String(value) : undefined;
}

/** Editors store a number that was typed into a form as text. */
export function numberIn(value: Json | undefined): number | undefined {
  const number = Number(textIn(value)?.trim() || Number.NaN);
  return Number.isFinite(number) ? number : undefined;
}

/** `perSecond` is how many of the source's units make a second. */
export function secondsIn(perSecond: number): (value: Json | undefined) => JsonObject | undefined {
  return (value) => {
    const time = numberIn(value);
    return time === undefined || time < 0 ? undefined : { seconds: time / perSecond };
  };
}

export function meaningOf(
  forest: Forest,
  name: string,
  equivalent: Equivalent | undefined,
  properties: JsonObject,
  childCount: number,
): Meaning {
  const [taken, convert] = equivalent?.from ?? [];
  const params = convert ? convert(properties[taken as string]) : {};
  const entries = Object.entries(properties) as [string, Json][];
  if (equivalent && params) {
    const others = entries.filter(([key]) => key !== taken).map(([key, value]) => kept(key, value));
    return { type: equivalent.type, params, losses: [equivalent.differs ?? [], others].flat() };
  }
  const losses = [
    equivalent ? "With these properties it has no equivalent, so it is a declared type." : [],
    entries.filter(([, value]) => plainValue(value) !== value).map(([key]) => `${key} is kept as JSON text.`),
  ];
  return forest.declare(
    name,
    Object.fromEntries(entries.map(([key, value]) => [key, plainValue(value)])),
    childCount,
    ...losses.flat(),
  );
}
