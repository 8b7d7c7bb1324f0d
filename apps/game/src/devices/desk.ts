import { type GameMessage, NONE } from "@rehearse/bt-core";
import { isBound, MOUSE_BUTTONS } from "@rehearse/gameplay";
import type { Run } from "../session/run.ts";
import type { Session } from "../session/session.ts";
import type { Spot } from "../view/camera.ts";
import type { Viewport } from "../view/viewport.ts";

/** With Ctrl or Cmd, these belong to the editor wherever the focus is. */
const EDITOR_KEYS = ["z", "y", "k", "f", ".", "Enter"];

/** Turns the page's keyboard and mouse into the player's actions, the selection and the editor's shortcuts. */
export class Desk {
  private pointer: Spot | undefined;
  /** The run in which the player has pressed something. */
  private joined: Run | undefined;

  /** Without an editor there is no graph to open, so a click on an agent plays like any other. */
  constructor(
    private readonly surface: HTMLElement,
    private readonly session: Session,
    private readonly viewport: Viewport,
    private readonly editor: { send(message: GameMessage): void } | undefined,
  ) {
    const releaseAll = (): void => session.run?.devices.releaseAll();
    window.addEventListener("keydown", (event) => this.keyDown(event));
    window.addEventListener("keyup", ({ code, key }) => {
      // macOS sends no keyup for a key that is let go while Cmd is down.
      if (key === "Meta") releaseAll();
      session.run?.devices.release(code);
    });
    window.addEventListener("blur", releaseAll);
    window.addEventListener("pointermove", (event) => this.point(event));
    surface.addEventListener("mousedown", (event) => this.mouseDown(event));
    window.addEventListener("mouseup", ({ button }) => session.run?.devices.release(MOUSE_BUTTONS[button] ?? ""));
    surface.addEventListener("contextmenu", (event) => {
      if (this.binds("MouseRight")) event.preventDefault();
    });
  }

  /**
   * Aims at what lies under the pointer, which also changes when the camera moves. A scenario that plays itself is not
   * disturbed by a passing mouse, only once the player joins in.
   */
  aim(): void {
    const { run } = this.session;
    if (!run || !this.pointer || (run.world.scenario.inputs.length > 0 && run !== this.joined)) return;
    const { x, y } = this.viewport.groundAt(this.pointer);
    run.devices.pointAt(x, y);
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
  private point({ clientX: x, clientY: y }: MouseEvent): number {
    this.pointer = { x, y };
    this.aim();
    const under = this.editor ? this.viewport.entityAt(this.pointer) : NONE;
    const entity = under === this.session.selected ? NONE : under;
    const aims = Object.keys(this.session.world?.controls.aims ?? {}).length > 0;
    this.surface.style.cursor = entity !== NONE ? "pointer" : aims ? "crosshair" : "";
    return entity;
  }

  private mouseDown(event: MouseEvent): void {
    const entity = this.point(event);
    const code = MOUSE_BUTTONS[event.button] ?? "";
    if (event.button === 0 && entity !== NONE) this.session.receive({ type: "select", entity });
    else if (this.binds(code)) this.press(code);
  }

  private keyDown(event: KeyboardEvent): void {
    const { session, editor } = this;
    const { code, ctrlKey, metaKey, shiftKey: shift } = event;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const commands = metaKey || (ctrlKey && !this.binds("ControlLeft") && !this.binds("ControlRight"));
    if (editor && (ctrlKey || metaKey) && EDITOR_KEYS.includes(key)) editor.send({ type: "shortcut", key, shift });
    else if (commands) return;
    else if (key === "Escape" && session.selected !== NONE) session.receive({ type: "select", entity: NONE });
    else if (key === "Escape" && editor && !this.binds(code)) editor.send({ type: "shortcut", key, shift });
    else if (key === "Enter" && session.state.outcome) session.restart();
    else if (event.target instanceof HTMLButtonElement && code === "Space") return;
    else if (this.binds(code)) this.press(code);
    else if (!editor && code === "Backquote") session.receive({ type: "overlays", shown: !session.overlays });
    else return;
    event.preventDefault();
  }
}
