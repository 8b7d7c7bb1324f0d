/** An OBJ file of level rectangles, each [left, top, right, bottom, height] in our axes, with vertices of its own. */
export function objOf(...rectangles: number[][]): string {
  const face = ([left, top, right, bottom, z = 0]: number[]) =>
    `v ${left} ${z} ${top}\nv ${right} ${z} ${top}\nv ${right} ${z} ${bottom}\nv ${left} ${z} ${bottom}\nf -4 -3 -2 -1\n`;
  return rectangles.map(face).join("");
}
