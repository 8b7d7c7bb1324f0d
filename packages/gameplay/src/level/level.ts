import {
  type DocumentKey,
  type DocumentKind,
  type FilledFields,
  field,
  fillFields,
  type Project,
} from "@rehearse/bt-core";
import { LOOK_FIELDS } from "../actors/index.ts";
import { RAIL_FIELDS } from "./rail-fields.ts";
import { LEVEL_SOURCE } from "./source-fields.ts";
import { TILE_LAYER, TILESET } from "./tile-fields.ts";

/** A floor this many metres above another is a bridge. Walls, doors and regions reach as far above and below. */
export const HEADROOM = 2;
/** The highest step, in metres, that joins two floors without a ramp. */
export const STEP_HEIGHT = 0.3;
/** Bodies this far apart in height, in metres, neither push nor touch. */
const FLOOR_METRES = 0.9;

export function onOneFloor(z: number, otherZ: number): boolean {
  return Math.abs(z - otherZ) < FLOOR_METRES;
}

const metres = { unit: "m", step: 0.1, max: 100_000, slider: [0, 40] } as const;

const elevation = { ...metres, min: -1000, max: 1000, slider: [0, 5] } as const;
const degrees = { unit: "°", slider: [-180, 180], step: 5 } as const;

const PLOT_FIELDS = {
  name: field.text({ help: "What to call it in lists." }),
  x: field.number({ ...metres, min: -metres.max, default: 0, help: "Its left edge, before it is turned." }),
  y: field.number({ ...metres, min: -metres.max, default: 0, help: "Its top edge, before it is turned." }),
  width: field.number({ ...metres, default: 1, min: 0.01, help: "Along x." }),
  height: field.number({ ...metres, default: 1, min: 0.01, help: "Along y." }),
  angle: field.number({ ...degrees, help: "Turns it about its middle, from +x towards +y." }),
  z: field.number({ ...elevation, label: "Elevation", help: "How high above the ground it lies or stands." }),
};

function surfaceFields(color: string) {
  return {
    ...PLOT_FIELDS,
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
  mesh: field.document("mesh", {
    label: "Navmesh",
    help: "An OBJ file to walk on, in place of the ground, floors and ramps. It also gives the level its width and height. Walls and doors still block.",
  }),
  ground: field.boolean({
    default: true,
    help: "The whole level can be walked on at elevation 0. Turn it off to leave only floors and ramps, with a drop round them.",
  }),
  clearance: field.number({
    ...metres,
    default: 0.3,
    min: 0,
    max: 5,
    step: 0.05,
    slider: [0, 1],
    help: "How far the middle of a body that walks keeps from walls, closed doors and ledges.",
  }),
  floors: field.list(
    field.record({
      ...surfaceFields("#3b4257"),
      visible: field.boolean({ default: true, help: "Turn it off for a floor that tiles stand for." }),
    }),
    {
      help: "Level rectangles to walk on. Of those at one elevation, later ones are drawn on top.",
    },
  ),
  ramps: field.list(
    field.record({
      ...surfaceFields("#4a5370"),
      towards: field.choice(["right", "down", "left", "up"], { help: "Its far end, before it is turned." }),
      toZ: field.number({ ...elevation, default: 1, label: "Far elevation", help: "The elevation of its far end." }),
    }),
    { help: "Sloping rectangles, which join floors of different elevations." },
  ),
  walls: field.list(
    field.record({
      ...surfaceFields("#667090"),
      visible: field.boolean({ default: true, help: "Turn it off for a wall that tiles or a decoration stand for." }),
    }),
    { help: "Rectangles that block the way and the view." },
  ),
  markers: field.list(
    field.record({
      name: field.text({
        required: true,
        vocabulary: "marker",
        declares: "game",
        help: 'Lets marker("…") and patrols speak of it.',
      }),
      position: field.point({ help: "Where it is." }),
    }),
    { help: "Named points." },
  ),
  regions: field.list(
    field.record({
      ...PLOT_FIELDS,
      name: field.text({
        required: true,
        vocabulary: "region",
        declares: "game",
        help: "Lets nodes and expressions speak of it.",
      }),
      door: field.boolean({ help: "It blocks the way and the view while it is closed." }),
      open: field.boolean({ default: true, help: "Whether a door is open at the start." }),
      color: field.color({ label: "Colour", default: "#b07a45", help: "The colour of a door." }),
    }),
    { help: "Named rectangles, and doors." },
  ),
  rails: field.list(field.record(RAIL_FIELDS), { help: "Splines that any actor can ride." }),
  decorations: field.list(
    field.record({
      name: field.text({ help: "What to call it in lists." }),
      position: field.point({ help: "Where its pivot stands." }),
      heading: field.number({ ...degrees, help: "From +x towards +y." }),
      flat: field.boolean({ help: "It lies on the floor, under everything that stands." }),
      text: field.text({
        help: "Makes it a sign: these words are drawn in place of the look, in its colour and as high as its scale.",
      }),
      look: field.record(LOOK_FIELDS, { help: "How it is drawn. Its idle clip plays." }),
    }),
    { help: "Things that are only seen." },
  ),
  tilesets: field.list(TILESET, { help: "Images cut into numbered tiles, for the tile layers." }),
  tileLayers: field.list(TILE_LAYER, {
    help: "Grids of tiles that are only seen. They lie on the ground, under floors and walls, later ones on top.",
  }),
  source: LEVEL_SOURCE,
};

export const levelKind: DocumentKind = {
  kind: "level",
  title: "Level",
  help: "A place to play in: its floors, ramps, walls, markers, regions, rails, decorations and tiles.",
  fields: LEVEL_FIELDS,
};

export type Level = FilledFields<typeof LEVEL_FIELDS>;
/** What floors, ramps and walls have in common. */
export type Floor = FilledFields<ReturnType<typeof surfaceFields>>;
export type Ramp = Level["ramps"][number];
export type Region = Level["regions"][number];
export type Rail = Level["rails"][number];
export type Wall = Level["walls"][number];
export type Decoration = Level["decorations"][number];

export function doorsOf({ regions }: Level): Region[] {
  return regions.filter(({ door }) => door);
}

/** The names of the doors that are closed before play opens any. */
export function closedAtStart(level: Level): string[] {
  return doorsOf(level).flatMap(({ name, open }) => (open ? [] : name));
}

/** Without a key, an empty level of the default size. */
export function readLevel(project: Project, key: DocumentKey | undefined): Level {
  return fillFields(LEVEL_FIELDS, (key !== undefined && project.inherited(key)) || {});
}
