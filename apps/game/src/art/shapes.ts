// The game's own small drawings. Each is painted in a square of side 100.
import { type Brush, paintCanvas, type Raster } from "./raster.ts";

const INK = "#1b1734";

function fill(brush: Brush, path: string, style: string | CanvasGradient): void {
  brush.fillStyle = style;
  brush.fill(new Path2D(path));
}

function outlined(brush: Brush, path: string, style: string, width: number): void {
  brush.strokeStyle = INK;
  brush.lineWidth = 2 * width;
  brush.lineJoin = "round";
  brush.stroke(new Path2D(path));
  fill(brush, path, style);
}

function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

function lit(brush: Brush, path: string, color: string): void {
  outlined(brush, path, color, 4);
  const light = brush.createLinearGradient(60, 5, 40, 95);
  light.addColorStop(0, "#ffffff66");
  light.addColorStop(0.5, "#ffffff00");
  light.addColorStop(1, "#1b173455");
  fill(brush, path, light);
}

function ring(brush: Brush, width: number, color: string): void {
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.stroke(new Path2D(oval(50, 50, 45)));
}

const SHAPES = {
  /** Stands in for an actor's image. It looks to the right, as images do. */
  creature(brush: Brush, color: string): void {
    for (const x of [34, 64]) lit(brush, oval(x, 86, 11, 8), color);
    lit(brush, "M11 56C11 26 28 8 50 8s39 18 39 48c0 22-16 29-39 29s-39-7-39-29z", color);
    for (const x of [48, 72]) {
      fill(brush, oval(x, 43, 9.5, 11.5), "#ffffff");
      fill(brush, oval(x + 2.5, 44, 5, 6.5), INK);
    }
    fill(brush, "M52 62h17a8.5 8 0 0 1-17 0z", INK);
  },
  /** Stands in for the image of a projectile or a marker. */
  orb(brush: Brush, color: string): void {
    lit(brush, oval(50, 50, 42), color);
    fill(brush, oval(62, 33, 11, 8), "#ffffffaa");
  },
  /** Stands in for a decoration's image. */
  block(brush: Brush, color: string): void {
    lit(brush, "M20 8h60q12 0 12 12v60q0 12-12 12H20Q8 92 8 80V20Q8 8 20 8z", color);
  },
  shadow(brush: Brush, color: string): void {
    const soft = brush.createRadialGradient(50, 50, 26, 50, 50, 50);
    soft.addColorStop(0, color);
    soft.addColorStop(1, `${color}00`);
    fill(brush, oval(50, 50, 50), soft);
  },
  disc: (brush: Brush, color: string): void => fill(brush, oval(50, 50, 48), color),
  square: (brush: Brush, color: string): void => fill(brush, "M-1-1h102v102H-1z", color),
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

const STAND_IN_COLORS = ["#ff9f5a", "#5ac8fa", "#f78fc2", "#8fdc6a", "#ffd45a", "#b79bff", "#4fd8c4", "#ff7b7b"];

/** A colour that depends on the name alone, so that actors without looks can be told apart. */
export function colorFor(name: string): string {
  const sum = [...name].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 65_521, 0);
  return STAND_IN_COLORS[sum % STAND_IN_COLORS.length] as string;
}
