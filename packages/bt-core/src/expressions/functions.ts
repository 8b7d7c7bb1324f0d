import { atan2, clamp, cos, pow, RADIANS_PER_DEGREE, sin, vectorLength } from "../basics/portable-math.ts";
import { TICKS_PER_SECOND } from "../basics/time.ts";
import { createPoint, NONE, setPoint } from "../basics/values.ts";
import { defineFunction, type FunctionDefinition } from "../nodes/define.ts";

function numeric(
  name: string,
  names: string[],
  help: string,
  apply: (...values: number[]) => number,
): FunctionDefinition {
  return defineFunction({
    name,
    help,
    params: names.map((param) => ({ name: param, type: "number" as const })),
    returns: "number",
    call: (_, a = 0, b = 0, c = 0) => apply(a, b, c),
  });
}

const result = createPoint();

const fromAndTo = [
  { name: "from", type: "point" },
  { name: "to", type: "point" },
] as const;

export const coreFunctions: readonly FunctionDefinition[] = [
  defineFunction({
    name: "distance",
    help: "Metres between two points or entities, along the ground.",
    params: fromAndTo,
    returns: "number",
    call: (_, from, to) => vectorLength(to.x - from.x, to.y - from.y),
  }),
  defineFunction({
    name: "bearing",
    help: "The direction from one point or entity to another, in degrees from +x towards +y.",
    params: fromAndTo,
    returns: "number",
    call: (_, from, to) => atan2(to.y - from.y, to.x - from.x) / RADIANS_PER_DEGREE,
  }),
  defineFunction({
    name: "point",
    help: "A point on the ground.",
    params: [
      { name: "x", type: "number" },
      { name: "y", type: "number" },
    ],
    returns: "point",
    call: (_, x, y) => setPoint(result, x, y, 0),
  }),
  defineFunction({
    name: "polar",
    help: "An offset of some metres in a direction, to add to a point.",
    params: [
      { name: "degrees", type: "number" },
      { name: "metres", type: "number" },
    ],
    returns: "point",
    call: (_, degrees, metres) =>
      setPoint(result, cos(degrees * RADIANS_PER_DEGREE) * metres, sin(degrees * RADIANS_PER_DEGREE) * metres, 0),
  }),
  defineFunction({
    name: "exists",
    help: "Whether an entity is something other than none.",
    params: [{ name: "entity", type: "entity", allowNone: true }],
    returns: "boolean",
    call: (_, entity) => entity !== NONE,
  }),
  defineFunction({
    name: "time",
    help: "Seconds of game time since the start.",
    params: [],
    returns: "number",
    call: ({ now }) => now / TICKS_PER_SECOND,
  }),
  numeric("abs", ["value"], "The value without its sign.", (value) => Math.abs(value)),
  numeric("min", ["a", "b"], "The smaller of two numbers.", (a, b) => Math.min(a, b)),
  numeric("max", ["a", "b"], "The larger of two numbers.", (a, b) => Math.max(a, b)),
  numeric("clamp", ["value", "low", "high"], "The value, kept between two bounds.", (value, low, high) =>
    clamp(value, low, high),
  ),
  numeric(
    "lerp",
    ["a", "b", "share"],
    "A blend: a at share 0, and b at share 1.",
    (a, b, share) => a + (b - a) * share,
  ),
  numeric("floor", ["value"], "Rounded down.", (value) => Math.floor(value)),
  numeric("ceil", ["value"], "Rounded up.", (value) => Math.ceil(value)),
  numeric("round", ["value"], "Rounded to the nearest whole number.", (value) => Math.round(value)),
  numeric("sqrt", ["value"], "The square root.", (value) => Math.sqrt(value)),
  numeric("pow", ["base", "exponent"], "The base raised to a power.", (base, exponent) => pow(base, exponent)),
  numeric("sin", ["degrees"], "The sine of an angle.", (degrees) => sin(degrees * RADIANS_PER_DEGREE)),
  numeric("cos", ["degrees"], "The cosine of an angle.", (degrees) => cos(degrees * RADIANS_PER_DEGREE)),
];
