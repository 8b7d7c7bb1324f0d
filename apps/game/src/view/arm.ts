// Where a jointed arm is drawn. It is worked out afresh for each moment, so it pauses, steps and rewinds with the game.
import { clamp, distance, RADIANS_PER_DEGREE, type Spot } from "@rehearse/bt-core";
import type { ArmView, PropSpot, World } from "@rehearse/gameplay";
import type { Shown } from "./viewport.ts";

const REACHING_TICKS = 8;
/** An empty hand rests this far beyond the body, and its arm is drawn in to this many times the distance. */
const RESTING_METRES = 0.3;
const SLACK = { metres: 0.35, share: 1.08 };

/** Where a point of a prop is drawn: on its top. */
export function drawnSpotOf({ x, y }: Omit<PropSpot, "prop">, { view, figure }: Shown): Spot {
  const [cos, sin] = [Math.cos(figure.rotation), Math.sin(figure.rotation)];
  return { x: figure.anchor.x + x * cos - y * sin, y: figure.anchor.y + x * sin + y * cos - view.actor.prop.height };
}

/**
 * The joints of a chain of equal segments and of some length, from one point exactly to another. They lie on an arc,
 * which bows to the left of the way at a `side` of 1, to the right at -1, and is seen edge-on at 0.
 */
export function chainBetween(from: Spot, to: Spot, segments: number, length: number, side: number): Spot[] {
  const [byX, byY] = [to.x - from.x, to.y - from.y];
  const far = Math.max(Math.hypot(byX, byY), 1e-6);
  const span = (bend: number): number => ((length / segments) * Math.sin((segments * bend) / 2)) / Math.sin(bend / 2);
  let [low, high] = [1e-6, (2 * Math.PI) / segments];
  for (let halving = 0; halving < 30; halving++) {
    const bend = (low + high) / 2;
    if (span(bend) > far) low = bend;
    else high = bend;
  }
  const piece = ((length / segments) * far) / span(low);
  let [ahead, aside] = [0, 0];
  const elbows = Array.from({ length: segments - 1 }, (_, segment) => {
    const angle = ((segments - 1) / 2 - segment) * low;
    ahead += (piece * Math.cos(angle)) / far;
    aside += (side * piece * Math.sin(angle)) / far;
    return { x: from.x + byX * ahead + byY * aside, y: from.y + byY * ahead - byX * aside };
  });
  return [from, ...elbows, to];
}

function handOf({ holds, since, letGoAt }: ArmView, owner: Shown, all: readonly Shown[], now: number): Spot {
  const { ground } = owner.figure;
  const { radius, arm } = owner.view.actor;
  const radians = owner.view.heading * RADIANS_PER_DEGREE;
  const out = radius + RESTING_METRES;
  const rest = { x: ground.x + Math.cos(radians) * out, y: ground.y + Math.sin(radians) * out - 0.8 * arm.shoulder };
  const prop = holds && all.find(({ view }) => view.entity === holds.prop);
  const far =
    holds && prop ? drawnSpotOf(holds, prop) : { x: ground.x + letGoAt.x, y: ground.y + letGoAt.y - letGoAt.z };
  const progress = Math.min(1, Math.max(0, now - since) / REACHING_TICKS);
  const share = prop ? progress * (2 - progress) : 1 - progress * (2 - progress);
  return { x: rest.x + (far.x - rest.x) * share, y: rest.y + (far.y - rest.y) * share };
}

/** From the shoulder to the hand, at a moment in ticks. It telescopes, and its elbows hang down. */
export function armPose(world: World, owner: Shown, all: readonly Shown[], now: number): Spot[] {
  const { segments, shoulder: height } = owner.view.actor.arm;
  if (segments === 0) return [];
  const shoulder = { x: owner.figure.anchor.x, y: owner.figure.anchor.y - height };
  const hand = handOf(world.arm(owner.view.entity), owner, all, now);
  const far = distance(shoulder, hand);
  const side = clamp((3 * (shoulder.x - hand.x)) / (far || 1), -1, 1);
  return chainBetween(shoulder, hand, segments, far * SLACK.share + SLACK.metres / Math.max(1, far), side);
}
