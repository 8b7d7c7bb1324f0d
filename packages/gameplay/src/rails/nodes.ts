import { definersFor, type Entity, field, NONE, type NodeDefinition, quote, remember, Status } from "@rehearse/bt-core";
import { assertFinite, slotFor } from "../entities/index.ts";
import { RAIL_BEHAVIOURS, RAIL_ENDINGS, RAIL_NAME, RIDE } from "../level/index.ts";
import { alight, board, boardNearby, noSuchRail } from "./boarding.ts";
import { isRiding, NO_RAIL, RAIL_EVENTS, type RailsHost } from "./rails.ts";
import { arrive } from "./riding.ts";
import { closestSpot, onTrack, pointOnTrack } from "./track.ts";

const { defineAction } = definersFor<RailsHost>();

const rider = field.expression("entity", { default: { expr: "self" }, help: 'Who rides, such as named("…").' });
const rail = field.text({ ...RAIL_NAME, required: true, help: "A rail of the level." });

const NO_RIDER = "the rider is none";

function ridingFault(host: RailsHost, entity: Entity): string | undefined {
  if (entity === NONE) return NO_RIDER;
  return isRiding(host, slotFor(entity)) ? undefined : "the rider is on no rail";
}

const boardRail = defineAction({
  type: "boardRail",
  title: "Board a rail",
  group: "Rails",
  help: "Puts an entity on a rail, at the spot that is closest to it, and succeeds. From then on the rail alone moves it.",
  label: "Board {rail}",
  keywords: ["ride", "get on", "attach", "mount", "spline", "track"],
  events: RAIL_EVENTS,
  params: { rail, direction: RIDE.fields.direction, moving: RIDE.fields.moving, rider },
  tick({ host, params, fail }) {
    if (params.rider === NONE) return fail(NO_RIDER);
    return boardNearby(host, slotFor(params.rider), params) ? Status.Success : fail(noSuchRail(params.rail));
  },
});

const leaveRail = defineAction({
  type: "leaveRail",
  title: "Leave the rail",
  group: "Rails",
  help: "Sets a rider down on the nearest floor, and succeeds. Fails if it is on no rail.",
  keywords: ["get off", "dismount", "detach"],
  params: { rider },
  tick({ host, params, fail }) {
    const fault = ridingFault(host, params.rider);
    if (fault) return fail(fault);
    alight(host, slotFor(params.rider));
    return Status.Success;
  },
});

const controlRider = defineAction({
  type: "controlRider",
  group: "Rails",
  help: "Starts, stops or turns a rider, and succeeds. It ends a journey on which the rider was sent. Fails if it is on no rail.",
  label: "Rider: {action}",
  keywords: ["start", "stop", "go", "reverse", "turn round", "direction", "rail"],
  params: {
    action: field.choice(["go", "stop", "turn round", "go forwards", "go backwards"], {
      help: "Turning round leaves one that stands standing.",
    }),
    rider,
  },
  tick({ host, params: { action, rider }, fail }) {
    const fault = ridingFault(host, rider);
    if (fault) return fail(fault);
    const { direction, moving, finished, goalRail } = host.rails.riders;
    const slot = slotFor(rider);
    goalRail[slot] = NO_RAIL;
    if (action === "turn round") direction[slot] *= -1;
    else [moving[slot], finished[slot]] = [Number(action !== "stop"), 0];
    if (action === "go forwards" || action === "go backwards") direction[slot] = action === "go forwards" ? 1 : -1;
    return Status.Success;
  },
});

