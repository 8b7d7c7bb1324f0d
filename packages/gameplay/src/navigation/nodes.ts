import {
  createPoint,
  definersFor,
  type Feature,
  type FunctionContext,
  field,
  NONE,
  type NodeDefinition,
  type Point,
  quote,
  Status,
  setPoint,
  spell,
  vectorLength,
} from "@rehearse/bt-core";
import { defineProperty, isInCone, type Slot, slotFor } from "../entities/index.ts";
import type { NavigationHost } from "./navigation.ts";
import { explainUnseen } from "./unseen.ts";

const { defineAction, defineCondition, defineFunction } = definersFor<NavigationHost>();

const eye = createPoint();

function pointAt({ entities: { body } }: NavigationHost, slot: Slot): Point {
  return setPoint(eye, body.x[slot], body.y[slot], body.z[slot]);
}

function sees({ host, self }: FunctionContext<NavigationHost>, target: Readonly<Point>): boolean {
  return self !== NONE && host.navigation.canSee(pointAt(host, slotFor(self)), target);
}

function reaches({ host, self }: FunctionContext<NavigationHost>, target: Readonly<Point>): boolean {
  return self !== NONE && host.navigation.canReach(slotFor(self), target);
}

const target = field.expression("point", { default: { expr: "player()" }, help: "A point or an entity." });

const canReach = defineCondition({
  type: "canReach",
  group: "Senses",
  help: "Succeeds if a way leads to a point or an entity, with the doors as they are now. Fails if the target is none.",
  label: "Can reach {target}",
  keywords: ["path", "reachable", "way", "navmesh"],
  params: { target },
  check: (context) => reaches(context, context.params.target),
  explain: ({ params }) => `no way leads to ${spell(params.target)}`,
});

const canSee = defineCondition({
  type: "canSee",
  group: "Senses",
  help: "Succeeds if a point or an entity is in range and in view, with no wall, closed door or floor between. Fails if the target is none.",
  label: "Can see {target}",
  keywords: ["line of sight", "visible", "vision", "view", "spot"],
  params: {
    target,
    range: field.number({ default: 10, min: 0, unit: "m", slider: [0, 30], step: 0.1, help: "From centre to centre." }),
    angle: field.number({
      default: 360,
      min: 0,
      max: 360,
      unit: "°",
      slider: [0, 360],
      step: 5,
      help: "The whole width of its view.",
    }),
  },
  check(context) {
    const { target, range, angle } = context.params;
    const { entities } = context.host;
    const slot = slotFor(context.self);
    const far = vectorLength(target.x - entities.body.x[slot], target.y - entities.body.y[slot]);
    return far <= range && isInCone(entities, slot, target.x, target.y, angle) && sees(context, target);
  },
  explain: ({ host, self, params: { target, range, angle } }) =>
    `the target ${explainUnseen(host.entities, slotFor(self), target, range, angle)}`,
});

function defineDoorAction(type: string, open: boolean, label: string, help: string): NodeDefinition<NavigationHost> {
  return defineAction({
    type,
    group: "Level",
    help,
    label,
    keywords: ["gate", "region", open ? "unlock" : "shut"],
    params: {
      door: field.text({ required: true, vocabulary: "region", help: "A region of the level that is a door." }),
    },
    tick({ host, params: { door }, fail }) {
      if (host.navigation.setOpen(door, open)) return Status.Success;
      host.complain(
        `${quote(door)} cannot be ${open ? "opened" : "closed"}: the level has no region of that name with Door turned on.`,
      );
      return fail(`the level has no door ${quote(door)}`);
    },
  });
}

const REGION = { name: "region", type: "text", vocabulary: "region" } as const;
const TARGET = { name: "target", type: "point" } as const;

function markerOf({ navigation }: NavigationHost, name: string): Readonly<Point> {
  const point = navigation.terrain.markers.get(name);
  if (!point) throw new Error(`The level has no marker ${quote(name)}. Add it, or name another.`);
  return point;
}

export const navigationFeature: Feature<NavigationHost> = {
  nodes: [
    canReach,
    canSee,
    defineDoorAction("openDoor", true, "Open {door}", "Opens a door, however far away, and succeeds."),
    defineDoorAction(
      "closeDoor",
      false,
      "Close {door}",
      "Closes a door, however far away, and succeeds. Whoever stands in it steps out, and all who would pass it find another way.",
    ),
  ],
  functions: [
    defineFunction({
      name: "marker",
      help: "The point of the level's marker of this name.",
      params: [{ name: "name", type: "text", vocabulary: "marker" }],
      returns: "point",
      call: ({ host }, name) => markerOf(host, name),
    }),
    defineFunction({
      name: "inRegion",
      help: "Whether a point or an entity is in the level's region of this name, and not on a floor above or below it.",
      params: [TARGET, REGION],
      returns: "boolean",
      call: ({ host }, point, name) => host.navigation.terrain.isInRegion(name, point),
    }),
    defineFunction({
      name: "isOpen",
      help: "Whether the level's door of this name is open.",
      params: [{ ...REGION, name: "door" }],
      returns: "boolean",
      call: ({ host }, name) => host.navigation.isOpen(name),
    }),
    defineFunction({
      name: "canSee",
      help: "Whether no wall, closed door or floor hides a point or an entity.",
      params: [TARGET],
      returns: "boolean",
      call: sees,
    }),
    defineFunction({
      name: "canReach",
      help: "Whether a way leads to a point or an entity.",
      params: [TARGET],
      returns: "boolean",
      call: reaches,
    }),
    defineProperty(
      "onFloor",
      "boolean",
      "Whether it stands on the navmesh: not in a wall, a closed door or the air.",
      (host: NavigationHost, slot) => host.navigation.isWalkable(pointAt(host, slot)),
    ),
  ],
};
