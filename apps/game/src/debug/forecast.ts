import { type Entity, toTicks } from "@rehearse/bt-core";
import type { Trail } from "@rehearse/gameplay";
import type { Run } from "../run/run.ts";
import type { Consultant } from "./consultant.ts";

export const TRAIL_TICKS = toTicks(4);

/** Where some agents will go from the moment at which the game is paused. */
export class Forecast {
  trails: readonly Trail[] = [];
  /** Those from before the first edit at this moment, once there are others. */
  earlier: readonly Trail[] = [];
  /** Whether `trails` heeds every edit so far. */
  isCurrent = false;
  private subject: { readonly key: string; readonly entities: readonly Entity[] } | undefined;
  private first: readonly Trail[] | undefined;
  /** The questions for this moment that wait: the first, and of all later ones only the last. */
  private waiting: (() => void)[] = [];
  private edits = 0;
  private asked = -1;

  constructor(private readonly consultant: Consultant) {}

  /** The future has changed. */
  outdate(): void {
    this.edits++;
    this.isCurrent = false;
  }

  /** Says whether what is drawn has changed. */
  update(run: Run | undefined, entities: readonly Entity[], onAnswer: () => void): boolean {
    const key = run && entities.length > 0 ? [run.world.tick, ...entities].join() : undefined;
    const erases = key !== this.subject?.key && this.trails.length > 0;
    if (key !== this.subject?.key) {
      Object.assign(this, { trails: [], earlier: [], first: undefined, waiting: [], asked: -1, isCurrent: false });
      this.subject = key === undefined ? undefined : { key, entities };
    }
    const { subject, edits } = this;
    if (run && subject && edits !== this.asked) {
      const tape = run.recording.tapeAhead(TRAIL_TICKS, run.devices.lettingGo);
      const isFirst = this.asked < 0;
      const take = (trails: Trail[]): void => {
        if (this.subject !== subject) return;
        this.first ??= trails;
        Object.assign(this, { trails, earlier: isFirst ? [] : this.first, isCurrent: edits === this.edits });
        onAnswer();
      };
      this.waiting[isFirst ? 0 : 1] = () =>
        this.consultant.ask({ type: "trails", entities, ticks: TRAIL_TICKS }, tape, take);
      this.asked = edits;
    }
    const next = this.consultant.isBusy ? -1 : this.waiting.findIndex(Boolean);
    this.waiting[next]?.();
    delete this.waiting[next];
    return erases;
  }
}
