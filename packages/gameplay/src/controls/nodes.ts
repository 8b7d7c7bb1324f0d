import {
  cos,
  createPoint,
  definersFor,
  type Feature,
  field,
  NONE,
  phrase,
  RADIANS_PER_DEGREE,
  setPoint,
  sin,
} from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import { actionFor, type ControlsHost } from "./actions.ts";
import { controlsKind } from "./controls.ts";
import { possess } from "./possession.ts";

const { defineCondition, defineFunction } = definersFor<ControlsHost>();

const onInput = defineCondition({
  type: "onInput",
  group: "Input",
  help: "Succeeds if a button of the player's controls is pressed, held or released. Input reaches the player and what the player owns.",
  label: "If {action} is {state}",
  keywords: ["button", "key", "click", "pressed", "held", "when"],
  params: {
    action: field.text({
      required: true,
      vocabulary: "action",
      help: "A button of the controls, or a move, which is held while it is away from rest.",
    }),
    state: field.choice(["pressed", "held", "released"], { help: "Pressed and released last for one tick." }),
  },
  check({ host, self, now, params }) {
    const { held, pressedAt, releasedAt } = actionFor(host, self, params.action);
    if (params.state === "released") return releasedAt === now;
    return pressedAt === now || (held && params.state === "held");
  },
  explain({ host, self, params: { action, state } }) {
    const [name] = host.statesRefusing(self, action);
    if (name !== undefined) return phrase`Input ${{ name: action }} is not allowed in ${{ name }}`;
    return phrase`input ${{ name: action }} is not ${state}`;
  },
});

const ACTION = { name: "action", type: "text", vocabulary: "action" } as const;
const result = createPoint();

const player = defineFunction({
  name: "player",
  help: "The entity that the player drives, or none.",
  params: [],
  returns: "entity",
  call: ({ host }) => host.actions.player,
});

const held = defineFunction({
  name: "held",
  help: "Whether a button of the controls is down, or a move is away from rest.",
  params: [ACTION],
  returns: "boolean",
  call: ({ host, self }, action) => actionFor(host, self, action).held,
});

const aim = defineFunction({
  name: "aim",
  help: "The point at which an aim of the controls points. Until the player has aimed, a metre straight ahead.",
  params: [ACTION],
  returns: "point",
  call({ host, self }, action) {
    const state = actionFor(host, self, action);
    if (state.aimed || self === NONE) return setPoint(result, state.x, state.y, state.z);
    const { x, y, z, heading } = host.entities.body;
    const slot = slotFor(self);
    const radians = heading[slot] * RADIANS_PER_DEGREE;
    return setPoint(result, x[slot] + cos(radians), y[slot] + sin(radians), z[slot]);
  },
});

export const controlsFeature: Feature<ControlsHost> = {
  kinds: [controlsKind],
  nodes: [onInput, possess],
  functions: [player, held, aim],
};
