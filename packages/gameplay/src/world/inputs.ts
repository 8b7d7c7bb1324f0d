import { describeProblem, type Entity, messageOf, type Poke, quote } from "@rehearse/bt-core";
import type { ActionInput } from "../controls/index.ts";
import { runActorCues } from "../cues/index.ts";
import type { DismissInput } from "../dialogue/index.ts";
import { slotFor } from "../entities/index.ts";
import { applyGesture, type GestureInput } from "../gestures/index.ts";
import { requirePhysics } from "../props/index.ts";
import { spawn } from "../spawning/index.ts";
import type { Stage } from "./stage.ts";

interface DropInput {
  readonly type: "drop";
  readonly actor: string;
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** Puts an entity whose actor is draggable at the nearest place where it fits. */
interface PlaceInput {
  readonly type: "place";
  readonly entity: Entity;
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** Takes back a win or a loss, and plays on without either. */
interface GoOnInput {
  readonly type: "goOn";
}

/** All that reaches a run from outside, apart from reloads. Plain JSON, so that it can be logged and replayed. */
export type Input = ActionInput | GestureInput | DismissInput | DropInput | PlaceInput | GoOnInput | Poke;

function poke(stage: Stage, input: Poke): void {
  try {
    const ofWorld = input.type === "write" && stage.scenario.worldKeys.find(({ name }) => name === input.key);
    if (input.type === "send") stage.runtime.send(input.entity, input.event);
    else if (ofWorld) stage.runtime.writeWorld(ofWorld, input.value);
    else stage.runtime.write(input.entity, input.key, input.value);
  } catch (refusal) {
    stage.note(`The value cannot be set. ${messageOf(refusal)}`);
  }
}

function putDown({ entities, navigation }: Stage, { entity, x, y, z = 0 }: PlaceInput): void {
  const isDraggable = entities.isAlive(entity) && entities.actorAt(slotFor(entity)).draggable;
  if (isDraggable && Number.isFinite(x * x + y * y + z * z)) navigation.put(slotFor(entity), { x, y, z });
}

function drop(stage: Stage, { actor: id, x, y, z }: DropInput): void {
  const actor = stage.entities.cast.get(id);
  const [error] = actor ? stage.runtime.errorsOf([actor.key]) : [];
  if (actor && !error) requirePhysics(stage.runtime.project, [actor.key]);
  try {
    if (!actor) throw new Error("The game has no such actor. If it is new, mend its errors first.");
    if (error) throw new Error(describeProblem(error));
    const cued = stage.happenings.length;
    spawn(stage, actor, { x, y, z });
    runActorCues(stage, cued);
  } catch (refusal) {
    stage.note(`${quote(id)} cannot be dropped in. ${messageOf(refusal)}`);
  }
}

export function applyInput(stage: Stage, input: Input): void {
  if (input.type === "drop") drop(stage, input);
  else if (input.type === "place") putDown(stage, input);
  else if (input.type === "write" || input.type === "send") poke(stage, input);
  else if (input.type === "gesture") applyGesture(stage, input);
  else if (input.type === "dismiss") stage.dialogue.dismiss(stage.now);
  else if (input.type === "goOn") stage.progress.update({ outcome: null, endless: true });
  else stage.actions.apply(input, stage.now);
}
