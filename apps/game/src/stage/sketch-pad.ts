// Draws what the selected agent's nodes sketch, hit shapes and the viewfinder on a canvas of its own:
// WebGL in software has no smooth lines.
import { clamp, distance, RADIANS_PER_DEGREE, type Spot } from "@rehearse/bt-core";
import { DARK } from "../art/color.ts";
import type { Brush } from "../art/raster.ts";
import type { ShownStrike } from "../run/strikes.ts";
import type { Stroke } from "../session/sketch.ts";
import { pixelOf, type Sight } from "./sight.ts";
import { paintStrike } from "./zones.ts";

/** In CSS pixels, whatever the zoom. */
const WIDTHS: Readonly<Record<Stroke["shape"], number>> = {
  circle: 1.25,
  line: 1.5,
  turn: 2,
  cross: 2,
  dot: 1,
  arrow: 2.25,
};
const BACK_TO_FRONT = Object.keys(WIDTHS);
const HEAD = 8;
const DOT = 2.75;
const CROSS = 3.5;
const CASING = 1;
const FAINT_ALPHA = 0.8;

/** The white arrow that starts where coloured ones do. It is bolder and lies under them, to show round one that it equals. */
function sumOf(strokes: readonly Stroke[]): Stroke | undefined {
  const arrows = strokes.filter(({ shape }) => shape === "arrow");
  const hasParts = ({ from, color }: Stroke): boolean =>
    arrows.some((part) => part.color !== color && part.from.x === from.x && part.from.y === from.y);
  return arrows.findLast((arrow) => arrow.color === "#ffffff" && hasParts(arrow));
}

interface Outline {
  readonly line: Path2D;
  readonly solid: Path2D;
}

function addHead(solid: Path2D, tip: Spot, angle: number, size: number): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corner = (back: number, aside: number): void =>
    solid.lineTo(tip.x - size * (back * cos + aside * sin), tip.y - size * (back * sin - aside * cos));
  solid.moveTo(tip.x, tip.y);
  corner(1, 0.48);
  corner(0.78, 0);
  corner(1, -0.48);
  solid.closePath();
}

function outlineOf(sight: Sight, stroke: Stroke, unit: number): Outline {
  const [line, solid] = [new Path2D(), new Path2D()];
  const [{ x, y }, tip] = [pixelOf(sight, stroke.from), pixelOf(sight, stroke.to)];
  const radius = Math.max(0, stroke.radius * sight.scale);
  const fullHead = HEAD * unit * (stroke.faint ? 0.8 : 1);
  if (stroke.shape === "circle") line.arc(x, y, radius, 0, 2 * Math.PI);
  if (stroke.shape === "dot") solid.arc(x, y, DOT * unit, 0, 2 * Math.PI);
  if (stroke.shape === "cross") {
    for (const down of [CROSS * unit, -CROSS * unit]) {
      line.moveTo(x - CROSS * unit, y - down);
      line.lineTo(x + CROSS * unit, y + down);
    }
  }
  const length = Math.hypot(tip.x - x, tip.y - y);
  if ((stroke.shape === "line" || stroke.shape === "arrow") && length > 0.5) {
    const head = stroke.shape === "arrow" ? Math.min(fullHead, length) : 0;
    const shaft = 1 - (0.7 * head) / length;
    line.moveTo(x, y);
    line.lineTo(x + (tip.x - x) * shaft, y + (tip.y - y) * shaft);
    if (head > 0) addHead(solid, tip, Math.atan2(tip.y - y, tip.x - x), head);
  }
  if (stroke.shape === "turn" && radius > 0 && stroke.by !== 0) {
    const [start, sweep] = [stroke.start * RADIANS_PER_DEGREE, stroke.by * RADIANS_PER_DEGREE];
    const head = Math.min(0.85 * fullHead, Math.abs(sweep) * radius, radius);
    const neck = start + sweep - (Math.sign(sweep) * 0.7 * head) / radius;
    const end = { x: x + radius * Math.cos(start + sweep), y: y + radius * Math.sin(start + sweep) };
    line.arc(x, y, radius, start, neck, sweep < 0);
    addHead(solid, end, Math.atan2(end.y - y - radius * Math.sin(neck), end.x - x - radius * Math.cos(neck)), head);
  }
  return { line, solid };
}

/** A dark casing sets each stroke off from a pale floor, and from those that it crosses. */
function paint(brush: Brush, { line, solid }: Outline, { shape, color, faint }: Stroke, unit: number): void {
  const width = WIDTHS[shape] * unit * (faint && shape !== "circle" ? 0.75 : 1);
  const dashes = faint && shape !== "cross" ? [3 * unit, 4 * unit] : [];
  const pass = (style: string, casing: number, alpha: number): void => {
    Object.assign(brush, { strokeStyle: style, fillStyle: style, globalAlpha: alpha * (faint ? FAINT_ALPHA : 1) });
    brush.setLineDash(dashes);
    brush.lineWidth = width + 2 * casing;
    brush.stroke(line);
    brush.setLineDash([]);
    brush.fill(solid);
    brush.lineWidth = 2 * casing;
    if (casing > 0) brush.stroke(solid);
  };
  pass(DARK, CASING * unit, faint ? 0.25 : 0.75);
  pass(color, 0, 1);
}

function lengthOf({ from, to }: Stroke): number {
  return distance(from, to);
}

export class SketchPad {
  private readonly canvas = Object.assign(document.createElement("canvas"), { className: "sketch" });

  constructor(private readonly parent: HTMLElement) {}

  /** While there is nothing to draw, the canvas is off the page and costs nothing. */
  clear(): void {
    this.canvas.remove();
  }

  /** Puts a blank canvas on the page. */
  open(width: number, height: number): Brush {
    const { canvas } = this;
    if (!canvas.isConnected) this.parent.append(canvas);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const brush = canvas.getContext("2d") as Brush;
    brush.clearRect(0, 0, width, height);
    Object.assign(brush, { lineCap: "round", lineJoin: "round" });
    return brush;
  }

  /** Short arrows lie on long ones, so that two which point one way can both be seen. */
  draw(brush: Brush, sight: Sight, strokes: readonly Stroke[], strikes: readonly ShownStrike[]): void {
    for (const strike of strikes) paintStrike(brush, sight, strike);
    const unit = sight.density * clamp(sight.scale / sight.density / 36, 1, 1.35);
    const sum = sumOf(strokes);
    const rank = (stroke: Stroke): number =>
      (stroke.faint ? 0 : 10) + BACK_TO_FRONT.indexOf(stroke.shape) - Number(stroke === sum) / 2;
    for (const stroke of strokes.toSorted((a, b) => rank(a) - rank(b) || lengthOf(b) - lengthOf(a))) {
      const size = stroke === sum ? 1.45 * unit : unit;
      paint(brush, outlineOf(sight, stroke, size), stroke, size);
    }
  }
}
