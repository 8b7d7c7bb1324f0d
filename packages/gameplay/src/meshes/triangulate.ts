/** Cutting ears takes time by the square of the corners, so a concave face may have only this many. */
export const MOST_CONCAVE_CORNERS = 5000;

/** Twice the area of a triangle on the ground plane, signed by its winding. */
function turn(vertices: readonly number[], a: number, b: number, c: number): number {
  const x = vertices[3 * a] as number;
  const y = vertices[3 * a + 1] as number;
  return (
    ((vertices[3 * b] as number) - x) * ((vertices[3 * c + 1] as number) - y) -
    ((vertices[3 * b + 1] as number) - y) * ((vertices[3 * c] as number) - x)
  );
}

function around(ring: readonly number[], index: number): [number, number, number] {
  return [ring.at(index - 1) as number, ring[index] as number, ring[(index + 1) % ring.length] as number];
}

function addFan(ring: readonly number[], triangles: number[]): void {
  for (let index = 2; index < ring.length; index++) {
    triangles.push(ring[0] as number, ring[index - 1] as number, ring[index] as number);
  }
}

/** A corner that can be cut off: it bulges outwards, and no other corner lies in it or on the cut. */
function isEar(vertices: readonly number[], ring: readonly number[], index: number, winding: number): boolean {
  const [a, b, c] = around(ring, index);
  const bulge = winding * turn(vertices, a, b, c);
  if (bulge <= 0) return bulge === 0;
  return !ring.some((corner) => {
    const first = winding * turn(vertices, a, b, corner);
    if (first < 0) return false;
    const second = winding * turn(vertices, b, c, corner);
    const third = winding * turn(vertices, c, a, corner);
    // A face with a hole passes twice through the ends of the bridge to it.
    const isOwnCorner = Number(first === 0) + Number(second === 0) + Number(third === 0) > 1;
    return second >= 0 && third >= 0 && !isOwnCorner;
  });
}

/**
 * Adds triangles that cover a face as it is seen from above, in its own winding, two fewer than it has corners.
 * Gives false, and adds none, for a concave face with too many corners.
 */
export function triangulate(vertices: readonly number[], face: readonly number[], triangles: number[]): boolean {
  let area = 0;
  let least = 0;
  let most = 0;
  for (let index = 2; index < face.length; index++) {
    const part = turn(vertices, face[0] as number, face[index - 1] as number, face[index] as number);
    area += part;
    least = Math.min(least, part);
    most = Math.max(most, part);
  }
  // Where all triangles of the fan turn one way, none lies outside the face.
  if (least === 0 || most === 0) {
    addFan(face, triangles);
    return true;
  }
  if (face.length > MOST_CONCAVE_CORNERS) return false;
  const ring = [...face];
  for (let index = 0, misses = 0; ring.length > 3 && misses < ring.length; index %= ring.length) {
    if (isEar(vertices, ring, index, Math.sign(area))) {
      triangles.push(...around(ring, index));
      ring.splice(index, 1);
      misses = 0;
    } else misses++;
    index++;
  }
  // More than a triangle is left only of a face that crosses itself from above, as a wall that is not quite flat does.
  addFan(ring, triangles);
  return true;
}
