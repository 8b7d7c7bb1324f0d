import {
  compareText,
  type DocumentKey,
  type DocumentKind,
  type FilledFields,
  field,
  fillFields,
  type ListField,
  own,
  type Project,
  type TextField,
  titleOf,
} from "@rehearse/bt-core";
import { KEY_CODES, keyCaption } from "./key-codes.ts";

const ACTIONS = { vocabulary: "action", declares: "game" } as const;

const label = field.text({ help: "What the on-screen help calls it. Left out, the action's name." });

function keys(help: string): ListField<TextField> {
  return field.list(field.text({ vocabulary: "key", suggestions: KEY_CODES }), { help });
}

export const DIRECTIONS = ["up", "left", "down", "right"] as const;

export const CONTROLS_FIELDS = {
  moves: field.map(
    field.record({
      label,
      up: keys("Keys that move towards -y."),
      left: keys("Keys that move towards -x."),
      down: keys("Keys that move towards +y."),
      right: keys("Keys that move towards +x."),
    }),
    { ...ACTIONS, help: "Actions that give a direction." },
  ),
  aims: field.map(field.record({ label }), {
    ...ACTIONS,
    help: "Actions that give the point under the mouse.",
  }),
  buttons: field.map(field.record({ label, keys: keys("Keys or mouse buttons, such as Space, KeyE or MouseLeft.") }), {
    ...ACTIONS,
    help: "Actions that are pressed, held and released.",
  }),
};

export const controlsKind: DocumentKind = {
  kind: "controls",
  title: "Controls",
  help: "Keys and mouse buttons, mapped to the named actions that graphs read. The on-screen help comes from it.",
  fields: CONTROLS_FIELDS,
};

export type Controls = FilledFields<typeof CONTROLS_FIELDS>;

export const ACTION_GROUPS = ["moves", "aims", "buttons"] as const;
export type ActionGroup = (typeof ACTION_GROUPS)[number];

/** Without a key, controls with no actions. */
export function readControls(project: Project, key: DocumentKey | undefined): Controls {
  return fillFields(CONTROLS_FIELDS, (key !== undefined && project.inherited(key)) || {});
}

export function groupOf(controls: Controls, action: string): ActionGroup | undefined {
  return ACTION_GROUPS.find((group) => own<unknown>(controls[group], action));
}

export interface HelpLine {
  readonly action: string;
  readonly label: string;
  /** Any one of these does it, such as "W A S D" or "↑ ← ↓ →". */
  readonly keys: readonly string[];
}

function linesOf<Action extends { readonly label: string }>(
  actions: Readonly<Record<string, Action>>,
  captions: (action: Action) => string[],
): HelpLine[] {
  return Object.entries(actions)
    .sort(([a], [b]) => compareText(a, b))
    .map(([action, bound]) => ({ action, label: bound.label || titleOf(action), keys: captions(bound) }));
}

/** One caption for the first key of every direction, one for the second, and so on. */
function moveCaptions(move: Controls["moves"][string]): string[] {
  const length = Math.max(...DIRECTIONS.map((direction) => move[direction].length));
  return Array.from({ length }, (_, index) =>
    DIRECTIONS.flatMap((direction) => move[direction][index] ?? [])
      .map(keyCaption)
      .join(" "),
  );
}

/** The on-screen help: moves, then aims, then buttons. An action that nothing is bound to has no line. */
export function helpLines({ moves, aims, buttons }: Controls): HelpLine[] {
  return [
    ...linesOf(moves, moveCaptions),
    ...linesOf(aims, () => ["Mouse"]),
    ...linesOf(buttons, (button) => button.keys.map(keyCaption)),
  ].filter((line) => line.keys.length > 0);
}
