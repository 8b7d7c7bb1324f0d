export const TICKS_PER_SECOND = 60;

/** A frame longer than this many ticks is cut short, so a tab that wakes from sleep makes nobody jump. */
export const MAX_CATCH_UP_TICKS = 15;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** A moment of the run, such as "12.3 s". */
export function timeAt(tick: number): string {
  return `${(tick / TICKS_PER_SECOND).toFixed(1)} s`;
}

/** The time until a tick, rounded up to a tenth of a second, or undefined once that tick has come. */
export function timeLeft(endsAt: number, now: number, word = "left"): string | undefined {
  if (!(now < endsAt && Number.isFinite(endsAt))) return undefined;
  return `${(Math.ceil(((endsAt - now) * 10) / TICKS_PER_SECOND) / 10).toFixed(1)} s ${word}`;
}

/** Turns uneven frames into whole ticks. */
export interface Clock {
  /** Adds a frame's time and says how many ticks are due. */
  advance(seconds: number): number;
  /** How far the clock stands between the last tick and the next, from 0 to 1. */
  readonly fraction: number;
}

/** Sixty frames of 1/60 s add up to a hair under one second in floating point. */
const ROUNDING_SLACK = 1e-6;

export function createClock(): Clock {
  let owed = 0;
  return {
    advance(seconds: number): number {
      if (seconds > 0) owed = Math.min(owed + seconds * TICKS_PER_SECOND, MAX_CATCH_UP_TICKS);
      const ticks = Math.floor(owed + ROUNDING_SLACK);
      owed -= ticks;
      return ticks;
    },
    get fraction(): number {
      return Math.max(0, owed);
    },
  };
}
