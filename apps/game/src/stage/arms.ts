import type { Spot } from "@rehearse/bt-core";
import { OUTLINE, type World } from "@rehearse/gameplay";
import { blend, DARK } from "../art/color.ts";
import { drawnSpotOf } from "../view/arm.ts";
import type { Shown } from "../view/viewport.ts";
import { pixelOf, type Sight } from "./sight.ts";

/** In widths of the body. The arm tapers from the one to the other. */
const THICKNESS = { shoulder: 0.2, wrist: 0.13 };
const AIM_COLOR = "#ffd75e";

function drawBar({ painter }: Sight, from: Spot, to: Spot, height: number, color: string): void {
  const [x, y] = [to.x - from.x, to.y - from.y];
  painter.shape("bar", color, {
    ...from,
    width: Math.max(1, Math.hypot(x, y)),
    height,
    pivot: { x: 0, y: 0.5 },
    rotation: Math.atan2(y, x),
  });
}

export function drawArm(sight: Sight, { view }: Shown, pose: readonly Spot[], isClosed: boolean): void {
  const { painter, scale } = sight;
  const { color } = view.actor.arm;
  const joints = pose.map((joint) => pixelOf(sight, joint));
  const [wrist, hand] = joints.slice(-2) as [Spot, Spot];
  const thickness = (joint: number): number =>
    2 *
    view.radius *
    scale *
    (THICKNESS.shoulder + ((THICKNESS.wrist - THICKNESS.shoulder) * joint) / (joints.length - 1));
  const edge = Math.max(2, 0.08 * scale);
  for (const [index, from] of joints.slice(0, -1).entries()) {
    const to = joints[index + 1] as Spot;
    drawBar(sight, from, to, thickness(index) + edge, OUTLINE.color);
    drawBar(sight, from, to, thickness(index), color);
    painter.shape("disc", OUTLINE.color, { ...from, width: 1.3 * thickness(index) + edge });
    painter.shape("disc", blend(color, DARK, 0.3), { ...from, width: 1.3 * thickness(index) });
  }
  const rotation = Math.atan2(hand.y - wrist.y, hand.x - wrist.x);
  const width = 3.4 * thickness(joints.length - 1);
  painter.shape("claw", color, {
    ...hand,
    width,
    height: width * (isClosed ? 0.8 : 1.15),
    rotation,
    pivot: { x: 0.4, y: 0.5 },
  });
}

/** Marks the very point at which the player would take hold. */
export function drawAim(sight: Sight, spot: World["aimedSpot"], all: readonly Shown[]): void {
  const prop = all.find(({ view }) => view.entity === spot?.prop);
  if (!spot || !prop) return;
  const at = pixelOf(sight, drawnSpotOf(spot, prop));
  const width = Math.max(10 * sight.density, 0.34 * sight.scale);
  sight.painter.shape("disc", OUTLINE.color, { ...at, width });
  sight.painter.shape("disc", AIM_COLOR, { ...at, width: 0.65 * width });
}
