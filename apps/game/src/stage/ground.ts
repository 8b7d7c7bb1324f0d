import type { Floor, Level } from "@rehearse/gameplay";
import type { Picture } from "../art/picture.ts";
import { type Area, type Brush, drawPicture, LONGEST_SIDE, paintCanvas } from "../art/raster.ts";
import type { Sight } from "./sight.ts";

/** The ground is baked in squares of this many pixels as they come into view, so a level may be of any size. */
const CHUNK = 512;

const WALL_SHADOW_METRES = 0.45;

interface Surface {
  readonly area: Area;
  /** Undefined while its picture loads, so that no plain colour flashes up first. */
  readonly color: string | undefined;
  readonly picture: Picture | undefined;
  /** In pixels. */
  readonly tile: number;
}

function surfaceOf({ gallery, scale }: Sight, { x, y, width, height, color, image, tile }: Floor): Surface {
  const picture = image ? gallery.picture(image) : undefined;
  const left = Math.round(x * scale);
  const top = Math.round(y * scale);
  return {
    area: {
      x: left,
      y: top,
      width: Math.round((x + width) * scale) - left,
      height: Math.round((y + height) * scale) - top,
    },
    color: picture === "loading" ? undefined : color,
    picture: picture === "loading" ? undefined : picture,
    tile: tile * scale,
  };
}

function patternOf(brush: Brush, picture: Picture, { area, tile }: Surface): CanvasPattern {
  const tileHeight = (tile * picture.height) / picture.width;
  const whole = (side: number): number => Math.min(Math.ceil(side), LONGEST_SIDE / 2);
  const size = { x: 0, y: 0, width: whole(tile), height: whole(tileHeight) };
  const canvas = paintCanvas(size.width, size.height, (tileBrush) => drawPicture(tileBrush, picture, size));
  const pattern = brush.createPattern(canvas, "repeat") as CanvasPattern;
  pattern.setTransform({ a: tile / size.width, d: tileHeight / size.height, e: area.x, f: area.y });
  return pattern;
}

function paintSurface(brush: Brush, surface: Surface): void {
  const { area, picture, color, tile } = surface;
  if (picture && tile === 0) {
    drawPicture(brush, picture, area);
    return;
  }
  brush.fillStyle = picture ? patternOf(brush, picture, surface) : (color ?? "transparent");
  brush.fillRect(area.x, area.y, area.width, area.height);
}

function paintWallShadow(brush: Brush, { x, y, width, height }: Area, length: number): void {
  const fade = brush.createLinearGradient(0, y + height, 0, y + height + length);
  fade.addColorStop(0, "#05031066");
  fade.addColorStop(1, "#05031000");
  brush.fillStyle = fade;
  brush.fillRect(x, y + height, width, length);
}

/** A wall of plain colour gets a darker front, which is what makes it stand up from the floor. */
function paintWallFront(brush: Brush, { x, y, width, height }: Area, length: number): void {
  const front = Math.round(Math.min(length, height / 2));
  brush.fillStyle = "#05031048";
  brush.fillRect(x, y + height - front, width, front);
}

function touches({ area }: Surface, chunk: Area, margin: number): boolean {
  return (
    area.x < chunk.x + chunk.width &&
    area.x + area.width > chunk.x &&
    area.y < chunk.y + chunk.height &&
    area.y + area.height + margin > chunk.y
  );
}

/** Draws a level's colour, floors and walls. */
export class Ground {
  private floors: readonly Surface[] = [];
  private walls: readonly Surface[] = [];
  private readFrom: readonly unknown[] = [];
  private description = "";
  private edition = 0;

  draw(sight: Sight, level: Level): void {
    this.read(sight, level);
    const { painter, scale, origin, visible } = sight;
    const width = Math.round(level.width * scale);
    const height = Math.round(level.height * scale);
    const first = (metres: number): number => Math.max(0, Math.floor((metres * scale) / CHUNK)) * CHUNK;
    for (let y = first(visible.top); y < Math.min(height, visible.bottom * scale); y += CHUNK) {
      for (let x = first(visible.left); x < Math.min(width, visible.right * scale); x += CHUNK) {
        const chunk = { x, y, width: Math.min(CHUNK, width - x), height: Math.min(CHUNK, height - y) };
        const baked = painter.texture(`ground ${this.edition} ${x} ${y}`, () => ({
          canvas: this.bake(chunk, level.color, WALL_SHADOW_METRES * scale),
        }));
        painter.stamp(baked, { x: origin.x + x, y: origin.y + y, pivot: { x: 0, y: 0 } });
      }
    }
  }

  /** Every reload makes a new level object, so the baked ground is kept unless it would come out differently. */
  private read(sight: Sight, level: Level): void {
    const sources = [level, sight.scale, sight.gallery.revision];
    if (sources.every((source, index) => source === this.readFrom[index])) return;
    this.readFrom = sources;
    this.floors = level.floors.map((floor) => surfaceOf(sight, floor));
    this.walls = level.walls.filter(({ visible }) => visible).map((wall) => surfaceOf(sight, wall));
    const description = JSON.stringify([level.width, level.height, level.color, sight.scale, this.floors, this.walls]);
    if (description !== this.description) this.edition++;
    this.description = description;
  }

  private bake(chunk: Area, color: string, shadow: number): HTMLCanvasElement {
    const walls = this.walls.filter((wall) => touches(wall, chunk, shadow));
    return paintCanvas(chunk.width, chunk.height, (brush) => {
      brush.fillStyle = color;
      brush.fillRect(0, 0, chunk.width, chunk.height);
      brush.translate(-chunk.x, -chunk.y);
      for (const floor of this.floors) if (touches(floor, chunk, 0)) paintSurface(brush, floor);
      for (const { area } of walls) paintWallShadow(brush, area, shadow);
      for (const wall of walls) {
        paintSurface(brush, wall);
        if (!wall.picture) paintWallFront(brush, wall.area, shadow);
      }
    });
  }
}
