import { createPoint, NONE, type Point, TICKS_PER_SECOND, toTicks, vectorLength } from "@rehearse/bt-core";
import { groupOf } from "../controls/index.ts";
import { slotFor } from "../entities/index.ts";
import { livingPlayer, type ScenarioHost, type ScriptState } from "./progress.ts";
import type { ScriptedInput } from "./scenario.ts";
import { makeGesture } from "./scripted-gestures.ts";

export function hasTarget({ point, spawn }: Pick<ScriptedInput, "point" | "spawn">): boolean {
  return point !== undefined || spawn !== "";
}

function targetOf(host: ScenarioHost, { point, spawn }: ScriptedInput): Point | undefined {
  if (spawn === "") return point === undefined ? undefined : host.formulas.value(point, "point", livingPlayer(host));
  const entity = host.entities.orNone(host.entities.names.get(spawn));
  const { x, y, z } = host.entities.body;
  return entity === NONE ? undefined : createPoint(x[slotFor(entity)], y[slotFor(entity)], z[slotFor(entity)]);
}

/** Pushes the stick towards a point, and eases off so as to stop on it. */
function headFor(host: ScenarioHost, action: string, target: Point | undefined): void {
  const { entities, actions, now } = host;
  const player = livingPlayer(host);
  if (!target || player === NONE) {
    actions.apply({ type: "move", action, x: 0, y: 0 }, now);
    return;
  }
  const slot = slotFor(player);
  const x = target.x - entities.body.x[slot];
  const y = target.y - entities.body.y[slot];
  const full = Math.max(vectorLength(x, y), host.effects.topSpeed(slot) / TICKS_PER_SECOND) || 1;
  actions.apply({ type: "move", action, x: x / full, y: y / full }, now);
}

/** A button's point goes to every aim, as the mouse's does with a click. */
function hold(host: ScenarioHost, { action }: ScriptedInput, target: Point | undefined): void {
  const { actions, controls, now } = host;
  const group = groupOf(controls, action);
  if (group === "moves") headFor(host, action, target);
  if (group === "buttons") actions.apply({ type: "press", action }, now);
  if (!target || !group || group === "moves") return;
  for (const aim of group === "aims" ? [action] : Object.keys(controls.aims)) {
    actions.apply({ type: "aim", action: aim, x: target.x, y: target.y, z: target.z }, now);
  }
}

function hasItsTurn(host: ScenarioHost, index: number): boolean {
  const previous = host.progress.state.script[index - 1];
  return (previous?.firedAt ?? 0) >= 0 && host.runtime.ordersOf(livingPlayer(host)).length === 0;
}

function isDue(host: ScenarioHost, input: ScriptedInput, { firedAt }: ScriptState, index: number): boolean {
  if (input.inTurn && !hasItsTurn(host, index)) return false;
  const rested = firedAt < 0 || (input.repeat && host.now - firedAt >= toTicks(input.every));
  return (
    rested && host.now >= toTicks(input.at) && host.formulas.value(input.when, "boolean", livingPlayer(host)) === true
  );
}

/** All that are over let go before any fires, so of two inputs for one action the later in the list wins. */
export function runScript(host: ScenarioHost): void {
  const { progress, scenario, now } = host;
  if (scenario.inputs.length === 0) return;
  const script = scenario.inputs
    .map((input, index) => {
      const state = progress.state.script[index] as ScriptState;
      if (!state.holding || now - state.firedAt < toTicks(input.hold)) return { input, state };
      host.actions.letGo(input.action, now);
      return { input, state: { ...state, holding: false } };
    })
    .map(({ input, state }, index): ScriptState => {
      if (!state.holding && !isDue(host, input, state, index)) return state;
      if (input.gesture !== "none") return makeGesture(host, input) ? { firedAt: now, holding: false } : state;
      const target = targetOf(host, input);
      if (!state.holding && hasTarget(input) && !target) return state;
      hold(host, input, target);
      return state.holding ? state : { firedAt: now, holding: true };
    });
  progress.update({ script });
}
