import { type JsonPath, NONE, quote } from "@rehearse/bt-core";
import { type Controls, GESTURES } from "../controls/index.ts";
import { applyGesture, type GestureInput } from "../gestures/index.ts";
import type { Report } from "../items/index.ts";
import { livingPlayer, type ScenarioHost } from "./progress.ts";
import type { ScriptedInput } from "./scenario.ts";

type Landing = Pick<GestureInput, "onItem" | "target" | "x" | "y" | "z">;

/** What is under the pointer, once it is there. */
function landingOf(host: ScenarioHost, { onItem, spawn, thing, point }: ScriptedInput): Landing | undefined {
  const { entities, formulas, inventories } = host;
  const player = livingPlayer(host);
  if (onItem !== "") return inventories.held(player, onItem) && { onItem };
  if (point !== undefined) return formulas.value(point, "point", player);
  const target = entities.orNone(spawn === "" ? formulas.value(thing, "entity", player) : entities.names.get(spawn));
  return target === NONE ? undefined : { target };
}

/** Says whether it could be made. One that no rule fits, or that the player's machine forbids, is made all the same. */
export function makeGesture(host: ScenarioHost, input: ScriptedInput): boolean {
  const { gesture, item, append } = input;
  if (gesture === "none" || gesture === "dismiss") {
    const before = host.dialogue.state;
    host.dialogue.dismiss(host.now);
    return host.dialogue.state !== before;
  }
  const landing = landingOf(host, input);
  if (!landing || (gesture === "drag" && !host.inventories.held(livingPlayer(host), item))) return false;
  applyGesture(host, { ...landing, type: "gesture", gesture, item, append });
  return true;
}

export function checkScriptedGesture(
  input: ScriptedInput,
  inPlay: readonly Controls[],
  at: JsonPath,
  report: Report,
): void {
  const { action, gesture, item } = input;
  const given = (names: readonly (keyof ScriptedInput)[]): string[] =>
    names.filter((name) => (input[name] ?? "") !== "");
  if (gesture === "none") {
    if (action === "") report([...at, "action"], 'is required, unless it has a "gesture". Give it a value.');
    for (const name of given(["thing", "item", "onItem"])) report([...at, name], 'is only for a "gesture". Remove it.');
    return;
  }
  if (action !== "") report(at, 'has both an "action" and a "gesture". Remove one.');
  // Any other value already has an error from its field.
  if (!GESTURES.some((known) => known === gesture)) return;
  if (given(["point", "spawn", "thing", "onItem"]).length !== 1)
    report(at, 'needs exactly one of "point", "spawn", "thing" and "onItem", to say what its gesture is on.');
  if ((gesture === "drag") !== (item !== ""))
    report(
      [...at, "item"],
      item === "" ? "is required for a drag. Give it a value." : "is only for a drag. Remove it.",
    );
  if (!inPlay.flatMap(({ gestures }) => gestures).some((rule) => rule.gesture === gesture))
    report([...at, "gesture"], `is ${quote(gesture)}, for which the player's controls have no rule.`, "warning");
}
