// The plain shapes that stand in for missing art, as SVG paths in a square of side 100, for the game and the editor alike.
import type { Actor } from "./actor.ts";

/** `width` is how far it reaches beyond a shape. */
export const OUTLINE = { color: "#1b1734", width: 4 } as const;

/** The gradient that lies over each part of a body. */
export const SHADING = {
  line: { x1: 60, y1: 5, x2: 40, y2: 95 },
  stops: [
    [0, "#ffffff66"],
    [0.5, "#ffffff00"],
    [1, "#1b173455"],
  ],
} as const;

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

/** Without a fill of its own it is part of the body: coloured, outlined and shaded. */
interface Layer {
  readonly path: string;
  readonly fill?: string;
}

export interface StandIn {
  readonly shape: "creature" | "orb" | "block" | "slab" | "drum";
  /** Holds unless the look has a colour. */
  readonly color: string;
}

/** From back to front. The creature looks to the right, as images do. */
export const STAND_IN_ART: Readonly<Record<StandIn["shape"], readonly Layer[]>> = {
  creature: [
    ...[34, 64].map((x) => ({ path: oval(x, 86, 11, 8) })),
    { path: "M11 56C11 26 28 8 50 8s39 18 39 48c0 22-16 29-39 29s-39-7-39-29z" },
    ...[48, 72].flatMap((x) => [
      { path: oval(x, 43, 9.5, 11.5), fill: "#ffffff" },
      { path: oval(x + 2.5, 44, 5, 6.5), fill: OUTLINE.color },
    ]),
    { path: "M52 62h17a8.5 8 0 0 1-17 0z", fill: OUTLINE.color },
  ],
  orb: [{ path: oval(50, 50, 42) }, { path: oval(62, 33, 11, 8), fill: "#ffffffaa" }],
  block: [{ path: "M20 8h60q12 0 12 12v60q0 12-12 12H20Q8 92 8 80V20Q8 8 20 8z" }],
  slab: [{ path: "M4 4h92v92H4z" }],
  drum: [{ path: oval(50, 50, 46) }, { path: oval(76, 50, 8), fill: OUTLINE.color }],
};

export const DECORATION_STAND_IN: StandIn = { shape: "block", color: "#8a90ad" };

/** Strong colours, with no white or green: a pale or green blob looks like a finished spook, not like missing art. */
const COLORS = ["#ff9040", "#4d9fff", "#f56bb0", "#c9803f", "#ffc933", "#9d78ff", "#d95ce0", "#ff6161"];

/** Its colour depends on the id alone, so that actors without looks can be told apart. */
export function standInFor({
  id,
  hittable,
  prop,
}: Pick<Actor, "id" | "hittable"> & Partial<Pick<Actor, "prop">>): StandIn {
  const sum = [...id].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 65_521, 0);
  const body = prop?.shape === "box" ? "slab" : prop?.shape === "round" && "drum";
  return { shape: body || (hittable ? "creature" : "orb"), color: COLORS[sum % COLORS.length] as string };
}
