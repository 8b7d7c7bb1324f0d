import { quote, resolveAsset } from "@rehearse/bt-core";
import type { Cue } from "@rehearse/gameplay";
import { synthesise } from "./synth.ts";

/** How sounds are made. A `Sample` is whatever the output plays. */
export interface Workshop<Sample> {
  /** Rejects with the cause, as the end of a sentence that starts with the file's name. */
  load(url: string): Promise<Sample>;
  fromNumbers(numbers: Float32Array<ArrayBuffer>): Sample;
}

/** The sound of each cue, loaded or synthesised once. */
export class Shelf<Sample> {
  private urls: Readonly<Record<string, string>> = {};
  private readonly paths = new Map<string, string | undefined>();
  /** By URL, which changes with a file's content. One that failed stays, so that it is reported once. */
  private readonly files = new Map<string, Sample | "loading" | undefined>();
  private readonly made = new WeakMap<Cue, Sample>();

  constructor(
    private readonly workshop: Workshop<Sample>,
    private readonly report: (cue: Cue, fault: string) => void,
  ) {}

  get isLoading(): boolean {
    return [...this.files.values()].includes("loading");
  }

  setUrls(urls: Readonly<Record<string, string>>): void {
    this.urls = urls;
    this.paths.clear();
    const current = new Set(Object.values(urls));
    for (const url of this.files.keys()) if (!current.has(url)) this.files.delete(url);
  }

  private fileOf(cue: Cue): Sample | "loading" | undefined {
    const name = cue.sound.file;
    if (!this.paths.has(name)) this.paths.set(name, resolveAsset(name, Object.keys(this.urls)));
    const path = this.paths.get(name);
    const url = path === undefined ? undefined : this.urls[path];
    if (path === undefined || url === undefined) return undefined;
    if (this.files.has(url)) return this.files.get(url);
    this.files.set(url, "loading");
    this.workshop.load(url).then(
      (sample) => this.files.set(url, sample),
      ({ message }: Error) => {
        this.files.set(url, undefined);
        this.report(cue, `The sound ${quote(path)} ${message}`);
      },
    );
    return "loading";
  }

  /** Undefined for silence: the cue has no sound, or its file is missing or broken. */
  sampleOf(cue: Cue): Sample | "loading" | undefined {
    const { sound } = cue;
    if (sound.file !== "") return this.fileOf(cue);
    if (sound.preset === "none") return undefined;
    const sample = this.made.get(cue) ?? this.workshop.fromNumbers(synthesise(sound.preset, sound));
    this.made.set(cue, sample);
    return sample;
  }
}
