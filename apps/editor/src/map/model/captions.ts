import type { Size, Spot } from "@rehearse/bt-core";
import { type Box, boxOf } from "@rehearse/gameplay";
import { type Camera, toScreen } from "../../ui/plane-camera.ts";
import { outlineOf, overlap, shortNumber } from "./geometry.ts";
import { LAYER, type Thing } from "./things.ts";

/** In pixels. The spot is the middle of its baseline. */
export interface Caption extends Spot {
  readonly thing: Thing;
  readonly text: string;
}

const LETTER = { width: 6, height: 12 } as const;

/** A wall or a door that is lower than this on the screen has its caption above it. */
const ROOMY = 28;

export function elevationInWords(z: number): string {
  return `${z > 0 ? "▲" : "▼"} ${shortNumber(Math.abs(z))} m`;
}

function textOf({ caption, kind, pose, slope }: Thing): string {
  if (slope)
    return `${[pose.z, slope.toZ]
      .sort((a, b) => a - b)
      .map(shortNumber)
      .join(" to ")} m`;
  return [caption, kind.shape === "spot" && pose.z !== 0 && elevationInWords(pose.z)].filter(Boolean).join(" ");
}

function spotFor({ kind, pose, body, layer, slope }: Thing, camera: Camera, width: number): Spot {
  const box = boxOf(outlineOf(body).map((corner) => toScreen(camera, corner)));
  const { x, y } = toScreen(camera, pose);
  if (kind.shape === "line") return { x, y: y - 11 };
  if (kind.shape === "spot") return { x, y: Math.min(box.top - 4, y - 11) };
  if (box.bottom - box.top < ROOMY) return { x, y: box.top - 5 };
  if (slope || layer === LAYER.wall || pose.angle !== 0) return { x, y: slope ? y - 7 : y + 4 };
  return { x: box.left + 5 + width / 2, y: layer === LAYER.floor ? box.bottom - 6 : box.top + 14 };
}

/** As many captions as fit without hiding each other. Earlier things come first, and count those on the same point. */
export function layOutCaptions(things: readonly Thing[], camera: Camera, pane: Size): Caption[] {
  const piles = new Map<string, Thing[]>();
  for (const thing of things.filter(textOf)) {
    const where = thing.pin ? `${thing.pose.x} ${thing.pose.y}` : `${thing.id} ${piles.size}`;
    piles.set(where, [...(piles.get(where) ?? []), thing]);
  }
  const taken: Box[] = [];
  return [...piles.values()].flatMap(([thing, ...others]) => {
    if (!thing) return [];
    const text = textOf(thing) + (others.length > 0 ? ` +${others.length}` : "");
    const half = (text.length * LETTER.width) / 2;
    const { x: wanted, y } = spotFor(thing, camera, 2 * half);
    const x = Math.max(half + 4, Math.min(pane.width - half - 4, wanted));
    const box = { left: x - half, right: x + half, top: y - LETTER.height + 2, bottom: y + 2 };
    if (box.bottom < 0 || box.top > pane.height || taken.some((other) => overlap(box, other))) return [];
    taken.push(box);
    return { thing, text, x, y };
  });
}
