import { type DocumentKind, type Fields, field, GRAPH_FIELDS, type Json, objectOr, own } from "@rehearse/bt-core";

export const ROLE = { vocabulary: "role" } as const;

/** The kind of a pattern. A game can give roles fields of its own, such as what their members carry. */
export function formationKind(roleFields: Fields = {}): DocumentKind {
  const color = field.color({ label: "Colour", help: "Of its slots. Left out, one is chosen by its name." });
  return {
    kind: "formation",
    title: "Formation",
    help: "A pattern of slots for a squad: shapes that feed transforms and merges.",
    graph: true,
    calledOnly: true,
    fields: {
      roles: field.map(field.record({ color, ...roleFields }), {
        ...ROLE,
        declares: "game",
        help: "What a slot can be for.",
      }),
      ...GRAPH_FIELDS,
    },
  };
}

export const ROLE_COLORS = ["#5aaeff", "#ff9350", "#3fd19c", "#f57ab5", "#e8c130", "#b690ff", "#3ccbe3", "#a3d043"];

const NO_ROLE_COLOR = "#b4bacb";

/** `roles` is that field of a formation. One that it does not list has a colour too. */
export function roleColor(roles: Json | undefined, role: string): string {
  if (role === "") return NO_ROLE_COLOR;
  const { color } = objectOr(own(objectOr(roles), role));
  if (typeof color === "string" && /^#[\da-f]{6}$/i.test(color)) return color;
  const sum = [...role].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return ROLE_COLORS[sum % ROLE_COLORS.length] as string;
}
