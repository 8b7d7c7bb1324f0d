import type { Point, Project } from "@rehearse/bt-core";
import { type Box, doorsOf, type Level } from "../level/index.ts";
import { boundsOf } from "../meshes/index.ts";
import { navMeshOfLevel } from "./baking/bake.ts";
import { Barriers, blockOf, isInBlock } from "./barriers.ts";
import type { NavMesh } from "./mesh.ts";

/** What play reads from one version of a level. None of it is state. */
export class Terrain {
  readonly mesh: NavMesh;
  readonly barriers: Barriers;
  /** Where every body stays, even one that walls do not block. */
  readonly bounds: Box;
  readonly clearance: number;
  readonly doors: Level["regions"];
  readonly markers: ReadonlyMap<string, Point>;
  private readonly regions: ReadonlyMap<string, ReturnType<typeof blockOf>>;

  constructor(project: Project, level: Level) {
    this.mesh = navMeshOfLevel(project, level);
    this.barriers = new Barriers(level);
    this.bounds = boundsOf(project, level);
    this.clearance = level.clearance;
    this.doors = doorsOf(level);
    this.markers = new Map(level.markers.map(({ name, position }) => [name, position]));
    this.regions = new Map(level.regions.map((region) => [region.name, blockOf(region)]));
  }

  isInRegion(name: string, { x, y, z }: Readonly<Point>): boolean {
    const region = this.regions.get(name);
    return region !== undefined && isInBlock(region, x, y, z);
  }
}
