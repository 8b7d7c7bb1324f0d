import { own, vectorLength } from "@rehearse/bt-core";
import type { ActionInput, Actions } from "./actions.ts";
import type { Controls } from "./controls.ts";

/** Collects what the keyboard and the mouse do between ticks, and turns it into inputs. It is no part of the state. */
export class Devices {
  private readonly down = new Set<string>();
  /** Keys that went down since the last tick, so that a tap shorter than a tick still counts. */
  private readonly tapped = new Set<string>();
  private pointer: { readonly x: number; readonly y: number; readonly z?: number } | undefined;
  /** The actions that these devices hold or push. All others are left to the scenario's scripted inputs. */
  private readonly driving = new Set<string>();

  /** Takes a `KeyboardEvent.code`, or one of MOUSE_BUTTONS. */
  press(code: string): void {
    if (!this.down.has(code)) this.tapped.add(code);
    this.down.add(code);
  }

  release(code: string): void {
    this.down.delete(code);
  }

  /** For when the game loses the focus, and will not hear of keys going up. */
  releaseAll(): void {
    this.down.clear();
    this.tapped.clear();
  }

  /** The point of the world that the mouse is over, in metres. */
  pointAt(x: number, y: number, z = 0): void {
    this.pointer = z === 0 ? { x, y } : { x, y, z };
  }

  /** The inputs for the next tick: only what differs from the world's own record of the actions. */
  take({ controls, actions }: { readonly controls: Controls; readonly actions: Actions }): ActionInput[] {
    const inputs: ActionInput[] = [];
    const isOn = (codes: readonly string[]): boolean =>
      codes.some((code) => this.down.has(code) || this.tapped.has(code));
    const drove = new Set(this.driving);
    this.driving.clear();

    for (const [action, { up, left, down, right }] of Object.entries(controls.moves)) {
      const x = Number(isOn(right)) - Number(isOn(left));
      const y = Number(isOn(down)) - Number(isOn(up));
      if (x === 0 && y === 0) continue;
      this.driving.add(action);
      const state = actions.get(action);
      const length = vectorLength(x, y);
      if (state.x !== x / length || state.y !== y / length) inputs.push({ type: "move", action, x, y });
    }
    for (const action of Object.keys(controls.aims)) {
      const { x, y, aimed } = actions.get(action);
      if (this.pointer && (!aimed || this.pointer.x !== x || this.pointer.y !== y))
        inputs.push({ type: "aim", action, ...this.pointer });
    }
    for (const [action, { keys }] of Object.entries(controls.buttons)) {
      if (!isOn(keys)) continue;
      this.driving.add(action);
      const { held } = actions.get(action);
      const again = held && keys.some((code) => this.tapped.has(code));
      if (again) inputs.push({ type: "release", action });
      if (again || !held) inputs.push({ type: "press", action });
    }
    for (const action of drove) {
      if (this.driving.has(action)) continue;
      const isButton = own(controls.buttons, action) || actions.get(action).held;
      inputs.push(isButton ? { type: "release", action } : { type: "move", action, x: 0, y: 0 });
    }
    this.tapped.clear();
    return inputs;
  }
}

/** Whether the controls use a key, so that the page should not also act on it. */
export function isBound({ moves, buttons }: Controls, code: string): boolean {
  return (
    Object.values(buttons).some(({ keys }) => keys.includes(code)) ||
    Object.values(moves).some(({ up, left, down, right }) => [up, left, down, right].flat().includes(code))
  );
}
