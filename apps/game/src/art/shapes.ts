// The game's own small drawings. Each is painted in a square of side 100.
import { OUTLINE, oval, SHADING, STAND_IN_ART, type StandIn } from "@rehearse/gameplay";
import { DARK } from "./color.ts";
import { type Brush, LONGEST_SIDE, paintCanvas, type Raster } from "./raster.ts";

function fill(brush: Brush, path: string, style: string | CanvasGradient): void {
  brush.fillStyle = style;
  brush.fill(new Path2D(path));
}

function outlined(brush: Brush, path: string, style: string, width: number): void {
  brush.strokeStyle = OUTLINE.color;
  brush.lineWidth = 2 * width;
  brush.lineJoin = "round";
  brush.stroke(new Path2D(path));
  fill(brush, path, style);
}

function standIn(shape: StandIn["shape"]): (brush: Brush, color: string) => void {
  return (brush, color) => {
    const { x1, y1, x2, y2 } = SHADING.line;
    const light = brush.createLinearGradient(x1, y1, x2, y2);
    for (const [offset, shade] of SHADING.stops) light.addColorStop(offset, shade);
    for (const layer of STAND_IN_ART[shape]) {
      if (!layer.fill) outlined(brush, layer.path, color, OUTLINE.width);
      fill(brush, layer.path, layer.fill ?? light);
    }
  };
}

function ring(brush: Brush, width: number, color: string): void {
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.stroke(new Path2D(oval(50, 50, 45)));
}

const SHAPES = {
  creature: standIn("creature"),
  orb: standIn("orb"),
  block: standIn("block"),
  slab: standIn("slab"),
  drum: standIn("drum"),
  /** Its clear margin smooths its edges when it is turned. */
  bar: (brush: Brush, color: string): void => fill(brush, "M-1 10h102v80H-1z", color),
  claw: (brush: Brush, color: string): void =>
    outlined(brush, "M88 30Q62 0 28 22q-22 28 0 56 34 22 60-8-26 8-40-8-8-12 0-24 14-16 40-8z", color, 7),
  shadow(brush: Brush, color: string): void {
    const soft = brush.createRadialGradient(50, 50, 26, 50, 50, 50);
    soft.addColorStop(0, color);
    soft.addColorStop(1, `${color}00`);
    fill(brush, oval(50, 50, 50), soft);
  },
  disc: (brush: Brush, color: string): void => fill(brush, oval(50, 50, 48), color),
  square: (brush: Brush, color: string): void => fill(brush, "M-1-1h102v102H-1z", color),
  spark: (brush: Brush, color: string): void => fill(brush, "M1 50 78 39q21 11 0 22z", color),
  twinkle: (brush: Brush, color: string): void =>
    fill(brush, "M50 1Q57 43 99 50 57 57 50 99 43 57 1 50 43 43 50 1z", color),
  hoop: (brush: Brush, color: string): void => ring(brush, 4, color),
  ring: (brush: Brush, color: string): void => ring(brush, 9, color),
  pointer: (brush: Brush, color: string): void => outlined(brush, "M14 22h72L50 80z", color, 10),
  star: (brush: Brush, color: string): void =>
    outlined(brush, "m50 10 12 26 28 4-21 19 6 28-25-14-25 14 6-28-21-19 28-4z", color, 8),
};

export type Shape = keyof typeof SHAPES;

export function rasteriseShape(shape: Shape, color: string, size: number): Raster {
  const canvas = paintCanvas(size, size, (brush) => {
    brush.scale(size / 100, size / 100);
    SHAPES[shape](brush, color);
  });
  return { canvas };
}

/** A line of text on a dark plate, `height` pixels high. */
export function rasteriseLabel(text: string, height: number): Raster {
  const font = `600 ${Math.round(height * 0.72)}px system-ui, sans-serif`;
  let width = 0;
  paintCanvas(1, 1, (brush) => {
    brush.font = font;
    width = brush.measureText(text).width + height / 2;
  });
  const canvas = paintCanvas(width, height, (brush) => {
    brush.fillStyle = "#0d0b1ccc";
    brush.roundRect(0, 0, width, height, height / 4);
    brush.fill();
    Object.assign(brush, { font, fillStyle: "#ffffff", textAlign: "center", textBaseline: "middle" });
    brush.fillText(text, width / 2, height * 0.54);
  });
  return { canvas };
}

/** Lines of text with a dark edge, which can be read on any floor. Each is `height` pixels high. */
export function rasteriseSign(text: string, color: string, height: number): Raster {
  const font = `650 ${height}px system-ui, sans-serif`;
  const lines = text.split("\n");
  const [edge, pitch] = [Math.max(1.5, height / 8), Math.round(height * 1.2)];
  let widest = 0;
  paintCanvas(1, 1, (brush) => {
    brush.font = font;
    widest = Math.max(...lines.map((line) => brush.measureText(line).width));
  });
  const width = Math.min(LONGEST_SIDE, 2 * Math.ceil(widest / 2 + edge));
  const canvas = paintCanvas(width, Math.min(LONGEST_SIDE, lines.length * pitch + 2 * edge), (brush) => {
    Object.assign(brush, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round", lineWidth: 2 * edge });
    Object.assign(brush, { fillStyle: color, strokeStyle: `${DARK}c0` });
    for (const [index, line] of lines.entries()) {
      const y = Math.round(edge + (index + 0.55) * pitch);
      brush.strokeText(line, width / 2, y);
      brush.fillText(line, width / 2, y);
    }
  });
  return { canvas };
}
