import { Project } from "@rehearse/bt-core";
import fc from "fast-check";
import { gameManifest } from "../world/index.ts";
import { actor, document, node, once, play } from "../world/world.fixture.ts";
import { navMeshFromTriangles, navMeshOf } from "./index.ts";

export const plot = (x, y, width, height, more = {}) => ({ x, y, width, height, ...more });

export const projectOf = (level, ...others) =>
  new Project([document("level", "room", { width: 20, height: 20, ...level }), ...others], gameManifest);

/** The navmesh of a level of 20 by 20 m. */
export const bake = (level, ...others) => navMeshOf(projectOf(level, ...others), "level:room");

/** A mesh of convex faces that share no vertices, each a list of [x, y, z?]. */
export function meshOf(faces) {
  const corners = faces.flatMap((face) => face.slice(2).flatMap((last, index) => [face[0], face[index + 1], last]));
  return navMeshFromTriangles({
    vertices: new Float64Array(corners.flatMap(([x, y, z = 0]) => [x, y, z])),
    triangles: new Uint32Array(corners.keys()),
  });
}

export const square = (left, top, right, bottom, z = 0) => [
  [left, top, z],
  [right, top, z],
  [right, bottom, z],
  [left, bottom, z],
];

/** A deck 3 m up across the room from west to east, with a ramp up to its west end from the south. */
export const BRIDGE = {
  floors: [plot(2, 4, 16, 3, { z: 3 })],
  ramps: [plot(2, 7, 3, 6, { towards: "up", toZ: 3 })],
};

/** How far inside a turned rectangle a point lies, by its nearest side. Outside, it is negative. */
export function depthIn({ x, y, width, height, angle = 0 }, point) {
  const [cosine, sine] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const [fromX, fromY] = [point.x - x - width / 2, point.y - y - height / 2];
  return Math.min(
    width / 2 - Math.abs(fromX * cosine + fromY * sine),
    height / 2 - Math.abs(fromY * cosine - fromX * sine),
  );
}

/** Halves and tenths make edges meet and line up, which is where geometry goes wrong. */
export const metres = (min, max) =>
  fc.oneof(
    ...[2, 10, 997].map((parts) =>
      fc.integer({ min: Math.ceil(min * parts), max: max * parts }).map((count) => count / parts),
    ),
  );

export const angles = fc.oneof(fc.constantFrom(0, 0, 90, 45), fc.integer({ min: -180, max: 180 }));

export const anyWall = fc.record({
  x: metres(0, 18),
  y: metres(0, 18),
  width: metres(0.05, 10),
  height: metres(0.05, 2),
  angle: angles,
});

export const anyPoint = fc.record({ x: metres(0, 20), y: metres(0, 20) });

export const ROOM = { width: 20, height: 20 };
export const moveTo = (target, more = {}) => node("moveTo", { target, stopAt: 0, ...more });
export const after = (seconds, ...steps) => once(node("wait", { seconds }), ...steps);
export const walker = (root, level, from = [5, 10], fields = {}) =>
  play(
    [actor("a", { root, ...fields })],
    { spawns: [{ name: "a", actor: "a", position: from }] },
    { ...ROOM, ...level },
  );
export const close = node("closeDoor", { door: "gate" });
