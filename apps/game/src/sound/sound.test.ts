import { gameManifest } from "@rehearse/gameplay";
import { describe, expect, test, vi } from "vitest";
import { cued, VIEW } from "../cues/cues.fixture.ts";
import { CueTrack } from "../cues/track.ts";
import { document } from "../session/session.fixture.ts";
import { Mixer, MOST_VOICES, MOST_VOICES_A_CUE } from "./mixer.ts";
import { Shelf } from "./shelf.ts";
import { SAMPLE_RATE, synthesise } from "./synth.ts";

const PLAIN = { pitch: 0, length: 1, slide: 0, grit: 0 };
const cueWith = (sound) => cued({ sound }).run.world.cue("c");

describe("the synthesiser", () => {
  const rises = (samples) => samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;
  const hertz = (samples) => (rises(samples) * SAMPLE_RATE) / samples.length;
  const { options } = gameManifest.kinds.find(({ kind }) => kind === "cue").fields.sound.fields.preset;

  test.each(options.slice(1))("makes %s audible, unclipped and without a click, however it is tuned", (preset) => {
    const extremes = [-48, 48].map((far) => ({ pitch: far, length: 0.1, slide: far, grit: 1 }));
    for (const tuning of [PLAIN, ...extremes]) {
      const samples = synthesise(preset, tuning);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      expect(peak).toBeGreaterThan(tuning === PLAIN ? 0.3 : 0);
      expect(peak).toBeLessThan(1);
      expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.01);
    }
  });

  test("tunes by pitch, length, slide and grit", () => {
    const beep = (tuning) => synthesise("beep", { ...PLAIN, length: 4, ...tuning });
    expect(beep({})).toHaveLength(SAMPLE_RATE);
    expect(hertz(beep({}))).toBeCloseTo(440, -1);
    expect(hertz(beep({ pitch: 12 }))).toBeCloseTo(880, -1);
    // The mean of 2^t from 0 to 1 is 1 / ln 2.
    expect(hertz(beep({ slide: 12 }))).toBeCloseTo(440 / Math.LN2, -1);
    expect(hertz(beep({ grit: 1 }))).toBeGreaterThan(2000);
  });
});

test("a file that cannot be decoded is reported by name once, and is tried again when it changes", async () => {
  const load = vi.fn(async (url) => (url === "v1" ? Promise.reject(new Error("cannot be decoded.")) : "sample"));
  const report = vi.fn();
  const shelf = new Shelf({ load, fromNumbers: () => "" }, report);
  const cue = cueWith({ file: "ding.wav" });
  for (const [url, sample] of [["v1"], ["v1"], ["v2", "sample"]]) {
    shelf.setUrls({ "sounds/ding.wav": url });
    await vi.waitFor(() => expect(shelf.sampleOf(cue)).toBe(sample));
  }
  expect(report.mock.calls).toEqual([[cue, 'The sound "sounds/ding.wav" cannot be decoded.']]);
  expect(load).toHaveBeenCalledTimes(2);
});

describe("the mixer", () => {
  function listening(sampleOf = () => "sample") {
    const voices = [];
    const mixer = new Mixer({ sampleOf }, (_, rate, offset) => {
      const place = (gain) => Object.assign(voice, { gain });
      const voice = { rate, offset, isOver: false, place, stop: () => Object.assign(voice, { isOver: true }) };
      voices.push(voice);
      return voice;
    });
    const hear = ({ run, step }, ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        step(1);
        mixer.update(run.cues, run.world.tick - 1, VIEW);
      }
    };
    const set = (onsets, tick = 0) => {
      const sounds = onsets.map((onset) => ({ x: 4, y: 3, z: 0, tick, ...onset }));
      mixer.update(Object.assign(new CueTrack(), { takeSounds: () => sounds }), tick, VIEW);
    };
    return { mixer, voices, hear, set, live: () => voices.filter(({ isOver }) => !isOver) };
  }

  test("repeats a held sound at its interval, and stops it at the exit", () => {
    const { voices, hear, live } = listening();
    const game = cued({ sound: { preset: "step", repeat: 0.2 } }, "held");
    hear(game, 25);
    // On ticks 0, 12 and 24.
    expect(live()).toHaveLength(3);
    hear(game, 30);
    expect([voices.length, live().length]).toEqual([3, 0]);
  });

  test("joins a held sound where it would be after a silence, and follows an edit of its volume", () => {
    const { mixer, hear, live } = listening();
    const game = cued({ sound: { file: "music.ogg", pitch: 12 } }, "held");
    hear(game, 24);
    mixer.silence();
    game.edit([document("cue", "c", { sound: { file: "music.ogg", pitch: 12, volume: 0.25 } })]);
    hear(game, 1);
    expect(live()).toMatchObject([{ offset: 0.4, rate: 2, gain: 0.25 }]);
  });

  test("plays copies that start together once, at the nearest, and nothing from far away", () => {
    const { voices, set } = listening();
    const cue = cueWith({ preset: "hit", volume: 1 });
    set([
      { cue, x: 12 },
      { cue, x: 10.25 },
      { cue: { ...cue, id: "far" }, x: 30 },
    ]);
    expect(voices).toMatchObject([{ gain: 0.5 }]);
  });

  test("keeps to its caps by stopping the oldest, and varies the pitch within its bounds", () => {
    const { voices, set, live } = listening();
    const cue = cueWith({ preset: "hit", variation: 12 });
    for (let tick = 0; tick < 10; tick++) set([{ cue }], tick);
    expect(live()).toEqual(voices.slice(-MOST_VOICES_A_CUE));
    for (let tick = 0; tick < 30; tick++) set([{ cue: { ...cue, id: `c${tick}` } }], tick);
    expect(live()).toEqual(voices.slice(-MOST_VOICES));
    expect(voices.every(({ rate }) => rate >= 0.5 && rate <= 2)).toBe(true);
    expect(new Set(voices.map(({ rate }) => rate)).size).toBeGreaterThan(1);
  });

  test.each([
    [10, 1],
    [30, 0],
  ])("plays a sound whose file takes %i ticks to load %i times", (ticks, times) => {
    let sample = "loading";
    const { voices, set } = listening(() => sample);
    set([{ cue: cueWith({ file: "ding.wav" }) }]);
    sample = "sample";
    set([], ticks);
    expect(voices).toHaveLength(times);
  });
});
