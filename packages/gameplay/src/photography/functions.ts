import { definersFor, type Entity, type FunctionDefinition, NONE } from "@rehearse/bt-core";
import { defineProperty, slotFor } from "../entities/index.ts";
import { findNearest } from "../senses/index.ts";
import type { Album, PhotographyHost } from "./album.ts";
import { sees } from "./lens.ts";

const { defineFunction } = definersFor<PhotographyHost>();

function ofPhotographer(
  name: string,
  help: string,
  read: (album: Album, entity: Entity) => number,
): FunctionDefinition<PhotographyHost> {
  return defineProperty(name, "number", help, ({ album, entities }: PhotographyHost, slot) =>
    read(album, entities.body.entity[slot]),
  );
}

export const photographyFunctions: readonly FunctionDefinition<PhotographyHost>[] = [
  ofPhotographer("filmLeft", "How many more photos it can take.", (album, entity) => album.filmLeft(slotFor(entity))),
  ofPhotographer("photoCount", "How many photos it has.", (album, entity) => album.photosBy(entity).length),
  ofPhotographer(
    "anomaliesFound",
    "How many different anomalies its photos show.",
    (album, entity) => album.foundBy(entity).length,
  ),
  ofPhotographer(
    "anomaliesMissed",
    "How many anomalies in the world none of its photos shows.",
    (album, entity) => album.missedBy(entity).length,
  ),
  ofPhotographer("photoScore", "The points of the anomalies that its photos show, each once.", (album, entity) =>
    album.scoreOf(entity),
  ),
  defineProperty(
    "nearestAnomaly",
    "entity",
    "The nearest anomaly that none of its photos shows, or none.",
    ({ album, entities }: PhotographyHost, slot) => {
      const self = entities.body.entity[slot];
      const missed = new Set(album.missedBy(self).map(({ entity }) => slotFor(entity)));
      return findNearest(entities, self, { fits: (other) => missed.has(other) });
    },
  ),
  defineProperty(
    "isAnomaly",
    "boolean",
    "Whether it is an anomaly now.",
    ({ album }: PhotographyHost, slot) => album.anomalyAt(slot) !== undefined,
  ),
  defineProperty(
    "isPhotographed",
    "boolean",
    "Whether it is in anybody's photo.",
    ({ album, entities }: PhotographyHost, slot) =>
      album.state.photos.some(({ subjects }) => subjects.some(({ entity }) => entity === entities.body.entity[slot])),
  ),
  defineFunction({
    name: "inViewfinder",
    help: "Whether a photo that the one took now would show the other. None is in no photo, and takes none.",
    params: [
      { name: "photographer", type: "entity", allowNone: true },
      { name: "target", type: "entity", allowNone: true },
    ],
    returns: "boolean",
    call: ({ host }, photographer, target) =>
      photographer !== NONE && target !== NONE && sees(host, slotFor(photographer), slotFor(target)),
  }),
];
