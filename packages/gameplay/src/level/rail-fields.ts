import { type Filled, field } from "@rehearse/bt-core";
import { LOOK_FIELDS } from "../actors/index.ts";

export const RAIL_NAME = { vocabulary: "rail" } as const;
export const RAIL_BEHAVIOURS = ["loop", "reverse at the ends", "go to the end", "follow an actor"] as const;
export const RAIL_ENDINGS = ["stop", "move to the linked rail", "be destroyed"] as const;

const metres = { unit: "m", step: 0.1, min: -100_000, max: 100_000 } as const;

export const RAIL_FIELDS = {
  name: field.text({
    ...RAIL_NAME,
    required: true,
    declares: "game",
    help: "Lets spawns, nodes and other rails speak of it.",
  }),
  behaviour: field.choice(RAIL_BEHAVIOURS, {
    help: "What its riders do. On an open rail, a loop teleports them to the other end. To follow, they head for the spot that is closest to the actor.",
  }),
  speed: field.expression("number", {
    default: 2,
    literal: field.number({ min: 0, unit: "m/s", slider: [0.5, 10], step: 0.1 }),
    curveInput: { expr: "self.railShare", range: [0, 1] },
    help: "Metres a second along the track. self is the rider, so a curve over self.railShare or self.railDistance varies it along the rail.",
  }),
  atEnd: field.choice(RAIL_ENDINGS, {
    label: "At the end",
    help: "What follows going to the end. Without a link there, a rider that should move on stops.",
  }),
  follows: field.expression("entity", {
    default: { expr: "player()" },
    help: "The actor to follow. self is the rider.",
  }),
  onHit: field.choice(["turn round", "wait", "stop", "pass through"], {
    label: "When blocked",
    help: "What a rider does that would hit something. One that waits goes on once the way is clear, and so does one that follows or has been sent somewhere.",
  }),
  rotation: field.choice(["upright, facing its way", "upright, keeping its heading", "the rail's"], {
    help: "With the rail's rotation, a rider's picture turns with the track.",
  }),
  closed: field.boolean({ help: "The last point joins the first." }),
  smooth: field.boolean({
    default: true,
    help: "It is a spline through its points. Otherwise it runs straight between them.",
  }),
  endLink: field.text({
    ...RAIL_NAME,
    label: "End links to",
    help: "The rail that its end joins, at the closest spot.",
  }),
  startLink: field.text({ ...RAIL_NAME, label: "Start links to", help: "The rail that its start joins." }),
  visible: field.boolean({ default: true, help: "It is drawn as track." }),
  gauge: field.number({
    ...metres,
    default: 0.45,
    min: 0.05,
    max: 10,
    step: 0.05,
    slider: [0.1, 2],
    help: "The width of that track.",
  }),
  color: field.color({ label: "Colour", default: "#c9d1e6", help: "Of its two lines." }),
  sleepers: field.color({ default: "#7a5638", help: "The colour of the ties between them." }),
  decorations: field.list(
    field.record({
      distance: field.number({ ...metres, min: 0, slider: [0, 40], help: "Along the rail from its start." }),
      aside: field.number({ ...metres, slider: [-3, 3], help: "To the right of the track, or below 0 to the left." }),
      flat: field.boolean({ help: "It lies on the floor, under everything that stands." }),
      look: field.record(LOOK_FIELDS, { help: "How it is drawn. Its heading is the track's." }),
    }),
    { help: "Things that are only seen, and that go with the rail when it changes." },
  ),
  points: field.list(field.point(), {
    minLength: 1,
    required: true,
    help: "What it passes through, from its start to its end.",
  }),
};

export const RIDE = field.record(
  {
    rail: field.text({ ...RAIL_NAME, help: "It starts on this rail, at the spot that is closest to its position." }),
    direction: field.choice(["forwards", "backwards"], { help: "Forwards is from the rail's start to its end." }),
    moving: field.boolean({ default: true, help: "Otherwise it stands until a node starts or sends it." }),
  },
  { help: "Puts it on a rail." },
);

export type Ride = Filled<typeof RIDE>;
