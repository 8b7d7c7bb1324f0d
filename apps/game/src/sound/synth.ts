import { nextRandom } from "@rehearse/bt-core";
import type { Cue, SoundPreset } from "@rehearse/gameplay";

export const SAMPLE_RATE = 44_100;

/** Each takes the phase, from 0 to 1. The harsh ones are lower, so that all sound about as loud. */
const WAVES = {
  sine: (phase: number): number => Math.sin(2 * Math.PI * phase),
  triangle: (phase: number): number => 1 - 4 * Math.abs(phase - 0.5),
  square: (phase: number): number => (phase < 0.5 ? 0.5 : -0.5),
  saw: (phase: number): number => 1.2 * (phase - 0.5),
};

/** One oscillator mixed with noise, through a low-pass filter and an envelope. */
interface Recipe {
  readonly wave: keyof typeof WAVES;
  readonly hertz: number;
  readonly seconds: number;
  /** Semitones from start to end. */
  readonly slide?: number;
  /** Semitones by which it jumps, a quarter of the way through. */
  readonly leap?: number;
  /** Semitones of vibrato. */
  readonly wobble?: number;
  /** The share of noise. */
  readonly noise?: number;
  /** The filter's corner, as a multiple of the pitch. */
  readonly brightness: number;
  /** The share of its length that it takes to swell. */
  readonly swell?: number;
}

const RECIPES: Readonly<Record<SoundPreset, Recipe>> = {
  pickup: { wave: "square", hertz: 880, seconds: 0.28, leap: 7, brightness: 4 },
  hit: { wave: "triangle", hertz: 240, seconds: 0.16, slide: -18, noise: 0.45, brightness: 12 },
  shot: { wave: "saw", hertz: 950, seconds: 0.2, slide: -30, noise: 0.35, brightness: 7 },
  step: { wave: "sine", hertz: 130, seconds: 0.08, slide: -9, noise: 0.6, brightness: 6 },
  door: { wave: "saw", hertz: 85, seconds: 0.6, slide: 7, wobble: 1.2, noise: 0.2, brightness: 9, swell: 0.3 },
  jump: { wave: "square", hertz: 260, seconds: 0.22, slide: 14, brightness: 5 },
  swish: { wave: "sine", hertz: 420, seconds: 0.22, slide: 16, noise: 0.95, brightness: 3, swell: 0.4 },
  blast: { wave: "triangle", hertz: 110, seconds: 0.8, slide: -24, noise: 0.8, brightness: 14 },
  spook: { wave: "sine", hertz: 640, seconds: 0.55, slide: -11, wobble: 0.9, brightness: 8, swell: 0.12 },
  beep: { wave: "sine", hertz: 440, seconds: 0.25, brightness: 20 },
};

const WOBBLE_HERTZ = 11;

/** No sound starts faster than this, or it would click. */
const QUICKEST_SECONDS = 0.003;

const PEAK = 0.8;

export type Synthesis = Pick<Cue["sound"], "pitch" | "length" | "slide" | "grit">;

/** The samples of a preset as a cue has tuned it. The same numbers always give the same sound. */
export function synthesise(preset: SoundPreset, tuning: Synthesis): Float32Array<ArrayBuffer> {
  const { wave, hertz, seconds, slide = 0, leap = 0, wobble = 0, noise = 0, brightness, swell = 0 } = RECIPES[preset];
  const samples = new Float32Array(Math.round(seconds * tuning.length * SAMPLE_RATE));
  const attack = Math.min(0.5, Math.max(swell, QUICKEST_SECONDS / (seconds * tuning.length)));
  const noisy = noise + (1 - noise) * tuning.grit;
  const dice = Uint32Array.of(1);
  let [phase, filtered, peak] = [0, 0, 0];
  for (let index = 0; index < samples.length; index++) {
    const along = index / samples.length;
    const vibrato = wobble * Math.sin((2 * Math.PI * WOBBLE_HERTZ * index) / SAMPLE_RATE);
    const semitones = tuning.pitch + (slide + tuning.slide) * along + (along < 0.25 ? 0 : leap) + vibrato;
    const step = Math.min(0.45, (hertz * 2 ** (semitones / 12)) / SAMPLE_RATE);
    phase = (phase + step) % 1;
    // The filter takes much more from noise than from the wave.
    const raw = (1 - noisy) * WAVES[wave](phase) + noisy * 3 * (2 * nextRandom(dice, 0) - 1);
    filtered += (raw - filtered) * (1 - Math.exp(-2 * Math.PI * step * brightness));
    const sample = filtered * (along < attack ? along / attack : ((1 - along) / (1 - attack)) ** 2);
    samples[index] = sample;
    peak = Math.max(peak, Math.abs(sample));
  }
  return peak > PEAK ? samples.map((sample) => (sample * PEAK) / peak) : samples;
}