const sendAlongRail = defineAction({
  type: "sendAlongRail",
  group: "Rails",
  help: 'Sends a rider to a spot of its own rail or another, where it stops and is sent the event "arrived". It travels the shortest way, over links in either direction. Fails if no links lead there, or if something ends the journey first.',
  label: "Send {rider} along the rail",
  keywords: ["travel", "teleport", "guide", "move", "go to", "spline"],
  params: {
    rider,
    rail: field.text({ ...RAIL_NAME, help: "Where the spot lies. Left out, on the rider's own rail." }),
    to: field.choice(["the end", "the start", "a distance", "the spot closest to a point"], {
      help: "Which spot of that rail.",
    }),
    distance: field.number({ unit: "m", slider: [0, 40], step: 0.1, help: "From the rail's start, for a distance." }),
    point: field.expression("point", {
      default: { expr: "self" },
      help: 'A point or an entity, such as marker("…"), for the closest spot.',
    }),
    by: field.choice(["travel", "teleport"], {
      help: "A teleport needs no links, and also takes one who is on no rail.",
    }),
    wait: field.boolean({
      default: true,
      help: "It runs until the rider is there, and stops the rider if it is halted. Otherwise it succeeds at once.",
    }),
  },
  memory: { rider: remember.entity(), journey: remember.number() },
  tick({ host, params, memory, fail }) {
    const { rails, entities } = host;
    const { network, riders } = rails;
    if (memory.journey > 0) {
      if (!entities.isAlive(memory.rider)) return fail("the rider is gone");
      const slot = slotFor(memory.rider);
      if (riders.arrivedOn[slot] === memory.journey) return Status.Success;
      return riders.journeys[slot] === memory.journey && rails.goalOf(slot)
        ? Status.Running
        : fail("its journey was cut short");
    }
    const { rider, rail: name, to, by } = params;
    const fault = by === "teleport" && name !== "" && rider !== NONE ? undefined : ridingFault(host, rider);
    if (fault) return fail(fault);
    const slot = slotFor(rider);
    const rail = name === "" ? riders.rail[slot] : network.indexOf(name);
    if (rail === undefined) return fail(noSuchRail(name));
    const track = network.track(rail);
    if (to === "the spot closest to a point") assertFinite(params.point);
    const wanted =
      to === "the end"
        ? track.length
        : to === "the start"
          ? 0
          : to === "a distance"
            ? params.distance
            : closestSpot(track, params.point);
    const goal = { rail, distance: onTrack(track, wanted) };
    if (by === "travel" && !network.legTowards(rails.spotOf(slot), goal))
      return fail(`no links lead to ${quote(name)}. Link the rails, or send it by teleport`);
    riders.journeys[slot]++;
    if (by === "teleport") {
      board(host, slot, goal);
      arrive(host, slot);
      return Status.Success;
    }
    [riders.goalRail[slot], riders.goalDistance[slot]] = [goal.rail, goal.distance];
    [riders.moving[slot], riders.finished[slot]] = [1, 0];
    if (!params.wait) return Status.Success;
    [memory.rider, memory.journey] = [rider, riders.journeys[slot]];
    return Status.Running;
  },
  end({ host: { rails, entities }, memory }) {
    const { journeys, goalRail, moving } = rails.riders;
    const slot = slotFor(memory.rider);
    if (entities.isAlive(memory.rider) && journeys[slot] === memory.journey && rails.goalOf(slot))
      [goalRail[slot], moving[slot]] = [NO_RAIL, 0];
  },
  sketch({ host: { rails, entities }, memory }, pen) {
    const slot = slotFor(memory.rider);
    const goal = entities.isAlive(memory.rider) && rails.goalOf(slot);
    if (!goal) return;
    const { x, y, z } = pointOnTrack(rails.network.track(goal.rail), goal.distance);
    pen.draw({ shape: "circle", at: { x, y, z }, radius: entities.actorAt(slot).radius });
    pen.say(`${(rails.network.legTowards(rails.spotOf(slot), goal)?.metres ?? 0).toFixed(1)} m to go`);
  },
});

const setRailBehaviour = defineAction({
  type: "setRailBehaviour",
  group: "Rails",
  help: "Changes what all riders of a rail do, from this tick on, and succeeds.",
  label: "Set {rail} to {behaviour}",
  keywords: ["loop", "reverse", "follow", "path", "mode", "switch"],
  params: {
    rail,
    behaviour: field.choice([...RAIL_BEHAVIOURS, "what the level says"], { help: "In place of the level's." }),
    atEnd: field.choice(RAIL_ENDINGS, { label: "At the end", help: "What follows going to the end." }),
    follows: field.expression("entity", {
      default: { expr: "player()" },
      help: "The actor to follow. It is read once.",
    }),
  },
  tick({ host: { rails }, params, fail }) {
    const { behaviour, atEnd } = params;
    const rail = rails.network.indexOf(params.rail);
    if (rail === undefined) return fail(noSuchRail(params.rail));
    const follows = behaviour === "follow an actor" ? params.follows : NONE;
    rails.setRule(rail, behaviour === "what the level says" ? undefined : { behaviour, atEnd, follows });
    return Status.Success;
  },
});

export const railNodes: readonly NodeDefinition<RailsHost>[] = [
  sendAlongRail,
  controlRider,
  setRailBehaviour,
  boardRail,
  leaveRail,
];
