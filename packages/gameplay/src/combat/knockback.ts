import { cos, RADIANS_PER_DEGREE, sin, toTicks } from "@rehearse/bt-core";
import type { Columns, Entities, Slot } from "../entities/index.ts";
import type { Navigation } from "../navigation/index.ts";

/** In metres a second squared. At this braking 1 m takes a quarter of a second, and 4 m half a second. */
const BRAKING = 32;

/** Bodies that a hit has thrown back. Each slides like a thing on a rough floor: fastest at first, and then to rest. */
export class Knockbacks {
  /** The whole offset, over the ticks from `from` to before `until`. */
  private readonly slide: Columns<"byX" | "byY" | "from" | "until">;

  constructor(private readonly entities: Entities) {
    this.slide = entities.columns.declare({ byX: 0, byY: 0, from: 0, until: 0 });
  }

  isSliding(slot: Slot, now: number): boolean {
    return now < this.slide.until[slot];
  }

  /** It replaces a slide that is under way, unless that has further to go. */
  start(slot: Slot, now: number, degrees: number, metres: number): void {
    const { speed, knockbackResistance } = this.entities.actorAt(slot);
    const far = speed > 0 ? metres * (1 - knockbackResistance) : 0;
    const { byX, byY, from, until } = this.slide;
    const left = this.shareLeft(slot, now) * Math.sqrt(byX[slot] * byX[slot] + byY[slot] * byY[slot]);
    if (!(far > left)) return;
    byX[slot] = cos(degrees * RADIANS_PER_DEGREE) * far;
    byY[slot] = sin(degrees * RADIANS_PER_DEGREE) * far;
    from[slot] = now;
    until[slot] = now + Math.max(1, toTicks(Math.sqrt((2 * far) / BRAKING)));
  }

  stop(slot: Slot): void {
    this.slide.until[slot] = 0;
  }

  private shareLeft(slot: Slot, now: number): number {
    const { from, until } = this.slide;
    const time = this.isSliding(slot, now) ? (until[slot] - now) / (until[slot] - from[slot]) : 0;
    return time * time;
  }

  /** Makes this tick's step. It is traced over the mesh as a walk is, so it glances off walls and ledges. */
  move(navigation: Navigation, slot: Slot, now: number): void {
    const share = this.shareLeft(slot, now) - this.shareLeft(slot, now + 1);
    navigation.move(slot, this.slide.byX[slot] * share, this.slide.byY[slot] * share);
  }
}
