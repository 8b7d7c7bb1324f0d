import type { Spot } from "@rehearse/bt-core";
import { put } from "./edits.ts";
import { covers, fromLocal, outlineOf } from "./geometry.ts";
import { SIDES } from "./heights.ts";
import { floorKind } from "./level-kinds.ts";
import type { Scene } from "./scene.ts";
import { changedNumbers, withEntries } from "./stored.ts";
import type { Content, Thing } from "./things.ts";

/** How far something may stick out over a floor's edge, or a ramp stop short of it, and still rest on it. */
const OVERHANG = 0.3;

function endOf({ pose, slope }: Thing, sign: number): Spot {
  const { x, y } = SIDES[slope?.towards ?? "right"];
  return fromLocal(pose, { x: (sign * x * pose.width) / 2, y: (sign * y * pose.height) / 2 });
}

/** Completes an edit that raised or lowered floors: what stood on them, and the ends of ramps that met them, go along. */
export function withLoadsCarried(before: Scene, content: Content): Content {
  const after = new Map(before.showing(content).things.map((thing) => [thing.id, thing]));
  const floors = before.things.filter(({ kind }) => kind === floorKind);
  const newHeight = ({ id, pose }: Thing): number => after.get(id)?.pose.z ?? pose.z;
  if (after.size !== before.things.length || floors.every((floor) => newHeight(floor) === floor.pose.z)) return content;
  const carried = (z: number, spots: readonly Spot[]): number => {
    const floor = floors.findLast(({ pose }) => pose.z === z && spots.every((spot) => covers(pose, spot, OVERHANG)));
    return floor ? newHeight(floor) : z;
  };
  const loads = before.things.filter(
    ({ id, kind, stored }) => kind !== floorKind && kind.shape !== "line" && after.get(id)?.stored === stored,
  );
  return loads.reduce((whole, thing) => {
    const { kind, path, stored, pose, slope } = thing;
    if (slope) {
      const ends = { z: carried(pose.z, [endOf(thing, -1)]), toZ: carried(slope.toZ, [endOf(thing, 1)]) };
      return put(whole, path, withEntries(stored, changedNumbers({ z: pose.z, toZ: slope.toZ }, ends, ["z"])));
    }
    const z = carried(pose.z, kind.shape === "plot" ? outlineOf(pose) : [pose]);
    return z === pose.z ? whole : put(whole, path, kind.write(stored, pose, { ...pose, z }, { content, path }));
  }, content);
}
