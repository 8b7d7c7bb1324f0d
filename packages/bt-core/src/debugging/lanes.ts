// What an agent did over a stretch of time, as bars. A node that begins and ends within a tick has one only if its
// result differs from its last, or if it acts after a pause: a timeline shows changes, and not every repeated check.

import type { Status } from "../basics/status.ts";
import type { Entity } from "../basics/values.ts";
import { splitKey } from "../documents/document.ts";
import { isStateType } from "../machines/parts.ts";
import type { Host } from "../nodes/host.ts";
import type { Project } from "../project/project.ts";
import type { Observer } from "../runtime/observers.ts";
import type { NodePlace } from "../runtime/program.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isTransitionAt, mixesAt, nameAt, nodeAt } from "./wording.ts";

/** "inner" is a node that only runs others. */
export type Lane = "state" | "node" | "command" | "mix" | "inner" | "check";

/** It began in the tick `from`, and ended in the tick `to`. */
export interface Bar extends NodePlace {
  readonly lane: Lane;
  readonly label: string;
  readonly from: number;
  readonly to: number;
  /** It was running when the stretch began. */
  readonly continued: boolean;
  /** "running" if it still is at the end of the stretch. */
  readonly end: Status | "halted";
  readonly reason?: string;
}

/** Equal for the same node through the same calls, whatever has been reloaded in between. */
const keysOfPlaces = new WeakMap<NodePlace, string>();

export function placeKey(place: NodePlace): string {
  const known = keysOfPlaces.get(place);
  if (known !== undefined) return known;
  const key = JSON.stringify([place.document, place.calls, place.node]);
  keysOfPlaces.set(place, key);
  return key;
}

function laneOf(project: Project, place: NodePlace): Lane {
  const { type = "", name, children = [] } = nodeAt(project, place) ?? {};
  const { kind } = splitKey(place.document);
  const isRoot = project.shapeOf(place.document).root === place.node;
  if (isStateType(type)) return isRoot ? "inner" : "state";
  if (kind === "commands") return isRoot || children.length === 0 ? "command" : "inner";
  if (children.length > 0 && (name === undefined || isRoot)) return "inner";
  return mixesAt(project, place) || project.kinds.get(kind)?.calledOnly ? "mix" : "node";
}

/** Watches one agent, and makes bars of what it sees. */
export class BarMaker<H extends Host> implements Observer {
  private readonly done: Bar[] = [];
  private readonly open = new Map<string, Bar>();
  private readonly results = new Map<string, { readonly status: Status; readonly tick: number }>();

  constructor(
    private readonly runtime: Runtime<H>,
    private readonly agent: Entity,
  ) {
    for (const place of runtime.running(agent)) this.begin(place, true);
  }

  private begin(place: NodePlace, continued: boolean): void {
    const { project, now } = this.runtime;
    const lane = laneOf(project, place);
    const isOrder = lane === "command" && project.shapeOf(place.document).root === place.node;
    const label = isOrder ? splitKey(place.document).id : nameAt(project, place).name;
    this.open.set(placeKey(place), { ...place, lane, label, from: now, to: now, continued, end: "running" });
  }

  private finish(place: NodePlace, end: Bar["end"], reason?: string): void {
    const { project, now } = this.runtime;
    const key = placeKey(place);
    const bar = this.open.get(key);
    const before = this.results.get(key);
    this.open.delete(key);
    if (end !== "halted") this.results.set(key, { status: end, tick: now });
    if (!bar) return;
    const acts = end === "success" && project.nodeTypes.get(nodeAt(project, place)?.type ?? "")?.family === "action";
    const isNews = (before !== undefined && before.status !== end) || (acts && (before?.tick ?? -2) < now - 1);
    const ended = { ...bar, to: now, end, reason };
    if (bar.from < now || bar.continued || bar.lane === "state" || bar.lane === "command") this.done.push(ended);
    else if (isTransitionAt(project, place) || (bar.lane === "node" && isNews))
      this.done.push({ ...ended, lane: "check" });
  }

  started(place: NodePlace): void {
    this.begin(place, false);
  }

  ticked(place: NodePlace, _: Entity, status: Status, reason: string | undefined): void {
    if (status !== "running") this.finish(place, status, reason);
  }

  halted(place: NodePlace): void {
    this.finish(place, "halted");
  }

  /** Forgets the bars that have ended, and keeps what it knows of each node's last result. */
  restart(): void {
    this.done.length = 0;
    this.open.clear();
    for (const place of this.runtime.running(this.agent)) this.begin(place, true);
  }

  /** Ends and begins bars where the state has been replaced, which no observer sees. */
  catchUp(): void {
    const running = new Map(this.runtime.running(this.agent).map((place) => [placeKey(place), place]));
    for (const [key, bar] of this.open) if (!running.has(key)) this.finish(bar, "halted");
    for (const [key, place] of running) if (!this.open.has(key)) this.begin(place, false);
  }

  get bars(): Bar[] {
    return [...this.done, ...[...this.open.values()].map((bar) => ({ ...bar, to: this.runtime.now }))];
  }
}

/** The bars of stretches that follow each other, with those that run on from one into the next made one. */
export function joinBars(stretches: readonly (readonly Bar[])[]): Bar[] {
  const all: Bar[] = [];
  const unfinished = new Map<string, number>();
  for (const bar of stretches.flat()) {
    const key = placeKey(bar);
    const at = unfinished.get(key) ?? -1;
    const earlier = bar.continued && all[at]?.to === bar.from ? all[at] : undefined;
    if (earlier) all[at] = { ...bar, from: earlier.from, continued: earlier.continued };
    else all.push(bar);
    if (bar.end === "running") unfinished.set(key, earlier ? at : all.length - 1);
    else unfinished.delete(key);
  }
  return all;
}
