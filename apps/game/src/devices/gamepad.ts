import type { Spot } from "@rehearse/bt-core";
import { NO_PAD, type PadState, readPads } from "@rehearse/gameplay";
import { element } from "../hud/element.ts";
import { PAD_GO_ON } from "../hud/hints.ts";
import type { Run } from "../run/run.ts";
import type { Session } from "../session/session.ts";
import { drawnAt } from "../terrain/polygon.ts";
import type { Viewport } from "../view/viewport.ts";
import type { Gestures } from "./gestures.ts";
import { PadCursor } from "./pad-cursor.ts";

function pollPads(): PadState {
  try {
    return readPads(navigator.getGamepads());
  } catch {
    // A page that is not served securely, or is framed without leave, has no gamepads.
    return NO_PAD;
  }
}

/** Gives the page's gamepads to the player's devices, and shows where a stick points. Pads send no events, so it polls. */
export class Pad {
  private last = NO_PAD;
  private readonly cursor: PadCursor;
  private readonly sight = Object.assign(element("div", "pad-sight"), { hidden: true });

  constructor(
    parent: HTMLElement,
    private readonly session: Session,
    private readonly viewport: Viewport,
    gestures: Gestures,
  ) {
    this.cursor = new PadCursor(gestures, viewport);
    parent.append(this.sight);
  }

  /** Before the frame's ticks. */
  update(seconds: number): void {
    const { session, last } = this;
    const pad = pollPads();
    this.last = pad;
    session.run?.devices.feel(pad, session.run.world.controls);
    if (session.state.outcome && pad.down.includes(PAD_GO_ON) && !last.down.includes(PAD_GO_ON)) session.follow();
    this.cursor.update(session.run, pad, last, seconds);
  }

  /** After the frame's ticks, once the camera has moved. */
  draw(): void {
    const { run } = this.session;
    const spot = run && !run.world.outcome ? (this.cursor.spot ?? this.aimedSpot(run)) : undefined;
    this.sight.hidden = !spot;
    if (spot) this.sight.style.translate = `${spot.x}px ${spot.y}px`;
  }

  private aimedSpot({ world, devices }: Run): Spot | undefined {
    const [point] = Object.values(world.controls.aims).flatMap((aim) => devices.padAim(world, aim) ?? []);
    const view = point && world.view(world.player);
    if (!point || !view) return undefined;
    // The player is drawn between two ticks, and the sight goes with the picture.
    const behind = 1 - this.session.fraction;
    const x = point.x - (view.x - view.previousX) * behind;
    const y = point.y - (view.y - view.previousY) * behind;
    return this.viewport.camera.toScreen(drawnAt({ x, y, z: point.z ?? 0 }));
  }
}
