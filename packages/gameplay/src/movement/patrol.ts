import { definersFor, field, type ParamsOf, type Point, remember, Status, toTicks } from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import { approach, claiming, go, metres, NO_WAY, release, sketchLine, sketchPath, speed } from "./going.ts";
import type { MovementHost } from "./motion.ts";

const params = {
  markers: field.list(field.text({ vocabulary: "marker" }), { help: "The level's markers to visit, in order." }),
  points: field.list(field.point(), { help: "Points to visit, after the markers." }),
  order: field.choice(["round and round", "back and forth", "once"], { help: "What it does after the last stop." }),
  pause: field.duration({ slider: [0, 5], help: "How long it stands at each stop." }),
  speed,
  stopAt: field.number({
    ...metres,
    default: 0.2,
    slider: [0, 3],
    label: "Stop distance",
    help: "How near to a stop is near enough.",
  }),
};

type Route = Pick<ParamsOf<typeof params>, "markers" | "points" | "order">;

function countStops({ markers, points }: Route): number {
  return markers.length + points.length;
}

/** How many legs there are before the patrol repeats itself. */
function countLegs(route: Route): number {
  const stops = countStops(route);
  return route.order === "back and forth" && stops > 1 ? 2 * stops - 2 : stops;
}

function stopOfLeg(route: Route, leg: number): number {
  const legs = countLegs(route);
  return leg % legs < countStops(route) ? leg % legs : legs - (leg % legs);
}

function pointOf({ navigation }: MovementHost, { markers, points }: Route, stop: number): Readonly<Point> | undefined {
  const marker = markers[stop];
  return marker === undefined ? points[stop - markers.length] : navigation.terrain.markers.get(marker);
}

export const patrol = definersFor<MovementHost>().defineAction({
  type: "patrol",
  group: "Movement",
  help: "Walks from stop to stop, and after an interruption goes on where it left off. It skips a stop that it cannot reach, and fails if it can reach none.",
  label: "Patrol {order}",
  keywords: ["route", "waypoints", "guard", "round", "markers", "walk"],
  params,
  memory: {
    ...claiming,
    leg: remember.number({ lifetime: "agent" }),
    pausedUntil: remember.number(),
    /** The stop that it last skipped, counted from 1, until it has been there. */
    skipped: remember.number(),
  },
  tick(context) {
    const { host, self, now, params, memory } = context;
    const legs = countLegs(params);
    if (legs === 0) return context.fail("it has no markers and no points");
    let skips = 0;
    for (let tries = 0; tries <= legs && skips < legs; tries++) {
      if (now < memory.pausedUntil) break;
      if (memory.leg >= legs) {
        memory.leg = 0;
        if (params.order === "once") return Status.Success;
      }
      const stop = stopOfLeg(params, memory.leg);
      const point = pointOf(host, params, stop);
      if (point && host.navigation.canReach(slotFor(self), point)) {
        const status = approach(context, point, params.stopAt);
        if (status !== Status.Success) return status;
        memory.pausedUntil = now + toTicks(params.pause);
        if (memory.skipped === stop + 1) memory.skipped = 0;
      } else {
        memory.skipped = stop + 1;
        skips++;
      }
      memory.leg++;
    }
    if (skips < legs) return go(context, 0, 0);
    memory.leg = 0;
    return context.fail("no way leads to any of its stops");
  },
  end: release,
  readout({ host, params, memory }) {
    if (memory.skipped === 0) return undefined;
    const stop = memory.skipped - 1;
    const reason = pointOf(host, params, stop) ? NO_WAY : "the level has no such marker";
    return `Skipped ${params.markers[stop] ?? `stop ${stop + 1}`}: ${reason}`;
  },
  sketch(context, pen) {
    const { host, params, memory } = context;
    const stops = Array.from({ length: countStops(params) }, (_, stop) => pointOf(host, params, stop) ?? []).flat();
    sketchLine(pen, params.order === "round and round" ? [...stops, ...stops.slice(0, 1)] : stops, true);
    for (const at of stops)
      pen.draw({ shape: host.navigation.canReach(slotFor(context.self), at) ? "dot" : "cross", at });
    const next = pointOf(host, params, stopOfLeg(params, memory.leg));
    if (next) sketchPath(context, memory.skipped === 0 ? pen : { ...pen, say() {} }, next);
  },
});
