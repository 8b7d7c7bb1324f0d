import { field } from "@rehearse/bt-core";

export const LEVEL_SOURCE = field.record(
  {
    file: field.text({
      help: "The path of a Tiled map in the project. While the project is served, saving that file updates this level. Clear it to end the link.",
    }),
    walls: field.list(field.text(), {
      label: "Wall layers",
      help: "The map's layers that are walls. With none, the usual marks of collision decide.",
    }),
    origin: field.point({ help: "Where the map's own (0, 0) lies in the level." }),
    scenario: field.document("scenario", { apart: true, help: "The scenario that gets the map's spawns." }),
    seen: field.map(field.text(), {
      label: "Fingerprints",
      bulky: true,
      help: "They stand for what the map last gave, by which its changes are told from edits made here. Rehearse writes them.",
    }),
  },
  { label: "Linked map", help: "The map of another tool that this level follows." },
);
