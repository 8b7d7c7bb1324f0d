// Effects are worked out from the age of a happening in ticks, so they pause and step with the game.

import { own, TICKS_PER_SECOND, toTicks } from "@rehearse/bt-core";
import { type Actor, type Cue, frameAt, frameCount, standInFor } from "@rehearse/gameplay";
import type { TimedHappening } from "../run/run.ts";
import { drawnAt } from "../terrain/polygon.ts";
import { centreOf, type Figure, figureOf } from "../view/figure.ts";
import { drawPiece } from "./figures.ts";
import { isInSight, pixelOf, type Sight } from "./sight.ts";

interface Burst {
  readonly shape: "disc" | "star";
  readonly color: string;
  readonly count: number;
  readonly ticks: number;
  /** How far its bits fly and rise and how large they are, in widths of the figure. */
  readonly reach: number;
  readonly rise: number;
  readonly size: number;
}

const BURSTS = {
  death: { shape: "disc", color: "#f1ecff", count: 8, ticks: 28, reach: 0.6, rise: 0.25, size: 0.36 },
  hit: { shape: "star", color: "#fff2b0", count: 5, ticks: 14, reach: 0.65, rise: 0, size: 0.24 },
  heal: { shape: "disc", color: "#8ff0a4", count: 6, ticks: 30, reach: 0.35, rise: 0.6, size: 0.14 },
} satisfies Record<string, Burst>;

const FADE_TICKS = 12;

/** With the fade, it is over before its happening is forgotten. */
const LONGEST_CLIP_TICKS = toTicks(2.5);

/** The bits of a burst round anything larger are no larger than they are round a figure this wide. */
const WIDEST_METRES = 2;

function drawBurst(sight: Sight, figure: Figure, burst: Burst, age: number, phase: number): void {
  const progress = age / burst.ticks;
  if (progress >= 1) return;
  const centre = pixelOf(sight, centreOf(figure));
  const unit = Math.min(figure.width, WIDEST_METRES) * sight.scale;
  const flown = (1 - 0.75 * (1 - progress) ** 3) * burst.reach * unit;
  for (let bit = 0; bit < burst.count; bit++) {
    const angle = phase + (bit * 2 * Math.PI) / burst.count;
    const lead = bit % 2 === 0 ? 1 : 0.7;
    sight.painter.shape(burst.shape, burst.color, {
      x: centre.x + Math.cos(angle) * flown * lead,
      y: centre.y + Math.sin(angle) * flown * lead - progress * burst.rise * unit,
      width: burst.size * unit * lead * (1 - progress ** 2),
      rotation: angle,
      alpha: Math.min(1, 2.5 * (1 - progress)) * 0.9,
    });
  }
}

/** The figure fades, after playing the clip of its death cue if it has that. */
function drawRemains(sight: Sight, actor: Actor, figure: Figure, age: number, how: string, cue?: Cue): void {
  const clip = cue && own(actor.look.clips, cue.clip);
  const lasts = clip ? Math.min(toTicks(cue.seconds || frameCount(clip) / clip.fps), LONGEST_CLIP_TICKS) : 0;
  const fading = Math.max(0, age - lasts) / FADE_TICKS;
  if (fading >= 1) return;
  const flash = how === "death" && !clip;
  const growth = clip ? 1 : 1 + fading * (flash ? 0.25 : -0.4);
  const frame = clip ? frameAt(clip, Math.min(age, lasts - 1) / TICKS_PER_SECOND) : 0;
  drawPiece(sight, { figure, standIn: standInFor(actor), frame, alpha: 1 - fading, flash, growth });
}

/** A cue that the actor names for a hit or its death has the last word: its particles replace the burst. */
export function drawEffect(sight: Sight, happening: TimedHappening, cueOf: (id: string) => Cue | undefined): void {
  if (!("actor" in happening) || happening.type === "spawn" || happening.type === "cue") return;
  const { type, actor, tick } = happening;
  const age = Math.max(0, sight.now - tick);
  if (!actor.look.visible || !isInSight(sight, drawnAt(happening), 2 * actor.look.scale)) return;
  const figure = figureOf(actor.look, { ...happening, age: 0 }, sight.gallery);
  const cue = type === "hit" || type === "death" ? cueOf(actor.cues[type]) : undefined;
  if ((type === "death" || type === "vanish") && actor.hittable) drawRemains(sight, actor, figure, age, type, cue);
  if (type !== "vanish" && !cue?.particles.count) drawBurst(sight, figure, BURSTS[type], age, tick);
}
