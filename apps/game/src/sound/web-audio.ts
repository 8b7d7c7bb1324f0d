import type { Voice } from "./mixer.ts";
import type { Workshop } from "./shelf.ts";
import { SAMPLE_RATE } from "./synth.ts";

/** Changes of loudness take about this long, or they would click. */
const EASE_SECONDS = 0.02;

/** A sound at the edge of the view is still heard in the other ear. */
const WIDEST_PAN = 0.6;

/** Neither needs a context that plays, so both work before the first click. */
export const workshop: Workshop<AudioBuffer> = {
  async load(url) {
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) throw new Error("cannot be fetched from the server. Refresh the page once it is back.");
    return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await response.arrayBuffer()).catch(() => {
      throw new Error("cannot be decoded. Export it again as WAV, MP3 or Ogg.");
    });
  },
  fromNumbers(numbers) {
    const buffer = new AudioBuffer({ length: numbers.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(numbers, 0);
    return buffer;
  },
};

/** Browsers allow sound once the page, or one of its origin around it, has had a click or a key. Before, they complain. */
function isAllowed(): boolean {
  try {
    return [window, window.parent].some(({ navigator }) => navigator.userActivation?.hasBeenActive);
  } catch {
    return false;
  }
}

/** The way out to the loudspeakers. */
export class Channel {
  private readonly context = new AudioContext();
  /** Keeps many voices at once from clipping. */
  private readonly limiter = new DynamicsCompressorNode(this.context, { threshold: -9, knee: 6, ratio: 12 });
  private paused: boolean | undefined;

  /** Undefined for as long as the browser would refuse. */
  static open(): Channel | undefined {
    return isAllowed() ? new Channel() : undefined;
  }

  private constructor() {
    this.limiter.connect(this.context.destination);
    // Safari lets a context start only from within a gesture.
    for (const type of ["pointerup", "keydown"]) addEventListener(type, () => this.obey(), { capture: true });
  }

  /** Whatever plays goes on from where it was. */
  setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.obey();
  }

  private obey(): void {
    // Without a sound device this rejects, and the game plays on in silence.
    (this.paused ? this.context.suspend() : this.context.resume()).catch(() => {});
  }

  start(buffer: AudioBuffer, playbackRate: number, offset: number): Voice | undefined {
    if (offset * playbackRate >= buffer.duration) return undefined;
    const { context } = this;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const loudness = new GainNode(context, { gain: 0 });
    const panner = new StereoPannerNode(context);
    let [isOver, placed] = [false, ""];
    source.connect(loudness).connect(panner).connect(this.limiter);
    source.addEventListener("ended", () => {
      isOver = true;
      panner.disconnect();
    });
    source.start(0, offset * playbackRate);
    return {
      get isOver(): boolean {
        return isOver;
      },
      place(gain, side) {
        const place = [gain, side].map((share) => share.toFixed(2)).join();
        if (place === placed) return;
        const ease = placed === "" ? 0 : EASE_SECONDS;
        loudness.gain.setTargetAtTime(gain, context.currentTime, ease);
        panner.pan.setTargetAtTime(side * WIDEST_PAN, context.currentTime, ease);
        placed = place;
      },
      stop() {
        loudness.gain.setTargetAtTime(0, context.currentTime, EASE_SECONDS);
        source.stop(context.state === "running" ? context.currentTime + 5 * EASE_SECONDS : 0);
      },
    };
  }
}
