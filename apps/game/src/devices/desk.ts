import { type Entity, type GameMessage, NONE, own, roundTo, type Spot, type ViewChange } from "@rehearse/bt-core";
import { isBound, isProp, MOUSE_BUTTONS, wheelButton } from "@rehearse/gameplay";
import type { Run } from "../run/run.ts";
import type { Session } from "../session/session.ts";
import type { Viewport } from "../view/viewport.ts";
import type { Gestures } from "./gestures.ts";
import { Pointer } from "./pointer.ts";

/** With Ctrl or Cmd, these belong to the editor wherever the focus is. */
const EDITOR_KEYS = ["z", "y", "k", "f", ".", ",", "Enter"];

/** They change the view, unless the player's controls use them. */
const VIEW_KEYS: Readonly<Record<string, ViewChange>> = {
  "+": "closer",
  "=": "closer",
  "-": "farther",
  f: "follow",
  "0": "reset",
};

/** A touchpad scrolls in many small amounts, of which this many pixels press the wheel's button once. */
const NOTCH_PIXELS = 40;

/** No pointer is finer, and a recording of the mouse is the shorter for it. */
function toMillimetre(metres: number): number {
  return roundTo(metres, 3) || 0;
}

/** Turns the page's keyboard and mouse into the player's actions, the selection, the view and the editor's shortcuts. */
export class Desk {
  private readonly pointer: Pointer;
  /** The run in which the player has pressed something. */
  private joined: Run | undefined;
  /** Pixels that the wheel has turned towards its next press. */
  private turned = 0;

  /** Without an editor there is no graph to open, so a click on an agent plays like any other. */
  constructor(
    private readonly surface: HTMLElement,
    private readonly session: Session,
    private readonly viewport: Viewport,
    private readonly gestures: Gestures,
    private readonly editor: { send(message: GameMessage): void } | undefined,
  ) {
    this.pointer = new Pointer(session, viewport);
    const releaseAll = (): void => session.run?.devices.releaseAll();
    window.addEventListener("keydown", (event) => this.keyDown(event));
    window.addEventListener("keyup", ({ code, key }) => {
      // macOS sends no keyup for a key that is let go while Cmd is down.
      if (key === "Meta") releaseAll();
      session.run?.devices.release(code);
    });
    window.addEventListener("blur", () => {
      releaseAll();
      this.pointer.release();
    });
    window.addEventListener("pointermove", (event) => this.point(event));
    surface.addEventListener("mousedown", (event) => this.mouseDown(event));
    window.addEventListener("mouseup", (event) => this.mouseUp(event));
    surface.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    surface.addEventListener("contextmenu", (event) => {
      if (this.binds("MouseRight") || gestures.hand.plays) event.preventDefault();
    });
  }

  /** Acts on what lies under the pointer, which also changes when the camera moves. */
  update(): void {
    this.pointer.carry();
    this.aim();
  }

  /** A scenario that plays itself is not disturbed by a passing mouse, only once the player joins in. */
  private aim(): void {
    const { run } = this.session;
    const { spot } = this.pointer;
    if (!run || !spot) return;
    const { inputs, recorded } = run.world.scenario;
    if (inputs.length + recorded.motions.length + recorded.deeds.length > 0 && run !== this.joined) return;
    const { x, y, z } = this.viewport.groundAt(spot);
    run.devices.pointAt(toMillimetre(x), toMillimetre(y), toMillimetre(z));
  }

  private binds(code: string): boolean {
    const { world } = this.session;
    return world !== undefined && isBound(world.controls, code);
  }

  private press(code: string): void {
    this.joined = this.session.run;
    this.aim();
    this.session.run?.devices.press(code);
  }

  /** Follows the pointer, and says which agent a click there would select. A click on the selected one plays. */
  private point({ clientX: x, clientY: y, altKey }: MouseEvent): Entity {
    const { run } = this.session;
    const { spot } = this.pointer;
    if (run && (spot?.x !== x || spot.y !== y)) run.devices.usesPad = false;
    this.pointer.moveTo({ x, y });
    this.aim();
    const { gestures, editor } = this;
    const under = gestures.hand.plays ? gestures.selects(altKey) : editor ? this.agentAt({ x, y }, altKey) : NONE;
    const entity = under === this.session.selected ? NONE : under;
    this.surface.style.cursor = this.cursorOver(entity);
    return entity;
  }

  /** A click on a prop is meant to grab it, and a photographer's on anything to take it in. With Alt either selects. */
  private agentAt(spot: Spot, withAlt: boolean): Entity {
    const plays = !withAlt && this.binds("MouseLeft");
    const hasCamera = this.session.world?.cameraGear !== undefined;
    return this.viewport.entityAt(spot, ({ view }) => !plays || view.isPlayer || !(hasCamera || isProp(view.actor)));
  }

