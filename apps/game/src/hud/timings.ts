import { element, setText } from "./element.ts";

/** Figures that changed on every frame could not be read. */
const PERIOD_MS = 500;

/** What one frame spent, in milliseconds. */
export interface FrameTimes {
  readonly ticks: number;
  readonly stepping: number;
  /** All else that the page's script did, apart from the renderer's part. */
  readonly script: number;
  /** In the renderer. Without a GPU, most of the drawing comes after that, and shows only in the frame rate. */
  readonly drawing: number;
}

/** Gives the function that takes each frame's times, or undefined while they are not to be shown. */
export function createTimings(parent: HTMLElement): (frame: FrameTimes | undefined, now: number) => void {
  const box = Object.assign(element("p", "plate timings"), { role: "timer", ariaLabel: "Timings", hidden: true });
  parent.append(box);
  let frames: FrameTimes[] = [];
  let since = 0;
  return (frame, now) => {
    if (!frame) [box.hidden, frames, since] = [true, [], now];
    else frames.push(frame);
    if (now - since < PERIOD_MS) return;
    const sum = (part: keyof FrameTimes): number => frames.reduce((total, each) => total + each[part], 0);
    const mean = (part: keyof FrameTimes, count: number): string =>
      count > 0 ? `${(sum(part) / count).toFixed(1)} ms` : "–";
    const rate = Math.round((1000 * frames.length) / (now - since));
    setText(
      box,
      `Step ${mean("stepping", sum("ticks"))} · Script ${mean("script", frames.length)} · Draw ${mean("drawing", frames.length)} · ${rate} fps`,
    );
    [box.hidden, frames, since] = [false, [], now];
  };
}
