import { RADIANS_PER_DEGREE, type Spot, seedStream, TICKS_PER_SECOND } from "@rehearse/bt-core";
import type { Puff } from "./track.ts";

/** Where one is drawn, in metres. */
export interface Particle extends Spot {
  readonly width: number;
  readonly alpha: number;
  /** Radians. */
  readonly rotation: number;
  /** Undefined if its cue has no colours. */
  readonly color: string | undefined;
}

/** The shortest life and the lowest speed, as shares of the cue's. */
const SHORTEST = 0.7;
const SLOWEST = 0.5;

/** The last share of its life, over which a particle fades. */
const FADING = 0.4;

/** Those of a puff that are alive at a moment, given in ticks. The same moment always gives the same particles. */
export function particlesOf(puff: Puff, now: number): Particle[] {
  const { shape, colors, size, growth, life, speed, direction, spread, gravity, height, ahead } = puff.cue.particles;
  const seconds = (now - puff.tick) / TICKS_PER_SECOND;
  const heading = puff.heading * RADIANS_PER_DEGREE;
  const particles: Particle[] = [];
  for (let index = 0; index < puff.count && seconds >= 0; index++) {
    const dice = (roll: number): number => seedStream(puff.seed, 8 * index + roll) / 2 ** 32;
    const age = seconds / (life * (SHORTEST + (1 - SHORTEST) * dice(0)));
    if (age >= 1) continue;
    // Each has a share of the fan to itself, so that a small burst does not clump.
    const turn = direction + spread * ((index + dice(1)) / puff.count - 0.5);
    const angle = heading + turn * RADIANS_PER_DEGREE;
    const pace = speed * (SLOWEST + (1 - SLOWEST) * dice(2));
    const [across, down] = [Math.cos(angle) * pace, Math.sin(angle) * pace];
    const points = shape === "spark";
    particles.push({
      x: puff.x + Math.cos(heading) * ahead + across * seconds,
      y: puff.y + Math.sin(heading) * ahead - puff.z - height + (down + (gravity * seconds) / 2) * seconds,
      width: size * (1 + (growth - 1) * age),
      alpha: Math.min(1, (1 - age) / FADING),
      rotation: points ? Math.atan2(down + gravity * seconds, across) : (dice(3) - 0.5) * (1 + 8 * seconds),
      color: colors[Math.floor(dice(4) * colors.length)],
    });
  }
  return particles;
}
