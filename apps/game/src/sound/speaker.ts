import { type Project, splitKey } from "@rehearse/bt-core";
import type { Box, World } from "@rehearse/gameplay";
import type { Run } from "../run/run.ts";
import type { Session } from "../session/session.ts";
import { Mixer } from "./mixer.ts";
import { Shelf } from "./shelf.ts";
import { Channel, workshop } from "./web-audio.ts";

const MUTED_ENTRY = "rehearse:muted";

function readMuted(): boolean {
  try {
    return localStorage.getItem(MUTED_ENTRY) === "true";
  } catch {
    return false;
  }
}

/** Makes a session heard. Whether it is muted is kept in the browser, for every game that the address serves. */
export class Speaker {
  muted = readMuted();
  readonly mixer: Mixer<AudioBuffer>;
  private readonly shelf: Shelf<AudioBuffer>;
  private channel: Channel | undefined;
  private run: Run | undefined;
  private stocked: Project | undefined;

  constructor(private readonly session: Session) {
    this.shelf = new Shelf(workshop, ({ id }, fault) => session.complain(`cue:${id}`, fault));
    this.mixer = new Mixer(this.shelf, (buffer, rate, offset) => this.channel?.start(buffer, rate, offset));
    addEventListener("storage", ({ key }) => {
      if (key === MUTED_ENTRY) this.muted = readMuted();
    });
    // A hidden page gets no frames, so its game stands still.
    document.addEventListener("visibilitychange", () => document.hidden && this.channel?.setPaused(true));
  }

  get isLoading(): boolean {
    return this.shelf.isLoading;
  }

  toggle(): void {
    this.muted = !this.muted;
    try {
      localStorage.setItem(MUTED_ENTRY, String(this.muted));
    } catch {
      // A browser that allows no storage forgets it with the page.
    }
  }

  setUrls(urls: Readonly<Record<string, string>>): void {
    this.shelf.setUrls(urls);
    this.stocked = undefined;
  }

  /** Fetches the files of the scenario's cues, so that none is late and a broken one is named before it is due. */
  private stock(world: World): void {
    const { project } = world.runtime;
    if (project === this.stocked) return;
    this.stocked = project;
    for (const key of project.dependenciesOf([world.scenario.key])) {
      const cue = splitKey(key).kind === "cue" ? world.cue(key) : undefined;
      if (cue?.sound.file) this.shelf.sampleOf(cue);
    }
  }

  /** Call it on every frame, with the part of the world that is in view. */
  update(view: Box): void {
    const { run, paused } = this.session;
    if (run !== this.run || this.muted) this.mixer.silence();
    this.run = run;
    if (!run) return;
    this.stock(run.world);
    if (!this.muted && run.cues.wantsSound) this.channel ??= Channel.open();
    this.channel?.setPaused(paused);
    // No state is left once the game stands still at its end, so what they hold is let go here.
    if (run.isOver) run.cues.holds.clear();
    if (this.channel && !this.muted && !paused) this.mixer.update(run.cues, run.world.tick - 1, view);
    else run.cues.takeSounds();
  }
}
