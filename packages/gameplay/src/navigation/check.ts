import { between, type JsonPath, type Project, quote, type Severity } from "@rehearse/bt-core";
import {
  cornersOf,
  isTooSteep,
  LEVEL_FIELDS,
  type Level,
  type Plot,
  type Ramp,
  STEEPEST_DEGREES,
  STEP_HEIGHT,
} from "../level/index.ts";
import { navMeshOfLevel } from "./baking/bake.ts";
import { around, BakeRefusal, planeOf, sidesOf, valueAt } from "./baking/outline.ts";

/** `fault` is the rest of a sentence that starts with the field's name. */
type Report = (path: JsonPath, fault: string, severity?: Severity) => void;

function checkNames(level: Level, report: Report): void {
  for (const list of ["markers", "regions", "rails"] as const) {
    const names = new Set<string>();
    for (const [index, { name }] of level[list].entries()) {
      if (typeof name !== "string" || name === "") continue;
      if (names.has(name)) report([list, index, "name"], `is ${quote(name)}, as an earlier one's is. Rename one.`);
      names.add(name);
    }
  }
}

/** A number that is missing or out of range already has an error from its field, and must not be baked. */
function hasSoundNumbers(level: Level): boolean {
  const fits = (fields: object, values: object): boolean =>
    Object.entries(fields).every(([name, { kind, min = -Infinity, max = Infinity }]) => {
      const value: unknown = values[name as keyof object];
      return kind !== "number" || (Number.isFinite(value) && Number(value) >= min && Number(value) <= max);
    });
  const lists = ["floors", "ramps", "walls", "regions"] as const;
  return (
    fits(LEVEL_FIELDS, level) &&
    lists.every((list) => level[list].every((plot) => fits(LEVEL_FIELDS[list].item.fields, plot)))
  );
}

/** A gap of less than this, in metres, is rounding. */
const TOUCH_METRES = 1e-5;
const END_SAMPLES = [0.5, 0.1, 0.3, 0.7, 0.9];

function checkRamps(level: Level, report: Report): void {
  const surfaces = [...level.floors, ...level.ramps].map((plot: Plot) => {
    const points = cornersOf(plot);
    return { plot, sides: sidesOf(points), plane: planeOf(points) };
  });
  const endMeetsFloor = (ramp: Ramp, z: number): boolean => {
    const end = cornersOf(ramp).filter((corner) => corner.z === z);
    const samples = END_SAMPLES.map((share) => between(around(end, 0), around(end, 1), share));
    if (level.ground && Math.min(ramp.z, ramp.toZ) <= STEP_HEIGHT && z <= STEP_HEIGHT) return true;
    return surfaces.some(
      ({ plot, sides, plane }) =>
        plot !== ramp &&
        samples.some(
          ({ x, y }) =>
            sides.every((side) => valueAt(side, x, y) >= -TOUCH_METRES) &&
            Math.abs(valueAt(plane, x, y) - z) <= STEP_HEIGHT + TOUCH_METRES,
        ),
    );
  };
  for (const [index, ramp] of level.ramps.entries()) {
    const loose = [ramp.z, ramp.toZ].find((z) => !endMeetsFloor(ramp, z));
    if (isTooSteep(ramp))
      report(
        ["ramps", index],
        `is steeper than ${STEEPEST_DEGREES}°, so nobody can climb it. Make it longer or lower.`,
        "warning",
      );
    else if (loose !== undefined)
      report(
        ["ramps", index],
        `ends at an elevation of ${loose} m, where it touches no floor. Move it against one of that elevation, or turn it round.`,
        "warning",
      );
  }
}

function checkBuried({ ground, floors }: Level, report: Report): void {
  for (const [index, { z }] of floors.entries())
    if (ground && z < 0)
      report(["floors", index], 'lies under the ground, which covers it. Turn "ground" off, or raise it.', "warning");
}

/** What is wrong with a level beyond what its fields can say. It bakes the level, which the game then finds cached. */
export function checkLevel(project: Project, level: Level, report: Report): void {
  checkNames(level, report);
  const fromFile = Boolean(level.mesh);
  if (!hasSoundNumbers(level) || (fromFile && project.resolve("mesh", level.mesh) === undefined)) return;
  try {
    const { polygonCount, floors } = navMeshOfLevel(project, level);
    if (polygonCount === 0 && floors.polygonCount > 0)
      report(
        ["clearance"],
        "leaves nothing to walk on between the walls and edges. Lower it, or make more room.",
        "warning",
      );
    else if (polygonCount === 0 && !fromFile)
      report(
        ["ground"],
        "is off, and no floor lies in the level, so there is nothing to walk on. Add a floor.",
        "warning",
      );
  } catch (error) {
    if (!(error instanceof BakeRefusal)) throw error;
    report([error.field], error.fault);
    return;
  }
  if (fromFile) return;
  checkRamps(level, report);
  checkBuried(level, report);
}
