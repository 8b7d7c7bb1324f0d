// Turns inputs into a scenario's `recorded`, and back.

import { type Json, type JsonObject, NONE, objectOr, quote, toValue, type Value } from "@rehearse/bt-core";
import type { Report } from "../items/index.ts";
import type { Scenario } from "../scenario/index.ts";
import type { Input } from "./inputs.ts";

type Recorded = Scenario["recorded"];

/** All that reaches a run at one moment: first what is done between two ticks, and then the inputs of the next. */
export interface Moment {
  readonly changes: readonly Input[];
  readonly inputs: readonly Input[];
}

const BETWEEN_TICKS = ["drop", "place", "goOn", "write", "send"];

/** A line that is no sample is left as its text. */
function samplesOf(text: unknown): (number[] | string)[] {
  const lines = typeof text === "string" ? text.split("\n").map((line) => line.trim()) : [];
  return lines.filter(Boolean).map((line) => {
    const numbers = line.split(/[\s,]+/).map(Number);
    const isSample = numbers.length >= 3 && numbers.length <= 4 && numbers.every(Number.isFinite);
    return isSample && Number.isInteger(numbers[0]) && (numbers[0] as number) >= 0 ? numbers : line;
  });
}

function inputOf({
  type,
  action,
  gesture,
  actor,
  onItem,
  entity,
  point,
  append,
  name,
  value,
}: Recorded["deeds"][number]): Input {
  const place = toValue("point", point) as { x: number; y: number; z: number };
  switch (type) {
    case "press":
    case "release":
      return { type, action };
    case "gesture":
      return {
        type,
        gesture,
        append,
        ...(point !== undefined && place),
        ...(actor && { item: actor }),
        ...(onItem && { onItem }),
        ...(entity !== NONE && { target: entity }),
      };
    case "drop":
      return { type, actor, ...place };
    case "place":
      return { type, entity, ...place };
    case "write":
      return { type, entity, key: name, value: Array.isArray(value) ? toValue("point", value) : (value as Value) };
    case "send":
      return { type, entity, event: name };
    default:
      return { type };
  }
}

const known = new WeakMap<Recorded, ReadonlyMap<number, Moment>>();

/** By tick. Within one, motions come before deeds, as they do from the devices. */
export function momentsOf(recorded: Recorded): ReadonlyMap<number, Moment> {
  const cached = known.get(recorded);
  if (cached) return cached;
  const moments = new Map<number, { changes: Input[]; inputs: Input[] }>();
  const add = (tick: number, input: Input): void => {
    const moment = moments.get(tick) ?? { changes: [], inputs: [] };
    moment[BETWEEN_TICKS.includes(input.type) ? "changes" : "inputs"].push(input);
    moments.set(tick, moment);
  };
  for (const { type, action, samples } of recorded.motions) {
    for (const [tick = 0, x = 0, y = 0, z] of samplesOf(samples).filter((sample) => typeof sample !== "string"))
      add(tick, { type, action, x, y, z });
  }
  for (const deed of recorded.deeds) add(deed.tick, inputOf(deed));
  known.set(recorded, moments);
  return moments;
}

function written({ x, y, z }: { readonly x?: number; readonly y?: number; readonly z?: number }): Json | undefined {
  return x === undefined || y === undefined ? undefined : z ? [x, y, z] : [x, y];
}

function deedOf(input: Input): JsonObject {
  switch (input.type) {
    case "gesture": {
      const { gesture, item, onItem, target, append } = input;
      return { gesture, actor: item, onItem, entity: target, point: written(input), append: append || undefined };
    }
    case "drop":
      return { actor: input.actor, point: written(input) };
    case "place":
      return { entity: input.entity, point: written(input) };
    case "write":
      return {
        entity: input.entity,
        name: input.key,
        value: typeof input.value === "object" ? written(input.value) : input.value,
      };
    case "send":
      return { entity: input.entity, name: input.event };
    default:
      return { action: "action" in input ? input.action : undefined };
  }
}

/** Moments as a document writes them. Several for one tick keep their order. */
export function toRecorded(moments: readonly (readonly [tick: number, moment: Moment])[]): JsonObject {
  const motions = new Map<string, { type: string; action: string; lines: string[] }>();
  const deeds: JsonObject[] = [];
  for (const [tick, { changes, inputs }] of moments.toSorted(([a], [b]) => a - b)) {
    for (const input of [...changes, ...inputs]) {
      const { type } = input;
      if (input.type !== "move" && input.type !== "aim") {
        deeds.push(
          Object.fromEntries(
            Object.entries({ tick, type, ...deedOf(input) }).filter(([, value]) => value !== undefined),
          ),
        );
        continue;
      }
      const motion = motions.get(`${type} ${input.action}`) ?? { type, action: input.action, lines: [] };
      motion.lines.push([tick, ...(written(input) as number[])].join(" "));
      motions.set(`${type} ${input.action}`, motion);
    }
  }
  const tracks = [...motions.values()].map(({ type, action, lines }) => ({ type, action, samples: lines.join("\n") }));
  return { ...(tracks.length > 0 && { motions: tracks }), ...(deeds.length > 0 && { deeds }) };
}

export function checkRecorded({ motions, deeds }: Recorded, report: Report): void {
  for (const [index, { samples }] of motions.entries()) {
    const line = samplesOf(samples).find((sample) => typeof sample === "string");
    if (line !== undefined)
      report(
        ["recorded", "motions", index, "samples"],
        `has the line ${quote(line)}. Write a whole tick, x and y, as in "120 1 0".`,
      );
  }
  for (const [index, deed] of deeds.entries()) {
    for (const name of ["point", "value"] as const)
      if ("expr" in objectOr(deed[name]))
        report(
          ["recorded", "deeds", index, name],
          "is an expression, which a recording cannot hold. Write a plain value.",
        );
  }
}
