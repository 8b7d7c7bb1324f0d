// Sets a photo's moment up in the scene, so that its picture can be captured from the canvas.
import type { Spot } from "@rehearse/bt-core";
import { type Box, boxOf, isProp, type Level, type Photo, type Subject, standInFor } from "@rehearse/gameplay";
import { BACKDROP } from "../art/color.ts";
import { paintCanvas } from "../art/raster.ts";
import { drawnAt, grown } from "../terrain/polygon.ts";
import { centreOf, type Figure, figureOf } from "../view/figure.ts";
import { decorationPiece, drawPiece, drawShadow, isPieceInSight, type Piece } from "./figures.ts";
import type { Ground } from "./ground.ts";
import { paintDarkRound } from "./outlook.ts";
import { pixelOf, type Sight } from "./sight.ts";
import { drawSigns } from "./signs.ts";

export const PRINT = { width: 560, height: 420 } as const;
const MARGIN_METRES = 0.2;
/** What lies over the floor that the flash does not reach. */
const UNLIT = `${BACKDROP}90`;
/** The picture leaves out this share of the view at its near end, unless something stands there. */
const NEAR_SHARE = 0.3;
/** So that a photo of a wall from close up is no blur of one brick. */
const LEAST_WIDTH_METRES = 4;

type Easel = Pick<Sight, "painter" | "gallery" | "terrain">;

function pieceOf({ gallery }: Easel, subject: Subject): Piece {
  const { actor, look, frame } = subject;
  const thickness = isProp(actor) ? actor.prop.height : undefined;
  return { figure: figureOf(look, subject, gallery), standIn: standInFor(actor), frame, lies: actor.flat, thickness };
}

function boxOfFigure(figure: Figure): Box {
  const { x, y } = centreOf(figure);
  return boxOf([-0.5, 0.5].map((half) => ({ x: x + half * figure.width, y: y + half * figure.height })));
}

/** The view that holds all of a photo. */
export function sightOf(easel: Easel, photo: Photo): Sight {
  const farOf = ({ x, y }: Spot): number => Math.hypot(x - photo.from.x, y - photo.from.y);
  const furthest = Math.max(...photo.outline.map(farOf));
  const boxes = photo.subjects.map((subject) => boxOfFigure(pieceOf(easel, subject).figure));
  const spots = [
    ...photo.outline.filter((point) => farOf(point) >= NEAR_SHARE * furthest).map(drawnAt),
    ...boxes.flatMap(({ left, top, right, bottom }) => [
      { x: left, y: top },
      { x: right, y: bottom },
    ]),
  ];
  const { left, top, right, bottom } = grown(boxOf(spots), MARGIN_METRES);
  const scale = Math.min(PRINT.width / Math.max(right - left, LEAST_WIDTH_METRES), PRINT.height / (bottom - top));
  const origin = {
    x: Math.round((PRINT.width - (left + right) * scale) / 2),
    y: Math.round((PRINT.height - (top + bottom) * scale) / 2),
  };
  const visible = {
    left: -origin.x / scale,
    top: -origin.y / scale,
    right: (PRINT.width - origin.x) / scale,
    bottom: (PRINT.height - origin.y) / scale,
  };
  return { ...easel, scale, density: 1, origin, visible, now: photo.tick, paused: true };
}

/** The dark falls on the floor and on what lies there. What stands is drawn whole if the camera saw it, and else not at all. */
export function drawPhoto(sight: Sight, photo: Photo, ground: Ground, level: Level): void {
  const decorations = photo.decorations.filter(({ look }) => look.visible);
  const pieces = [
    ...decorations.filter(({ text }) => !text).map((decoration) => decorationPiece(sight, decoration)),
    ...photo.subjects.filter(({ look }) => look.visible).map((subject) => pieceOf(sight, subject)),
  ].filter((piece) => isPieceInSight(sight, piece));
  const standing = pieces.filter(({ lies }) => !lies).sort((a, b) => a.figure.place.y - b.figure.place.y);
  ground.draw(sight, ({ name }) => !photo.closedDoors.includes(name));
  for (const piece of pieces) if (piece.lies) drawPiece(sight, piece);
  drawSigns(sight, decorations);
  for (const piece of standing) drawShadow(sight, piece);
  for (const [fan, color] of [
    [photo, UNLIT],
    [photo.backdrop, BACKDROP],
  ] as const) {
    const dark = sight.painter.scrap(PRINT.width, (brush) => paintDarkRound(brush, sight, fan, level, color));
    sight.painter.stamp(dark, { x: 0, y: 0, pivot: { x: 0, y: 0 } });
  }
  for (const piece of standing) drawPiece(sight, piece);
}

/** Where each anomaly is, in shares of the picture. One that is not drawn has the place that it would fill. */
export function marksOf(sight: Sight, { anomalies, subjects }: Photo): Box[] {
  return anomalies
    .flatMap(({ entity }) => subjects.filter((subject) => subject.entity === entity))
    .map((subject) => {
      const { left, top, right, bottom } = boxOfFigure(pieceOf(sight, subject).figure);
      const [from, to] = [pixelOf(sight, { x: left, y: top }), pixelOf(sight, { x: right, y: bottom })];
      return {
        left: from.x / PRINT.width,
        top: from.y / PRINT.height,
        right: to.x / PRINT.width,
        bottom: to.y / PRINT.height,
      };
    });
}

/** It must follow the rendering in the same task, while the drawing buffer still holds it. */
export function capture(canvas: HTMLCanvasElement): HTMLCanvasElement {
  return paintCanvas(PRINT.width, PRINT.height, (brush) => brush.drawImage(canvas, 0, 0));
}
