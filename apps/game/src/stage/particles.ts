import type { Cue } from "@rehearse/gameplay";
import { bakedSize, rasteriseSheet } from "../art/raster.ts";
import type { Shape } from "../art/shapes.ts";
import { particlesOf } from "../cues/particles.ts";
import type { Puff } from "../cues/track.ts";
import { drawnAt } from "../terrain/polygon.ts";
import type { Baked } from "./painter.ts";
import { isInSight, pixelOf, type Sight } from "./sight.ts";

/** Beyond this many in view, the oldest are left out. */
const MOST_PARTICLES = 1500;

const SHAPES: Readonly<Record<Cue["particles"]["shape"], Shape>> = {
  dot: "disc",
  spark: "spark",
  star: "twinkle",
  puff: "shadow",
  ring: "ring",
  square: "square",
};

/** One white texture serves all of a cue's particles, and each tints it. A missing image gives way to the shape. */
function textureOf({ painter, gallery, scale }: Sight, { particles }: Cue): Baked | undefined {
  const pixels = particles.size * Math.max(1, particles.growth) * scale;
  const picture = particles.image ? gallery.picture(particles.image) : undefined;
  if (picture === "loading") return undefined;
  if (!picture) return painter.shapeTexture(SHAPES[particles.shape], "#ffffff", pixels);
  const width = bakedSize(pixels);
  return painter.texture(`sheet 1 1 ${width} ${picture.url}`, () => rasteriseSheet(picture, 1, 1, width));
}

function reachOf({ particles: { size, growth, life, speed, gravity, height, ahead } }: Cue): number {
  return size * Math.max(1, growth) + (speed + (Math.abs(gravity) * life) / 2) * life + height + Math.abs(ahead);
}

/** Draws each puff as its cue now is, so that an edit shows in a paused game. Says how many particles it drew. */
export function drawParticles(sight: Sight, puffs: readonly Puff[], latest: (id: string) => Cue | undefined): number {
  let room = MOST_PARTICLES;
  const fits = (puff: Puff): boolean => {
    if (room <= 0 || !isInSight(sight, drawnAt(puff), reachOf(puff.cue))) return false;
    room -= puff.count;
    return true;
  };
  let drawn = 0;
  for (const puff of puffs.toReversed().filter(fits).reverse()) {
    const cue = latest(puff.cue.id) ?? puff.cue;
    const baked = textureOf(sight, cue);
    if (!baked) continue;
    const frame = baked.texture.get(0);
    for (const { width, alpha, rotation, color, ...spot } of particlesOf({ ...puff, cue }, sight.now)) {
      const pixels = width * sight.scale;
      const tint = color ? Number.parseInt(color.slice(1), 16) : undefined;
      const size = { width: pixels, height: (pixels * frame.height) / frame.width };
      sight.painter.stamp(baked, { ...pixelOf(sight, spot), ...size, alpha, rotation, tint });
      drawn++;
    }
  }
  return drawn;
}
