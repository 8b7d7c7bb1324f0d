import { clamp, type Size, type Spot } from "@rehearse/bt-core";
import type { Box } from "@rehearse/gameplay";

/** What the camera should show, in metres. */
export interface Shot {
  /** At least this much is in view, whatever the shape of the pane. */
  readonly span: Size;
  readonly target: Spot;
  /** The view stays inside this, or is centred on it where it is the smaller. */
  readonly bounds: Box | undefined;
}

/** The time in which the camera closes about two thirds of the way to its target. */
const LAG_SECONDS = 0.25;

function confine(centre: number, half: number, low: number, high: number): number {
  return high - low <= 2 * half ? (low + high) / 2 : clamp(centre, low + half, high - half);
}

/** Maps the ground, in metres, to the pane, in CSS pixels. Height is drawn straight up the screen. */
export class Camera {
  pane: Size = { width: 1, height: 1 };
  /** CSS pixels to a metre. */
  scale = 1;
  x = 0;
  y = 0;

  /** Moves on by a frame's time. With `Infinity` it cuts straight to the shot. */
  frame({ span, target, bounds }: Shot, pane: Size, seconds: number): void {
    this.pane = { width: Math.max(pane.width, 1), height: Math.max(pane.height, 1) };
    this.scale = Math.min(this.pane.width / span.width, this.pane.height / span.height);
    const share = 1 - Math.exp(-seconds / LAG_SECONDS);
    this.x += (target.x - this.x) * share;
    this.y += (target.y - this.y) * share;
    if (!bounds) return;
    this.x = confine(this.x, this.pane.width / this.scale / 2, bounds.left, bounds.right);
    this.y = confine(this.y, this.pane.height / this.scale / 2, bounds.top, bounds.bottom);
  }

  toScreen({ x, y }: Spot): Spot {
    return { x: (x - this.x) * this.scale + this.pane.width / 2, y: (y - this.y) * this.scale + this.pane.height / 2 };
  }

  toGround({ x, y }: Spot): Spot {
    return { x: (x - this.pane.width / 2) / this.scale + this.x, y: (y - this.pane.height / 2) / this.scale + this.y };
  }

  get visible(): Box {
    const { x: left, y: top } = this.toGround({ x: 0, y: 0 });
    const { x: right, y: bottom } = this.toGround({ x: this.pane.width, y: this.pane.height });
    return { left, top, right, bottom };
  }
}
