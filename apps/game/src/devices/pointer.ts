import { clamp, distance, type Entity, NONE, type Spot } from "@rehearse/bt-core";
import type { Session } from "../session/session.ts";
import type { Shown, Viewport } from "../view/viewport.ts";

/** A press that moves less than this many CSS pixels is a click. */
export const DRAG_PIXELS = 4;

/** One notch of a wheel, which is about 100 pixels, is two steps of zoom. A pinch comes in much smaller amounts. */
const PIXELS_A_STEP = 50;
const PINCH_PIXELS_A_STEP = 12;
const MOST_STEPS_AN_EVENT = 2;

interface Grip {
  /** NONE while it is the view that is dragged. */
  readonly entity: Entity;
  readonly start: Spot;
  /** From the pointer to the entity's feet, in metres. */
  readonly offset: Spot;
  moved: boolean;
}

/** Drags actors and the view with the mouse, and zooms with its wheel. */
export class Pointer {
  /** In the pane. Undefined until the mouse has been over it. */
  spot: Spot | undefined;
  private grip: Grip | undefined;

  constructor(
    private readonly session: Session,
    private readonly viewport: Viewport,
  ) {}

  get isGripping(): boolean {
    return this.grip !== undefined;
  }

  /** Found even under another agent, as a target is under what has caught up with it. */
  get draggable(): Shown | undefined {
    const { spot, viewport } = this;
    return (
      spot &&
      viewport.shownAt(
        spot,
        viewport.visibleAt(spot).filter(({ view }) => view.actor.draggable),
      )
    );
  }

  moveTo(spot: Spot): void {
    const { grip, spot: last = spot } = this;
    this.spot = spot;
    if (!grip) return;
    const from = grip.moved ? last : grip.start;
    grip.moved ||= distance(grip.start, spot) >= DRAG_PIXELS;
    if (grip.moved && grip.entity === NONE) this.viewport.pan(spot.x - from.x, spot.y - from.y);
  }

  /** Takes hold of an entity, or without one of the view. */
  grab(shown?: Shown): void {
    const { spot, viewport } = this;
    if (!spot) return;
    const under = viewport.camera.toGround(spot);
    const feet = shown?.figure.ground ?? under;
    viewport.held = shown?.view.entity ?? NONE;
    this.grip = {
      entity: viewport.held,
      start: spot,
      offset: { x: feet.x - under.x, y: feet.y - under.y },
      moved: false,
    };
  }

  /** Keeps a dragged entity under the pointer. It is called on every frame, since the entity may try to walk off. */
  carry(): void {
    const { grip, spot, viewport } = this;
    if (!grip?.moved || !spot || grip.entity === NONE) return;
    const { scale } = viewport.camera;
    const feet = { x: spot.x + grip.offset.x * scale, y: spot.y + grip.offset.y * scale };
    this.session.place(grip.entity, viewport.groundAt(feet));
  }

  /** Says whether it was only a click. */
  release(): boolean {
    const { grip } = this;
    this.carry();
    this.grip = undefined;
    this.viewport.held = NONE;
    return grip !== undefined && !grip.moved;
  }

  /** Without a point to zoom about, the camera stays on whom it follows. */
  wheel({ deltaY, deltaMode, ctrlKey }: WheelEvent, about: Spot | undefined): void {
    const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : 33 * deltaY;
    const steps = -pixels / (ctrlKey ? PINCH_PIXELS_A_STEP : PIXELS_A_STEP);
    this.viewport.zoom(clamp(steps, -MOST_STEPS_AN_EVENT, MOST_STEPS_AN_EVENT), about);
  }
}
