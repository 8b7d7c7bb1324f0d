import { cos, type Entity, type Point, RADIANS_PER_DEGREE, sin, vectorLength } from "@rehearse/bt-core";
import type { ActionInput, Actions } from "./actions.ts";
import type { Controls, Stick } from "./controls.ts";
import { NO_PAD, type PadState, pushOf, type Tilt, UPRIGHT } from "./pad.ts";

/** What devices need to know of a world. */
interface Played {
  readonly controls: Controls;
  readonly actions: Actions;
  view(entity: Entity): (Point & { readonly heading: number }) | undefined;
}

type Aim = Controls["aims"][string];

interface AimPoint {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** Collects what keyboard, mouse and gamepad do between ticks, and turns it into inputs. It is no part of the state. */
export class Devices {
  /** Whether the gamepad was used later than the keyboard and the mouse. */
  usesPad = false;
  private readonly down = new Set<string>();
  /** Keys that went down since the last tick, so that a tap shorter than a tick still counts. */
  private readonly tapped = new Set<string>();
  private pointer: AimPoint | undefined;
  private pad = NO_PAD;
  private readonly pushes: Record<Stick, Tilt> = { none: UPRIGHT, left: UPRIGHT, right: UPRIGHT };
  /** The way that each stick was last pushed, which an aim keeps when the stick springs back. */
  private readonly bearings = new Map<Stick, Tilt>();
  /** The actions that these devices hold or push. All others are left to the scenario's scripted inputs. */
  private moving = new Set<string>();
  private holding = new Set<string>();

  /** Takes one of KEY_CODES from the keyboard or the mouse. */
  press(code: string): void {
    if (this.down.has(code)) return;
    this.usesPad = false;
    this.tapped.add(code);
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

  /** The devices for another run. What is down stays down, so that a move goes on and a button is not pressed anew. */
  carriedOn(): Devices {
    const next = new Devices();
    for (const code of this.down) next.down.add(code);
    next.pad = this.pad;
    next.usesPad = this.usesPad && this.pad.down.length > 0;
    return next;
  }

  /** The point of the world that the mouse is over, in metres. It also changes when the camera moves. */
  pointAt(x: number, y: number, z = 0): void {
    this.pointer = z === 0 ? { x, y } : { x, y, z };
  }

  /** Takes the gamepad as it now is. An unplugged one is at rest, so it lets go of everything. */
  feel(pad: PadState, { deadZone, aims }: Controls): void {
    const pressed = pad.down.filter((code) => !this.pad.down.includes(code));
    for (const code of pressed) this.tapped.add(code);
    this.pad = pad;
    this.usesPad ||= pressed.length > 0;
    for (const stick of ["left", "right"] as const) {
      const push = pushOf(pad[stick], deadZone);
      const wasAtRest = this.pushes[stick] === UPRIGHT;
      this.pushes[stick] = push;
      if (push === UPRIGHT) continue;
      this.bearings.set(stick, pad[stick]);
      // Somebody who walks with a stick and aims with the mouse keeps the mouse.
      this.usesPad ||= wasAtRest || Object.values(aims).some((aim) => aim.stick === stick);
    }
  }

  /** Where the gamepad points an aim, if it does. Until its stick has been pushed, that is straight ahead. */
  padAim(world: Played, { stick, distance }: Aim): AimPoint | undefined {
    const body = this.usesPad && stick !== "none" ? world.view(world.actions.player) : undefined;
    if (!body) return undefined;
    const radians = body.heading * RADIANS_PER_DEGREE;
    const { x, y } = this.bearings.get(stick) ?? { x: cos(radians), y: sin(radians) };
    const scale = distance / vectorLength(x, y);
    return { x: body.x + x * scale, y: body.y + y * scale, ...(body.z === 0 ? {} : { z: body.z }) };
  }

  /** The inputs for the next tick: only what differs from the world's own record of the actions. */
  take(world: Played): ActionInput[] {
    const inputs = [...this.takeMoves(world), ...this.takeAims(world), ...this.takeButtons(world)];
    this.tapped.clear();
    return inputs;
  }

  /** Forgets the taps of a tick that takes its inputs from elsewhere. */
  skip(): void {
    this.tapped.clear();
  }

  /** Answers for all that the world has as held, so that the next tick lets go of whatever no key holds. */
  takeOver({ controls, actions }: Played): void {
    const held = (group: object): Set<string> =>
      new Set(Object.keys(group).filter((action) => actions.get(action).held));
    this.moving = held(controls.moves);
    this.holding = held(controls.buttons);
  }

  /** The inputs that the next tick gets if no key is down by then. */
  get lettingGo(): ActionInput[] {
    return [
      ...[...this.moving].map((action): ActionInput => ({ type: "move", action, x: 0, y: 0 })),
      ...[...this.holding].map((action): ActionInput => ({ type: "release", action })),
    ];
  }

  private isOn(codes: readonly string[]): boolean {
    return codes.some((code) => this.down.has(code) || this.tapped.has(code) || this.pad.down.includes(code));
  }

  private *takeMoves({ controls, actions }: Played): Iterable<ActionInput> {
    const before = this.moving;
    this.moving = new Set();
    for (const [action, { up, left, down, right, stick }] of Object.entries(controls.moves)) {
      const across = (low: readonly string[], high: readonly string[]): number =>
        Number(this.isOn(high)) - Number(this.isOn(low));
      const keyed = { x: across(left, right), y: across(up, down) };
      const { x, y } = keyed.x === 0 && keyed.y === 0 ? this.pushes[stick] : keyed;
      if (x === 0 && y === 0) continue;
      this.moving.add(action);
      const state = actions.get(action);
      const excess = Math.max(1, vectorLength(x, y));
      if (state.x !== x / excess || state.y !== y / excess) yield { type: "move", action, x, y };
    }
    for (const action of before) if (!this.moving.has(action)) yield { type: "move", action, x: 0, y: 0 };
  }

  private *takeAims(world: Played): Iterable<ActionInput> {
    for (const [action, aim] of Object.entries(world.controls.aims)) {
      const { x, y, aimed } = world.actions.get(action);
      const point = this.padAim(world, aim) ?? this.pointer;
      if (point && (!aimed || point.x !== x || point.y !== y)) yield { type: "aim", action, ...point };
    }
  }

  /** Only a key that goes down presses a button, so one that is held into other controls does nothing there. */
  private *takeButtons({ controls, actions }: Played): Iterable<ActionInput> {
    const before = this.holding;
    this.holding = new Set();
    for (const [action, { keys }] of Object.entries(controls.buttons)) {
      const tapped = keys.some((code) => this.tapped.has(code));
      if (!tapped && !(before.has(action) && this.isOn(keys))) continue;
      this.holding.add(action);
      const { held } = actions.get(action);
      if (held && tapped) yield { type: "release", action };
      if (tapped || !held) yield { type: "press", action };
    }
    for (const action of before) if (!this.holding.has(action)) yield { type: "release", action };
  }
}

/** Whether the controls use a key, so that the page should not also act on it. */
export function isBound({ moves, buttons }: Controls, code: string): boolean {
  return (
    Object.values(buttons).some(({ keys }) => keys.includes(code)) ||
    Object.values(moves).some(({ up, left, down, right }) => [up, left, down, right].flat().includes(code))
  );
}
