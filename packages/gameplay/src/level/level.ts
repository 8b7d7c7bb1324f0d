import {
  type DocumentKey,
  type DocumentKind,
  type FilledFields,
  field,
  fillFields,
  type Project,
} from "@rehearse/bt-core";
import { LOOK_FIELDS } from "../actors/index.ts";

const metres = { unit: "m", step: 0.1, max: 100_000, slider: [0, 40] } as const;

function surfaceFields(color: string) {
  return {
    name: field.text({ help: "What to call it in lists." }),
    x: field.number({ ...metres, help: "Its left edge." }),
    y: field.number({ ...metres, help: "Its top edge." }),
    width: field.number({ ...metres, default: 1, min: 0.01, help: "Along x." }),
    height: field.number({ ...metres, default: 1, min: 0.01, help: "Along y." }),
    color: field.color({ label: "Colour", default: color, help: "Its colour where it has no image." }),
    image: field.asset({ help: "A picture that covers it." }),
    tile: field.number({
      ...metres,
      label: "Tile size",
      min: 0,
      slider: [0, 10],
      help: "The width at which the image repeats. At 0 it is stretched over the whole.",
    }),
  };
}

export const LEVEL_FIELDS = {
  width: field.number({ ...metres, default: 20, min: 1, help: "Bodies stay between x = 0 and this." }),
  height: field.number({
    ...metres,
    default: 13,
    min: 1,
    help: "Bodies stay between y = 0 and this. y grows downwards.",
  }),
  color: field.color({ label: "Colour", default: "#2b3040", help: "The ground, where no floor covers it." }),
  floors: field.list(field.record(surfaceFields("#3b4257")), {
    help: "Rectangles drawn on the ground, later ones on top.",
  }),
  walls: field.list(
    field.record({
      ...surfaceFields("#667090"),
      visible: field.boolean({ default: true, help: "Turn it off for a wall that a decoration stands for." }),
    }),
    { help: "Rectangles that bodies slide along." },
  ),
  decorations: field.list(
    field.record({
      name: field.text({ help: "What to call it in lists." }),
      position: field.point({ help: "Where its pivot stands." }),
      heading: field.number({ unit: "°", slider: [-180, 180], step: 5, help: "From +x towards +y." }),
      flat: field.boolean({ help: "It lies on the floor, under everything that stands." }),
      look: field.record(LOOK_FIELDS, { help: "How it is drawn. Its idle clip plays." }),
    }),
    { help: "Things that are only seen." },
  ),
};

export const levelKind: DocumentKind = {
  kind: "level",
  title: "Level",
  help: "A place to play in: its size, floors, walls and decorations.",
  fields: LEVEL_FIELDS,
};

export type Level = FilledFields<typeof LEVEL_FIELDS>;
export type Floor = Level["floors"][number];
export type Wall = Level["walls"][number];
export type Decoration = Level["decorations"][number];

/** Without a key, an empty level of the default size. */
export function readLevel(project: Project, key: DocumentKey | undefined): Level {
  return fillFields(LEVEL_FIELDS, (key !== undefined && project.inherited(key)) || {});
}
