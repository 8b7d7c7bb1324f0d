import { createPoint, type Entity, NONE, own, titleOf } from "@rehearse/bt-core";
import type { Actor } from "../actors/index.ts";
import {
  type Controls,
  type GESTURES,
  type HelpLine,
  keyCaption,
  PAD_GESTURES,
  pointingStick,
  STICK_CAPTIONS,
} from "../controls/index.ts";
import { isOnSide, placeAt, slotFor } from "../entities/index.ts";
import { giveOrder, type ItemsHost, type Subjects } from "../items/index.ts";

/** A click, or the end of an item's drag, with what was under the pointer: an inventory item, or a thing and a point. */
export interface GestureInput {
  readonly type: "gesture";
  readonly gesture: (typeof GESTURES)[number];
  /** The id of the item that is dragged. */
  readonly item?: string;
  readonly onItem?: string;
  readonly target?: Entity;
  /** Left out, where the target stands. */
  readonly x?: number;
  readonly y?: number;
  readonly z?: number;
  /** Shift is down. */
  readonly append?: boolean;
}

export interface GesturesHost extends ItemsHost {
  readonly controls: Controls;
  /** The gesture whose rule's condition is being read. It is no state. */
  considered: Subjects | undefined;
}

type Rule = Controls["gestures"][number];

/** A gesture with its names looked up. `under` is the actor of the thing or the inventory item under the pointer. */
interface Gesture extends Subjects {
  readonly player: Entity;
  readonly inInventory: boolean;
  readonly dragged: Actor | undefined;
  readonly under: Actor | undefined;
}

/** Undefined if it makes no sense now, as a drag of an item that has just been lost does not. */
function read(host: GesturesHost, input: GestureInput): Gesture | undefined {
  const { entities, inventories } = host;
  const player = entities.orNone(host.actions.player);
  const dragged = input.gesture === "drag" ? inventories.held(player, input.item ?? "") : undefined;
  if (player === NONE || (input.gesture === "drag" && !dragged)) return undefined;
  if (input.onItem !== undefined) {
    const under = inventories.held(player, input.onItem);
    if (!under) return undefined;
    const [item, other] = dragged ? [dragged.id, under.id] : [under.id, ""];
    return {
      player,
      inInventory: true,
      dragged,
      under,
      item,
      other,
      target: NONE,
      point: placeAt(host.entities, slotFor(player)),
    };
  }
  const target = entities.orNone(input.target);
  const {
    x = Number.NaN,
    y = Number.NaN,
    z = 0,
  } = input.x === undefined && target !== NONE ? placeAt(host.entities, slotFor(target)) : input;
  if (!Number.isFinite(x * x + y * y + z * z)) return undefined;
  const under = target === NONE ? undefined : entities.actorAt(slotFor(target));
  return {
    player,
    inInventory: false,
    dragged,
    under,
    item: dragged?.id ?? "",
    other: "",
    target,
    point: createPoint(x, y, z),
  };
}

function isOn({ entities, inventories }: GesturesHost, { on, actor }: Rule, gesture: Gesture): boolean {
  const { player, target, under } = gesture;
  if (gesture.inInventory !== (on === "inventory item")) return false;
  if (actor !== "" && !inventories.isA(under, actor)) return false;
  if (on === "the world" || on === "inventory item") return true;
  // The player stands in front of much, and so is a thing only to a rule that names its actor.
  if (!under || (target === player && actor === "")) return false;
  if (on === "enemy") return under.hittable && isOnSide(entities, slotFor(player), slotFor(target), "enemies");
  return on === "any thing" || under.item.type === on;
}

function holds(host: GesturesHost, { when }: Rule, gesture: Gesture): boolean {
  const document = host.controls.key;
  host.considered = gesture;
  const held = when === true || (document !== undefined && host.holds(document, when, gesture.player));
  host.considered = undefined;
  return held;
}

function match(host: GesturesHost, input: GestureInput): { rule: Rule; gesture: Gesture } | undefined {
  const gesture = read(host, input);
  if (!gesture) return undefined;
  const rule = host.controls.gestures.find(
    (each) =>
      each.gesture === input.gesture &&
      (each.item === "" || host.inventories.isA(gesture.dragged, each.item)) &&
      isOn(host, each, gesture) &&
      holds(host, each, gesture),
  );
  return rule && { rule, gesture };
}

/** Queues what the first rule that fits says, unless the player's machine forbids its action. */
export function applyGesture(host: GesturesHost, input: GestureInput): void {
  const { actions, now } = host;
  const found = match(host, input);
  if (!input.append) host.dialogue.dismiss(now);
  if (!found || host.runtime.refuses(found.gesture.player, found.rule.action)) return;
  const { action, commands, mode } = found.rule;
  if (!actions.get(action).held) for (const type of ["press", "release"] as const) actions.apply({ type, action }, now);
  const appends = mode === "append" || (mode === "Shift appends" && input.append);
  if (commands !== "") giveOrder(host, found.gesture.player, commands, found.gesture, appends ? "append" : "replace");
}

/** What a gesture would do. */
export interface GestureHint {
  readonly label: string;
  readonly action: string;
  readonly commands: string;
  /** False while the player's machine forbids it. */
  readonly allowed: boolean;
  /** The thing that the rule is about, or NONE if any point would do. */
  readonly target: Entity;
}

function actionLabel({ buttons }: Controls, action: string): string {
  return own(buttons, action)?.label || titleOf(action);
}

export function hintFor(host: GesturesHost, input: GestureInput): GestureHint | null {
  const found = match(host, input);
  if (!found) return null;
  const { action, commands, label, on, actor } = found.rule;
  const { player, target, dragged, under } = found.gesture;
  const aboutThing = on !== "the world" || actor !== "";
  const names = { item: (dragged ?? under)?.title ?? "", target: under?.title ?? "" };
  const usual = actionLabel(host.controls, action) + (aboutThing ? ": {target}" : "");
  return {
    label: (label || usual).replace(/\{(item|target)\}/g, (_, name: keyof typeof names) => names[name]),
    action,
    commands,
    allowed: !host.runtime.refuses(player, action),
    target: aboutThing ? target : NONE,
  };
}

const PAD_CAPTIONS: Readonly<Record<Rule["gesture"], string>> = {
  click: keyCaption(PAD_GESTURES.main),
  "right click": keyCaption(PAD_GESTURES.other),
  drag: `Hold ${keyCaption(PAD_GESTURES.main)}`,
};

/** Adds each action's gestures to the on-screen help. */
export function withGestures(lines: readonly HelpLine[], controls: Controls, usesPad: boolean): HelpLine[] {
  const stick = pointingStick(controls);
  if (usesPad && !stick) return [...lines];
  const all = new Map(lines.map((line) => [line.action, line]));
  for (const { action, gesture } of controls.gestures) {
    const line = all.get(action) ?? { action, label: actionLabel(controls, action), keys: [] };
    all.set(action, {
      ...line,
      keys: [...new Set([...line.keys, usesPad ? PAD_CAPTIONS[gesture] : titleOf(gesture)])],
    });
  }
  const points = usesPad && stick && controls.gestures.length > 0;
  return [...(points ? [{ action: "", label: "Point", keys: STICK_CAPTIONS[stick] }] : []), ...all.values()];
}
