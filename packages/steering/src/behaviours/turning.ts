// Behaviours that turn the body and never move it.
import { field, type NodeDefinition, type Status, vectorLength } from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { defineAction, directionOf, drawRay, STEERING, type Steerer, turn, turnTowards } from "../graph/answers.ts";
import { body, STANDING } from "../graph/mix.ts";
import { target } from "./fields.ts";

const common = { usedIn: STEERING, group: "Turning" };

const degrees = { min: 0, max: 180, unit: "°", step: 1 } as const;

const easing = {
  slowAngle: field.number({
    ...degrees,
    default: 30,
    slider: [0, 180],
    label: "Slowing angle",
    help: "It brakes over this last part of a turn.",
  }),
  tolerance: field.number({ ...degrees, default: 0, slider: [0, 45], help: "It stops turning once it is this near." }),
};

function turnTo(context: Steerer<typeof easing>, heading: number): Status {
  return turn(context, turnTowards(heading, context.params.tolerance, context.params.slowAngle));
}

const align = defineAction({
  ...common,
  type: "align",
  help: "Turns the body to an orientation, the short way round. To move the way that neighbours do, use Flock alignment.",
  label: "Align to {heading}",
  keywords: ["alignment", "orientation", "rotate", "angle"],
  params: {
    heading: field.number({
      default: 0,
      unit: "°",
      slider: [-180, 180],
      step: 5,
      help: "From +x towards +y. An expression such as target.heading copies another's.",
    }),
    ...easing,
  },
  tick: (context) => turnTo(context, context.params.heading),
});

const faceTarget = defineAction({
  ...common,
  type: "faceTarget",
  help: "Turns the body towards a target.",
  label: "Face {target}",
  keywords: ["look at", "aim", "watch"],
  params: { target, ...easing },
  tick(context) {
    const { target } = context.params;
    const toX = target.x - body.x;
    const toY = target.y - body.y;
    if (toX === 0 && toY === 0) return context.fail("it stands on the target");
    drawRay(context.pen, toX, toY, true);
    return turnTo(context, directionOf(toX, toY));
  },
});

const lookAhead = defineAction({
  ...common,
  type: "lookAhead",
  title: "Look where you are going",
  help: "Turns the body the way that it moves. While it stands it has no answer.",
  keywords: ["face", "direction", "forward", "velocity", "look ahead"],
  params: easing,
  tick(context) {
    const { velocityX, velocityY, topSpeed } = body;
    if (vectorLength(velocityX, velocityY) <= STANDING * topSpeed) return context.fail("it is standing");
    return turnTo(context, directionOf(velocityX, velocityY));
  },
});

export const turningBehaviours: readonly NodeDefinition<SteeringHost>[] = [align, faceTarget, lookAhead];
