import type { Spot } from "@rehearse/bt-core";
import { PAD_GESTURES, type PadState, pointingStick, pushOf } from "@rehearse/gameplay";
import type { Run } from "../run/run.ts";
import type { Viewport } from "../view/viewport.ts";
import type { Gestures } from "./gestures.ts";

/** At full push, in lengths of the pane's shorter side a second. */
const SPEED = 1.1;

/** A frame that took longer does not throw the cursor across the pane. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Points, clicks and drags with a gamepad, while the controls have gestures and leave a stick free. */
export class PadCursor {
  /** Undefined while the mouse points, or there is nothing to point for. */
  spot: Spot | undefined;

  constructor(
    private readonly gestures: Gestures,
    private readonly viewport: Viewport,
  ) {}

  update(run: Run | undefined, pad: PadState, last: PadState, seconds: number): void {
    const { gestures } = this;
    const { hand } = gestures;
    const stick = run && pointingStick(run.world.controls);
    if (!run?.devices.usesPad || !hand.plays || !stick) {
      this.spot = undefined;
      return;
    }
    this.spot = this.moved(pushOf(pad[stick], run.world.controls.deadZone), Math.min(seconds, LONGEST_FRAME_SECONDS));
    gestures.moveTo(this.spot);
    const wentDown = (code: string): boolean => pad.down.includes(code) && !last.down.includes(code);
    const append = pad.down.includes(PAD_GESTURES.append);
    if (wentDown(PAD_GESTURES.other) && !gestures.cancel() && !hand.dismiss()) hand.pressOther(append);
    if (wentDown(PAD_GESTURES.main)) gestures.buttonDown(append);
    if (pad.down.includes(PAD_GESTURES.main) || !last.down.includes(PAD_GESTURES.main)) return;
    if (pad.connected) gestures.buttonUp(append);
    else gestures.cancel();
  }

  /** It takes up where the mouse left off. The speed grows with the square of the push, for small things' sake. */
  private moved(push: ReturnType<typeof pushOf>, seconds: number): Spot {
    const { width, height } = this.viewport.camera.pane;
    const from = this.spot ?? this.gestures.spot ?? { x: width / 2, y: height / 2 };
    const pixels = Math.hypot(push.x, push.y) * SPEED * Math.min(width, height) * seconds;
    const within = (value: number, size: number): number => Math.max(0, Math.min(value, size - 1));
    return { x: within(from.x + push.x * pixels, width), y: within(from.y + push.y * pixels, height) };
  }
}
