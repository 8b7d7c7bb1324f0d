import {
  createPoint,
  definersFor,
  field,
  type LeafContext,
  NONE,
  type NodeDefinition,
  type Point,
} from "@rehearse/bt-core";
import { type Slot, slotFor } from "../entities/index.ts";
import { explainUnseen, type NavigationHost } from "../navigation/index.ts";
import { findNearest, type Search } from "./search.ts";

const { defineCondition } = definersFor<NavigationHost>();

const whom = {
  actor: field.document("actor", { help: "Only this actor and those that extend it. Left out, any actor." }),
  side: field.choice(["auto", "enemies", "allies", "anyone"], {
    help: "Only these. Auto means anyone when an actor is given, and otherwise enemies.",
  }),
  inSight: field.boolean({
    label: "Only in sight",
    help: "Walls, closed doors and floors hide whoever is behind them.",
  }),
  store: field.key({ types: ["entity"], label: "Store in", help: "A key that takes the nearest one found, or none." }),
};

const range = field.number({
  default: 5,
  min: 0,
  unit: "m",
  slider: [0, 20],
  step: 0.1,
  help: "From centre to centre.",
});

type Senser = LeafContext<NavigationHost, typeof whom, unknown>;

function sought({ params: { actor, side } }: Senser): Search {
  return { actor, side: side !== "auto" ? side : actor ? "anyone" : "enemies" };
}

/** What keeps the nearest who would do from being found. */
function explainMiss(context: Senser, range?: number, angle?: number): string {
  const { host, self } = context;
  const other = findNearest(host.entities, self, sought(context));
  if (other === NONE) return "there is nobody of that kind";
  const { x, y } = host.entities.body;
  const obstacle = explainUnseen(
    host.entities,
    slotFor(self),
    { x: x[slotFor(other)], y: y[slotFor(other)] },
    range,
    angle,
  );
  return `the nearest, ${host.labelOf?.(other)}, ${obstacle}`;
}

function sense(context: Senser, where: Search): boolean {
  const { host, self, params } = context;
  const { inSight, store } = params;
  const { x, y, z } = host.entities.body;
  const pointOf = (slot: Slot): Point => createPoint(x[slot], y[slot], z[slot]);
  const fits = inSight ? (other: Slot) => host.navigation.canSee(pointOf(slotFor(self)), pointOf(other)) : undefined;
  const found = findNearest(host.entities, self, { ...where, fits, ...sought(context) });
  store?.set(found);
  return found !== NONE;
}

const nearest = defineCondition({
  type: "findNearest",
  group: "Senses",
  help: "Finds the nearest enemy, ally or one of an actor, however far away, and stores it. Fails if there is none.",
  label: "Find nearest as {store}",
  keywords: ["closest", "target", "pick", "search"],
  params: whom,
  check: (context) => sense(context, {}),
  explain: (context) => explainMiss(context),
});

const inRange = defineCondition({
  type: "findInRange",
  group: "Senses",
  help: "Succeeds if an enemy, an ally or one of an actor is within a distance, and stores the nearest.",
  label: "Find within {range}",
  keywords: ["near", "radius", "detect", "hear", "sense"],
  params: { range, ...whom },
  check: (context) => sense(context, { range: context.params.range }),
  explain: (context) => explainMiss(context, context.params.range),
});

const inCone = defineCondition({
  type: "findInCone",
  group: "Senses",
  help: "Succeeds if an enemy, an ally or one of an actor is in a cone ahead, and stores the nearest.",
  label: "Find in a {angle} cone of {range}",
  keywords: ["see", "sight", "vision", "view", "ahead", "sense"],
  params: {
    range,
    angle: field.number({
      default: 90,
      min: 0,
      max: 360,
      unit: "°",
      slider: [0, 360],
      step: 5,
      help: "The cone's whole width.",
    }),
    ...whom,
  },
  check: (context) => sense(context, { range: context.params.range, angle: context.params.angle }),
  explain: (context) => explainMiss(context, context.params.range, context.params.angle),
});

export const senseNodes: readonly NodeDefinition<NavigationHost>[] = [nearest, inRange, inCone];
