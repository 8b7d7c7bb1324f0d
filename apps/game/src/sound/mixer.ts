import { TICKS_PER_SECOND, toTicks } from "@rehearse/bt-core";
import type { Box, Cue } from "@rehearse/gameplay";
import { type Nearness, nearnessOf } from "../cues/nearness.ts";
import { type CueTrack, type Hold, hasSound, type Onset, type Source } from "../cues/track.ts";
import type { Shelf } from "./shelf.ts";

export interface Voice {
  readonly isOver: boolean;
  /** `gain` is from 0 to 1, and `side` from -1 at the left to 1 at the right. */
  place(gain: number, side: number): void;
  stop(): void;
}

/** Starts a sample at a rate, some seconds of play into it. Gives nothing if it would be over by then. */
export type Output<Sample> = (sample: Sample, rate: number, offset: number) => Voice | undefined;

export const MOST_VOICES = 16;
export const MOST_VOICES_A_CUE = 4;

/** A sound that is later than this is dropped, or if it is held, joined part of the way through. */
const LATE_TICKS = toTicks(0.25);

interface Sounding {
  readonly cue: Cue;
  readonly tick: number;
  readonly source: Source;
  readonly hold?: Hold;
}

/** Decides which of a track's sounds are heard, and how loud. It knows nothing of Web Audio. */
export class Mixer<Sample> {
  /** Oldest first. */
  playing: (Sounding & { readonly voice: Voice })[] = [];
  /** How often each cue has been heard, by id. */
  readonly heard = new Map<string, number>();
  /** Those whose files are still on their way. */
  private waiting: Onset[] = [];
  /** The play of each hold that has been dealt with, by its tick. */
  private begun = new WeakMap<Hold, number>();

  constructor(
    private readonly shelf: Pick<Shelf<Sample>, "sampleOf">,
    private readonly output: Output<Sample>,
  ) {}

  /** Stops everything. Whatever is still held comes back with the next update. */
  silence(): void {
    for (const { voice } of this.playing.splice(0)) voice.stop();
    this.waiting = [];
    this.begun = new WeakMap();
  }

  /** `now` is the latest tick that the track has followed. */
  update(track: CueTrack, now: number, view: Box): void {
    const holds = new Set(track.holds.values());
    this.stopIf(({ voice, hold, cue }) => {
      if (voice.isOver || !hold) return voice.isOver;
      const { file, preset } = hold.cue.sound;
      const isSwapped = file !== cue.sound.file || preset !== cue.sound.preset;
      if (isSwapped) this.begun.delete(hold);
      return isSwapped || !holds.has(hold);
    });
    const onsets = [...this.waiting, ...track.takeSounds()].filter(({ tick }) => now - tick <= LATE_TICKS);
    this.waiting = onsets.filter(({ cue }) => this.shelf.sampleOf(cue) === "loading");
    const due: Sounding[] = [
      ...onsets.map((onset) => ({ cue: onset.cue, tick: onset.tick, source: onset })),
      ...[...holds]
        .filter((hold) => hasSound(hold.cue) && this.begun.get(hold) !== hold.soundedAt)
        .map((hold) => ({ cue: hold.cue, tick: hold.soundedAt, source: hold.source, hold })),
    ];
    const nearness = ({ source, hold }: Sounding): Nearness => nearnessOf(hold?.source ?? source, view);
    const audible = due.filter((each) => nearness(each).strength > 0);
    const nearestFirst = audible.sort((a, b) => nearness(b).strength - nearness(a).strength);
    const started: Sounding[] = [];
    for (const sounding of nearestFirst) this.start(sounding, now, started);
    for (const each of this.playing) {
      const { strength, side } = nearness(each);
      each.voice.place((each.hold ?? each).cue.sound.volume * strength, side);
    }
  }

  private stopIf(test: (each: Sounding & { readonly voice: Voice }) => boolean): void {
    const stopped = this.playing.filter(test);
    for (const { voice } of stopped) voice.stop();
    this.playing = this.playing.filter((each) => !stopped.includes(each));
  }

  private start(sounding: Sounding, now: number, started: Sounding[]): void {
    const { cue, tick, hold } = sounding;
    const sample = this.shelf.sampleOf(cue);
    if (sample === "loading" || sample === undefined) return;
    if (hold) this.begun.set(hold, tick);
    // Copies that start together are only louder, so the nearest stands for all.
    if (started.length >= MOST_VOICES || started.some((other) => other.cue.id === cue.id)) return;
    const { file, pitch, variation } = cue.sound;
    // A preset has its pitch built in, so that its length stays.
    const semitones = (file === "" ? 0 : pitch) + variation * (2 * Math.random() - 1);
    const offset = now - tick > LATE_TICKS ? (now - tick) / TICKS_PER_SECOND : 0;
    const voice = this.output(sample, 2 ** (semitones / 12), offset);
    if (!voice) return;
    const alike = this.playing.filter((other) => other.cue.id === cue.id);
    const rivals = alike.length >= MOST_VOICES_A_CUE ? alike : this.playing.length >= MOST_VOICES ? this.playing : [];
    // What is held may be music, which would be missed more than one blow among many.
    const ousted = rivals.find((other) => !other.hold) ?? rivals[0];
    this.stopIf((each) => each === ousted);
    this.playing.push({ ...sounding, voice });
    started.push(sounding);
    this.heard.set(cue.id, (this.heard.get(cue.id) ?? 0) + 1);
  }
}
