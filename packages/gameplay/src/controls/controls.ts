import {
  type DocumentKey,
  type DocumentKind,
  type FilledFields,
  field,
  fillFields,
  type ListField,
  own,
  type Project,
  type TextField,
} from "@rehearse/bt-core";
import { GESTURE_RULES } from "./gesture-fields.ts";
import { KEY_CODES } from "./key-codes.ts";

const ACTIONS = { vocabulary: "action", declares: "game" } as const;

const label = field.text({ help: "What the on-screen help calls it. Left out, the action's name." });

function keys(help: string): ListField<TextField> {
  return field.list(field.text({ vocabulary: "key", suggestions: KEY_CODES }), { help });
}

const STICKS = ["none", "left", "right"] as const;
export type Stick = (typeof STICKS)[number];

export const DIRECTIONS = ["up", "left", "down", "right"] as const;

export const CONTROLS_FIELDS = {
  moves: field.map(
    field.record({
      label,
      up: keys("Keys that move towards -y."),
      left: keys("Keys that move towards -x."),
      down: keys("Keys that move towards +y."),
      right: keys("Keys that move towards +x."),
      stick: field.choice(STICKS, { help: "The gamepad's stick that moves too, slowly if it is pushed gently." }),
    }),
    { ...ACTIONS, help: "Actions that give a direction." },
  ),
  aims: field.map(
    field.record({
      label,
      stick: field.choice(STICKS, { help: "The gamepad's stick that aims too. The device that was used last wins." }),
      distance: field.number({
        default: 3,
        min: 0.1,
        max: 1000,
        unit: "m",
        slider: [0.5, 12],
        step: 0.5,
        help: "How far from the player the stick's point lies.",
      }),
    }),
    {
      ...ACTIONS,
      help: "Actions that give a point: under the mouse, or where a stick points.",
    },
  ),
  buttons: field.map(
    field.record({ label, keys: keys("Keys and buttons, such as Space, MouseLeft, WheelUp or PadA.") }),
    {
      ...ACTIONS,
      help: "Actions that are pressed, held and released.",
    },
  ),
  deadZone: field.number({
    default: 0.2,
    min: 0,
    max: 0.9,
    slider: [0, 0.5],
    step: 0.01,
    help: "The share of a stick's travel that counts as rest, so that a worn stick does not drift.",
  }),
  gestures: GESTURE_RULES,
};

export const controlsKind: DocumentKind = {
  kind: "controls",
  title: "Controls",
  help: "Keyboard, mouse and gamepad, mapped to the named actions that graphs read. The on-screen help comes from it.",
  fields: CONTROLS_FIELDS,
};

export interface Controls extends FilledFields<typeof CONTROLS_FIELDS> {
  readonly key: DocumentKey | undefined;
}

export const ACTION_GROUPS = ["moves", "aims", "buttons"] as const;
export type ActionGroup = (typeof ACTION_GROUPS)[number];

/** Without a key, controls with no actions. */
export function readControls(project: Project, key: DocumentKey | undefined): Controls {
  return { ...fillFields(CONTROLS_FIELDS, (key !== undefined && project.inherited(key)) || {}), key };
}

/** The stick that moves a cursor for gestures: the first that no move or aim has, if any. */
export function pointingStick({ moves, aims }: Controls): "left" | "right" | undefined {
  const taken = [...Object.values(moves), ...Object.values(aims)].map(({ stick }) => stick);
  return (["left", "right"] as const).find((stick) => !taken.includes(stick));
}

export function groupOf(controls: Controls, action: string): ActionGroup | undefined {
  return ACTION_GROUPS.find((group) => own<unknown>(controls[group], action));
}
