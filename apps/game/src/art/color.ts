/** What shadows and highlights tend towards. */
export const DARK = "#07041a";
export const LIGHT = "#f4f1ff";

/** What lies round a level, and at the bottom of a drop. The page has the same colour. */
export const BACKDROP = "#100d20";

/** The colour `share` of the way from one `#rrggbb` to another. */
export function blend(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [from, to].map((color) => Number.parseInt(color.slice(at, at + 2), 16) || 0) as [number, number];
    return Math.round(a + (b - a) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}
