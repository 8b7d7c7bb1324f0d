import { clamp, type Spot } from "@rehearse/bt-core";

/** Each scale bakes the ground anew, so the zoom goes in steps, this many to a doubling. */
export const STEPS_A_DOUBLING = 4;

/** What the viewer has made of the scenario's own camera. */
export class Lens {
  /** Above 0 is closer. A touchpad moves it by parts of a step. */
  private turned = 0;
  /** Where the viewer has put the middle of the view. */
  centre: Spot | undefined;
  /** Whether the view goes with the selected agent. */
  follows = false;

  get zoom(): number {
    return 2 ** (Math.round(this.turned) / STEPS_A_DOUBLING);
  }

  get isPlain(): boolean {
    return this.zoom === 1 && !this.centre && !this.follows;
  }

  /** Goes no further than the first step that reaches either zoom. */
  turn(steps: number, least: number, most: number): void {
    const stepsTo = (zoom: number): number => Math.log2(zoom) * STEPS_A_DOUBLING;
    const [low, high] = [Math.floor(stepsTo(least) + 1e-9), Math.ceil(stepsTo(most))];
    this.turned = Math.max(Math.min(0, low), clamp(high, 0, this.turned + steps));
  }

  reset(): void {
    this.turned = 0;
    this.centre = undefined;
    this.follows = false;
  }
}
