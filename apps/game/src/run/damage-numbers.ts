import { type Entity, TICKS_PER_SECOND, toTicks } from "@rehearse/bt-core";
import type { Happening } from "@rehearse/gameplay";
import { type Lettering, touch } from "../space/crowding.ts";
import { drawnAt } from "../terrain/polygon.ts";

type Area = Omit<Lettering, "enlargement">;

type Change = Extract<Happening, { type: "hit" | "heal" }>;

/** Its place and size are in metres, as drawn at its tick. */
export interface DamageNumber extends Area {
  readonly entity: Entity;
  readonly tone: "dealt" | "suffered" | "healed";
  readonly amount: number;
  readonly text: string;
  readonly tick: number;
  /** The tick of the first of the hits that it adds up. */
  readonly since: number;
}

export const NUMBER_TICKS = toTicks(0.85);

/** Hits on one victim this close together, as those of a fan are, make one number. */
const SUMMING_TICKS = toTicks(0.15);

/** All rise at this one speed, so those that start apart stay apart. */
const METRES_A_SECOND = 1.1;

const MOST_NUMBERS = 40;

/** The width of a digit, as a share of its height. */
const DIGIT_WIDTH = 0.72;

/** Where a number tries to start, in its own widths and heights from its victim's head. */
const PLACES = [0, -1].flatMap((down) => [0, 1, -1].map((across) => ({ across, down })));

export function risen<Placed extends Area & { readonly tick: number }>(number: Placed, now: number): Placed {
  return { ...number, y: number.y - (METRES_A_SECOND * Math.max(0, now - number.tick)) / TICKS_PER_SECOND };
}

function textOf(amount: number): string {
  return String(amount >= 10 ? Math.round(amount) : Number(amount.toPrecision(amount >= 1 ? 2 : 1)));
}

/** The damage and healing that float over the fight. No two ever overlap. */
export class DamageNumbers {
  /** Oldest first. */
  all: readonly DamageNumber[] = [];

  follow(happenings: readonly Happening[], tick: number, player: Entity): void {
    if (this.all.length > 0) this.all = this.all.filter((each) => each.tick <= tick && tick - each.tick < NUMBER_TICKS);
    const changes = happenings.filter(
      (each): each is Change =>
        (each.type === "hit" || each.type === "heal") && each.amount > 0 && each.actor.look.visible,
    );
    for (const change of changes.slice(-MOST_NUMBERS)) this.add(change, tick, player);
  }

  private add(change: Change, tick: number, player: Entity): void {
    const { entity, actor } = change;
    const tone = change.type === "heal" ? "healed" : entity === player ? "suffered" : "dealt";
    const earlier = this.all.find(
      (each) => each.entity === entity && each.tone === tone && tick - each.since <= SUMMING_TICKS,
    );
    const others = this.all.filter((each) => each !== earlier);
    const amount = change.amount + (earlier?.amount ?? 0);
    const text = `${tone === "healed" ? "+" : ""}${textOf(amount)}`;
    const height = Math.min(1.1, 0.36 + 0.085 * Math.log2(1 + amount));
    const width = height * (DIGIT_WIDTH * text.length + 0.25);
    const { x, y } = drawnAt(change);
    const { scale, pivot, hover, body } = actor.look;
    const head = y - hover - scale * pivot.y * body.y - 0.25 - height / 2;
    const home: Area = { x, y: head, width, height };
    const covers = (area: Area, other: DamageNumber): boolean => touch(area, risen(other, tick));
    const area =
      PLACES.map(({ across, down }) => ({
        ...home,
        x: x + 1.05 * across * width,
        y: head + 1.05 * down * height,
      })).find((place) => !others.some((other) => covers(place, other))) ?? home;
    const number = { ...area, entity, tone, amount, text, tick, since: earlier?.since ?? tick } as const;
    // Where there is no room, the newest has the right of way.
    this.all = [...others.filter((other) => !covers(area, other)), number].slice(-MOST_NUMBERS);
  }
}
