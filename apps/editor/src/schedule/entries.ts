// A scenario as things in time. All times are seconds.

import type { JsonPath } from "@rehearse/bt-core";
import { clauseInWords, clausesOf, type Scenario } from "@rehearse/gameplay";

/** A field that a drag changes, and what it holds. */
export interface Grip {
  readonly path: JsonPath;
  readonly seconds: number;
}

export interface Entry {
  readonly path: JsonPath;
  readonly label: string;
  readonly from: number;
  /** Absent for a single moment. */
  readonly to?: number;
  /** It may come later or last longer, as the play goes. */
  readonly isOpen?: boolean;
  /** Moved by a drag of the whole, and of its end. */
  readonly start: readonly Grip[];
  readonly end?: Grip;
}

type Spawner = Scenario["spawners"][number];

export const LISTS = [
  { list: "spawners", title: "Spawners", noun: "a spawner", blank: {} },
  { list: "waves", title: "Waves", noun: "a wave", blank: { spawners: [{}] } },
  { list: "triggers", title: "Triggers", noun: "a trigger", blank: { on: "time", at: 5 } },
  { list: "inputs", title: "Scripted inputs", noun: "a scripted input", blank: {} },
  { list: "expectations", title: "Expectations", noun: "an expectation", blank: {} },
] as const;

export type List = (typeof LISTS)[number]["list"];

/** When its last batch appears, if it has a last. */
function lastOf({ start, end, interval, batch, total }: Spawner): number | undefined {
  const byCount = typeof total === "number" ? start + Math.max(0, Math.ceil(total / batch) - 1) * interval : undefined;
  return end > 0 ? Math.min(end, byCount ?? end) : byCount;
}

function spawnerInWords({ actor, total }: Spawner): string {
  return `${typeof total === "number" ? `${total} × ` : ""}${actor || "…"}`;
}

function grip(path: JsonPath, field: string, seconds: number): Grip {
  return { path: [...path, field], seconds };
}

/** Each wave stands where it would if the one before were over as soon as all of that had appeared. */
function wavesOf({ waves, duration }: Scenario): Entry[] {
  let time = 0;
  return waves.map(({ name, delay, spawners, endsWhen }, index) => {
    const [path, from] = [["waves", index], time + delay];
    time = from + Math.max(0, ...spawners.map((spawner) => lastOf(spawner) ?? duration));
    const label = `${name || `Wave ${index + 1}`}: ${spawners.map(spawnerInWords).join(", ")}`;
    return { path, label, from, to: time, isOpen: endsWhen === "all are gone", start: [grip(path, "delay", delay)] };
  });
}

export function entriesOf(scenario: Scenario, list: List): Entry[] {
  const { duration } = scenario;
  switch (list) {
    case "waves":
      return wavesOf(scenario);
    case "spawners":
      return scenario.spawners.map((spawner, index) => {
        const path = [list, index];
        const [last, end] = [lastOf(spawner), grip(path, "end", spawner.end)];
        const to = last ?? Math.max(duration, spawner.start);
        const start = [grip(path, "start", spawner.start), ...(spawner.end > 0 ? [end] : [])];
        return {
          path,
          label: `${spawnerInWords(spawner)} every ${spawner.interval} s`,
          from: spawner.start,
          to,
          isOpen: last === undefined,
          start,
          end: { ...end, seconds: to },
        };
      });
    case "triggers":
      return scenario.triggers.map(({ name, on, region, event, at, commands }, index) => {
        const cause = {
          time: "At its time",
          enter: `Enter ${region}`,
          leave: `Leave ${region}`,
          event: `On ${event}`,
          condition: "On a condition",
        }[on];
        return {
          path: [list, index],
          label: `${name || cause}: ${commands || "…"}`,
          from: at,
          isOpen: on !== "time",
          start: [grip([list, index], "at", at)],
        };
      });
    case "inputs":
      return scenario.inputs.map(({ action, gesture, at, hold, when, inTurn, spawn }, index) => {
        const path = [list, index];
        const label = [gesture === "none" ? action || "…" : gesture, spawn].filter(Boolean).join(" ");
        return {
          path,
          label,
          from: at,
          to: at + hold,
          isOpen: when !== true || inTurn,
          start: [grip(path, "at", at)],
          end: grip(path, "hold", hold),
        };
      });
    case "expectations":
      return scenario.expectations.map((expectation, index) => {
        const { name, check, from, seconds } = expectation;
        const path = [list, index];
        const label = name || `${check}: ${clausesOf(expectation).map(clauseInWords).join(", then ") || "…"}`;
        const end = grip(path, "seconds", seconds || duration);
        if (check === "at") return { path, label, from: end.seconds, start: [end] };
        return {
          path,
          label,
          from,
          to: Math.max(from, end.seconds),
          isOpen: seconds === 0,
          start: [grip(path, "from", from)],
          end,
        };
      });
  }
}
