import { type Filled, field } from "@rehearse/bt-core";

const metres = { unit: "m", step: 0.1, min: -100_000, max: 100_000, slider: [0, 40] } as const;
const pixels = { unit: "px" } as const;
const whole = { default: 1, min: 1, integer: true, slider: [1, 100] } as const;

export const TILESET = field.record({
  name: field.text({ help: "What to call it in lists." }),
  image: field.asset({ help: "The sheet that the tiles are cut from. Without one, they are their layer's colour." }),
  first: field.number({
    ...whole,
    label: "First number",
    help: "The number of its top left tile. They count along rows.",
  }),
  count: field.number({ ...whole, help: "How many tiles it has." }),
  columns: field.number({ ...whole, help: "Tiles across." }),
  cut: field.point({ ...pixels, help: "The width and height of a tile in the image. At (0, 0), the whole image." }),
  margin: field.point({ ...pixels, help: "Where the first tile begins in the image." }),
  spacing: field.number({ ...pixels, min: 0, integer: true, slider: [0, 8], help: "The gap between tiles." }),
  size: field.point({
    help: "How large a tile is drawn, from the bottom left of its cell. At (0, 0) it fills the cell.",
  }),
  offset: field.point({ help: "Moves its tiles away from their cells." }),
});

export const TILE_LAYER = field.record({
  name: field.text({ help: "What to call it in lists." }),
  position: field.point({ help: "The top left corner of its first cell." }),
  cell: field.point({ default: [1, 1], help: "The width and height of a cell." }),
  visible: field.boolean({ default: true, help: "Turn it off to keep the layer without drawing it." }),
  overhead: field.boolean({ help: "It is drawn over the actors, as a roof or a treetop is." }),
  opacity: field.number({ default: 1, min: 0, max: 1, step: 0.05, slider: [0, 1], help: "At 0 it cannot be seen." }),
  color: field.color({ label: "Colour", default: "#3b4257", help: "Stands in for tiles that have no image." }),
  rows: field.list(field.text(), {
    bulky: true,
    help: 'Tile numbers with spaces between them, such as "3 0 12h". 0 is an empty cell. After a number, d mirrors the tile along its diagonal, then h across and v down.',
  }),
  loose: field.list(
    field.record({
      tile: field.text({ default: "1", help: "Its number, as in a row." }),
      x: field.number({
        ...metres,
        default: 0,
        help: "Its left edge, from the layer's position, before it is turned.",
      }),
      y: field.number({ ...metres, default: 0, help: "Its top edge, from the layer's position, before it is turned." }),
      width: field.number({ ...metres, default: 1, min: 0.01, help: "Along x." }),
      height: field.number({ ...metres, default: 1, min: 0.01, help: "Along y." }),
      angle: field.number({ unit: "°", slider: [-180, 180], step: 5, help: "Turns it about its middle." }),
    }),
    { label: "Loose tiles", help: "Tiles that lie off the grid, over those of the rows." },
  ),
});

export type Tileset = Filled<typeof TILESET>;
export type TileLayer = Filled<typeof TILE_LAYER>;