  private cursorOver(entity: Entity): string {
    if (this.pointer.isGripping) return "grabbing";
    if (this.pointer.draggable) return "grab";
    if (entity !== NONE) return "pointer";
    if (Object.keys(this.session.world?.controls.aims ?? {}).length > 0) return "crosshair";
    return this.viewport.lens.zoom > 1 && !this.binds("MouseLeft") ? "all-scroll" : "";
  }

  private mouseDown(event: MouseEvent): void {
    const { pointer } = this;
    const entity = this.point(event);
    const code = MOUSE_BUTTONS[event.button] ?? "";
    const draggable = event.button === 0 ? pointer.draggable : undefined;
    if (this.gestures.hand.held && event.button !== 1) this.gesture(event);
    else if (draggable) pointer.grab(draggable);
    else if (event.button === 0 && entity !== NONE) this.session.receive({ type: "select", entity });
    else if (this.binds(code)) {
      this.press(code);
      this.gesture(event);
    } else if (event.button === 1 || (event.button === 0 && this.viewport.lens.zoom > 1)) pointer.grab();
    else this.gesture(event);
    if (event.button === 1) event.preventDefault();
    this.point(event);
  }

  private gesture({ button, shiftKey }: MouseEvent): void {
    if (button === 0) this.gestures.hand.press(shiftKey);
    else if (button === 2 && !this.gestures.cancel()) this.gestures.hand.pressOther(shiftKey);
  }

  /** A drag leaves the selection alone, so that a target can be moved while its chaser is watched. */
  private mouseUp(event: MouseEvent): void {
    this.session.run?.devices.release(MOUSE_BUTTONS[event.button] ?? "");
    const wasClick = this.pointer.release();
    const entity = this.point(event);
    if (!wasClick || event.button !== 0) return;
    if (entity !== NONE) this.session.receive({ type: "select", entity });
    else this.gesture(event);
  }

  private turnWheel({ deltaY, deltaMode }: WheelEvent): void {
    const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : NOTCH_PIXELS * deltaY;
    this.turned = pixels * this.turned < 0 ? pixels : this.turned + pixels;
    if (Math.abs(this.turned) < NOTCH_PIXELS) return;
    const code = wheelButton(this.turned);
    this.turned = 0;
    this.press(code);
    this.session.run?.devices.release(code);
  }

  /** It zooms with Ctrl, as a pinch does, or if the controls have no use for it. */
  private wheel(event: WheelEvent): void {
    event.preventDefault();
    if (!event.ctrlKey && [-1, 1].map(wheelButton).some((code) => this.binds(code))) {
      this.turnWheel(event);
      return;
    }
    // Somebody who only plays must not lose sight of their own figure.
    const staysOnPlayer = !this.editor && (this.session.world?.camera.follow ?? NONE) !== NONE;
    this.pointer.wheel(event, staysOnPlayer ? undefined : { x: event.clientX, y: event.clientY });
  }

  /** A key that is held down does not race through the dialogue. */
  private readOn({ repeat }: KeyboardEvent): void {
    if (!repeat) this.gestures.hand.dismiss();
  }

  private keyDown(event: KeyboardEvent): void {
    const { session, editor, viewport } = this;
    const { code, ctrlKey, metaKey, shiftKey: shift } = event;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const commands = metaKey || (ctrlKey && !this.binds("ControlLeft") && !this.binds("ControlRight"));
    const change = own(VIEW_KEYS, key);
    if (editor && (ctrlKey || metaKey) && EDITOR_KEYS.includes(key)) editor.send({ type: "shortcut", key, shift });
    else if (commands) return;
    else if (key === "Escape" && this.gestures.hand.held) this.gestures.cancel();
    else if (key === "Escape" && session.selected !== NONE) session.receive({ type: "select", entity: NONE });
    else if (key === "Escape" && !viewport.lens.isPlain) viewport.change("reset");
    else if (key === "Escape" && editor && !this.binds(code)) editor.send({ type: "shortcut", key, shift });
    else if (event.target instanceof HTMLButtonElement && (code === "Space" || key === "Enter")) return;
    else if (key === "Enter" && session.state.outcome) session.follow();
    else if (this.binds(code)) this.press(code);
    else if ((code === "Space" || key === "Enter") && session.world?.dialogue) this.readOn(event);
    else if (!editor && code === "Backquote") session.receive({ type: "overlays", shown: !session.overlays });
    else if (change) viewport.change(change);
    else return;
    event.preventDefault();
  }
}
