import { type JsonPath, objectOr, valueAt } from "@rehearse/bt-core";
import { SCENARIO_FIELDS } from "@rehearse/gameplay";
import { PersonStanding, Sparkles } from "lucide-react";
import { nameFreeIn, pointOf, readItem, readRecord, withEntries, withFreeName, writeSpot } from "./stored.ts";
import { type Content, LAYER, listAt, type ThingKind } from "./things.ts";

const PLACE_COLOR = "#f58fc6";

const SPAWNER_FIELDS = SCENARIO_FIELDS.spawners.item.fields;

export const spawnKind: ThingKind = {
  name: "spawn",
  plural: "Spawns",
  icon: PersonStanding,
  lists: [["spawns"]],
  shape: "spot",
  turns: true,
  read(stored, path, { figureOf, middle, player }) {
    const spawn = readItem(SCENARIO_FIELDS.spawns, stored);
    const figure = figureOf(spawn.actor);
    const position = objectOr(stored).position === undefined ? { ...middle, z: 0 } : spawn.position;
    const isPlayer = path.at(-1) === player;
    const name = spawn.name || spawn.actor || "No actor";
    return {
      pose: { ...position, width: figure.look.scale, height: figure.look.scale, angle: spawn.heading },
      layer: LAYER.standing,
      name,
      caption: isPlayer ? `★ ${name} · player` : spawn.name,
      figure,
      isPlayer,
    };
  },
  write: writeSpot,
  admit(stored, content) {
    const { name, actor } = readItem(SCENARIO_FIELDS.spawns, stored);
    // A player that is known by its actor has to stay the only one of them without a name.
    const hasTwin = listAt(content, ["spawns"]).some((other) => {
      const spawn = readItem(SCENARIO_FIELDS.spawns, other);
      return spawn.name === "" && spawn.actor === actor;
    });
    if (name !== "" || actor !== content.player || !hasTwin) return withFreeName(stored, content, "spawns");
    return withEntries(stored, { name: nameFreeIn(`${actor}-2`, content, "spawns") });
  },
};

export function waveName(content: Content, index: number): string {
  const name = valueAt(content, ["waves", index, "name"]);
  return typeof name === "string" && name !== "" ? name : `Wave ${index + 1}`;
}

export function spawnerName(content: Content, path: JsonPath): string {
  const { actor } = readItem(SCENARIO_FIELDS.spawners, valueAt(content, path));
  const owner = path[0] === "waves" ? waveName(content, Number(path[1])) : `Spawner ${Number(path[1]) + 1}`;
  return `${owner} · ${actor || "no actor"}`;
}

export const placeKind: ThingKind = {
  name: "spawner's place",
  plural: "Spawners' places",
  icon: Sparkles,
  lists: [
    ["spawners", "*", "places"],
    ["waves", "*", "spawners", "*", "places"],
  ],
  shape: "spot",
  isPart: true,
  read(stored, path, { content }) {
    const spawner = path.slice(0, -2);
    const { area } = readRecord({ area: SPAWNER_FIELDS.area }, valueAt(content, spawner));
    const { at } = readRecord({ at: SPAWNER_FIELDS.places.item }, { at: stored });
    const name = spawnerName(content, spawner);
    const pose = { ...at, width: 0, height: 0, angle: 0 };
    return { pose, layer: LAYER.pin, name, caption: name, pin: PLACE_COLOR, area };
  },
  write: (_stored, _from, to) => pointOf(to),
};

export const SCENARIO_KINDS = [spawnKind, placeKind];
