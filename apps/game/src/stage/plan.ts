// The part of the debug view that stands still: the navmesh, walls and regions, all seen through whatever is over them.
import type { Spot } from "@rehearse/bt-core";
import { type Box, bordersOf, boxOf, cornersOf, type NavMesh, polygonsOf, type World } from "@rehearse/gameplay";
import { type Brush, pathOf } from "../art/raster.ts";
import { drawnAt, grown, meet, type Polygon } from "../terrain/polygon.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { drawChunks } from "./chunks.ts";
import type { Sight } from "./sight.ts";

/** Ground of two colours has no way between. */
const ISLAND_COLORS = ["#4fe0b0", "#6fa8ff", "#d6e05a", "#c08cff", "#ff9d9d"];
const BORDER_COLOR = "#d9fff2";
const WALL_COLOR = "#ff8a5c";
const REGION_COLOR = "#ffd75e";

interface Outline {
  readonly spots: readonly Spot[];
  readonly box: Box;
  readonly fill: string;
  readonly stroke: string;
  /** In CSS pixels. */
  readonly width: number;
  readonly dashed?: boolean;
}

function outlinesOf({ navMesh, level }: World): Outline[] {
  const outline = (corners: Polygon, fill: string, stroke: string, width: number): Outline => {
    const spots = corners.map(drawnAt);
    return { spots, box: boxOf(spots), fill, stroke, width };
  };
  return [
    ...polygonsOf(navMesh).map(({ points, island }) => {
      const color = ISLAND_COLORS[island % ISLAND_COLORS.length];
      return outline(points, `${color}24`, `${color}50`, 1);
    }),
    ...bordersOf(navMesh).map((border) => outline(border, "transparent", `${BORDER_COLOR}b0`, 1)),
    ...level.walls.map((wall) => outline(cornersOf(wall), "transparent", WALL_COLOR, 1.5)),
    ...level.regions.map((region) => ({
      ...outline(cornersOf(region), `${REGION_COLOR}1c`, REGION_COLOR, 1.25),
      dashed: true,
    })),
  ];
}

function paint(brush: Brush, { scale, density }: Sight, { spots, fill, stroke, width, dashed }: Outline): void {
  const path = pathOf(spots.map(({ x, y }) => ({ x: x * scale, y: y * scale })));
  Object.assign(brush, { fillStyle: fill, strokeStyle: stroke, lineWidth: width * density, lineJoin: "round" });
  brush.setLineDash(dashed ? [5 * density, 4 * density] : []);
  brush.fill(path);
  brush.stroke(path);
}

export class Plan {
  private terrain: Terrain | undefined;
  private navMesh: NavMesh | undefined;
  private outlines: readonly Outline[] = [];
  private edition = 0;

  draw(sight: Sight, world: World): void {
    if (sight.terrain !== this.terrain || world.navMesh !== this.navMesh) {
      this.terrain = sight.terrain;
      this.navMesh = world.navMesh;
      this.outlines = outlinesOf(world);
      this.edition++;
    }
    drawChunks(
      sight,
      sight.terrain.bounds,
      () => `plan ${this.edition}`,
      (brush, box) => {
        const reach = grown(box, (2 * sight.density) / sight.scale);
        for (const outline of this.outlines) if (meet(outline.box, reach)) paint(brush, sight, outline);
      },
    );
  }
}
