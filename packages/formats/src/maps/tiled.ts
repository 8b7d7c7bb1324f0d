// Imports a Tiled map as a level with a scenario, and keeps a linked level up with its map.
import {
  type Diagnostic,
  type Document,
  documentKey,
  FORMAT,
  isList,
  type JsonObject,
  objectOr,
  quote,
  sameJson,
  valueAt,
} from "@rehearse/bt-core";
import { readLevel } from "@rehearse/gameplay";
import { type Destination, fitForFile, type Imported, type ImportOptions, type Source, stemOf } from "../source.ts";
import { follow, printOf, type Seen } from "./following.ts";
import { Placing } from "./placing.ts";
import { pointJson } from "./plots.ts";
import { listed, parseObject, Reading } from "./reading.ts";
import { sheetsInUse } from "./tiled-art.ts";
import { draftLevel } from "./tiled-level.ts";
import { isTiledMap, readTiledMap, refuseOtherTiledFile } from "./tiled-map.ts";

function survey(reading: Reading, file: JsonObject, into: Destination) {
  const map = readTiledMap(reading, file);
  const sheets = sheetsInUse(reading, map);
  // The tilesets and templates. Images, which change no wall, are looked for after this.
  const lacking = [...reading.lacking];
  const images = [...sheets.map(({ image }) => image), ...map.layers.flatMap(({ image }) => image?.path ?? [])];
  return { map, sheets, lacking, placing: new Placing(reading, into, images) };
}

function mapIn(reading: Reading): JsonObject {
  const [path, text] = [reading.sourcePathOf(reading.map), reading.textOf(reading.map)];
  refuseOtherTiledFile(path, text);
  const file = parseObject(path, text);
  return isTiledMap(file) ? file : reading.refuse("It is no Tiled map.");
}

/** A linked level remembers the warnings, so that each is given once, and the files that it has been made without. */
function faultsSeen({ diagnostics }: Reading, lacking: readonly string[]): Seen {
  const prints = (texts: readonly string[]): string => texts.map((text) => printOf(text)).join(" ");
  const warnings = prints(diagnostics.map(({ message }) => message));
  return { warnings, ...(lacking.length > 0 && { lacking: prints(lacking) }) };
}

export function importTiled(
  source: Source,
  file: JsonObject,
  into: Destination,
  { walls = [], link }: ImportOptions,
): Imported {
  const reading = new Reading(source);
  const { map, sheets, lacking, placing } = survey(reading, file, into);
  const { outside } = placing;
  if (link && outside.length > 0) placing.copyAll();
  if (link === undefined && outside.length > 0 && !outside.includes(reading.map))
    reading.warn(
      listed(outside.map(quote)),
      "outside the project, so the level is not linked to its map. Ask for a link to have them copied in.",
    );
  const linked = (link ?? outside.length === 0) ? placing.pathInProject(reading.map) : undefined;
  const drafts = draftLevel(reading, map, { project: into.project, sheets, images: placing.images(), walls });
  const id = fitForFile(stemOf(source.path));
  if (id !== stemOf(source.path))
    reading.warn("the level", `called ${quote(id)}, since its id must be fit to name a file.`);
  const { documents, seen } = follow(
    [
      [{ format: FORMAT, kind: "level", id }, drafts.level],
      [{ format: FORMAT, kind: "scenario", id, level: id }, drafts.scenario],
    ],
    {},
    (subject, remark) => reading.warn(subject, remark),
  );
  const [level, scenario] = documents as [Document, Document];
  const origin = pointJson(drafts.origin);
  const kept = {
    file: linked,
    ...(walls.length > 0 && { walls }),
    ...(origin.some(Boolean) && { origin }),
    scenario: id,
    seen: { ...seen, ...faultsSeen(reading, lacking) },
  };
  return {
    format: "a Tiled map",
    documents: [linked ? { ...level, source: kept } : level, scenario],
    files: placing.files,
    summary: [
      ...drafts.summary,
      ...(linked ? [`The level follows ${linked}: save that in Tiled, and it is updated.`] : []),
    ],
    lacksFiles: reading.lacking.size > 0,
    layers: drafts.layers,
    diagnostics: reading.diagnostics,
  };
}

/** The paths of a map and of the files that it needs, as far as they are there. Throws an ImportRefusal. */
export function filesOfMap(source: Source, into: Destination): string[] {
  const reading = new Reading(source);
  survey(reading, mapIn(reading), into);
  return [...reading.files].flatMap(([path, bytes]) => (bytes ? reading.sourcePathOf(path) : []));
}

/** The name of the map that a document follows, if it is a linked level. */
export function linkedFileOf(document: Document): string | undefined {
  const file = document.kind === "level" ? valueAt(document, ["source", "file"]) : undefined;
  return typeof file === "string" && file !== "" ? file : undefined;
}

export interface Followed {
  /** Those that change. The level is last, since it remembers what the scenario has been given. */
  readonly documents: readonly Document[];
  /** What the update could not do or has undone, and the warnings about the map that the last import did not give. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Brings a linked level and its scenario up to date with the map at `path` in the project. Throws an ImportRefusal. */
export function followSource(level: Document, path: string, into: Destination): Followed {
  const { project } = into;
  const reading = new Reading({ path, read: into.read });
  const { map, sheets, lacking, placing } = survey(reading, mapIn(reading), into);
  const source = readLevel(project, documentKey(level)).source;
  const settings = {
    project,
    sheets,
    images: placing.images(),
    walls: source.walls.map(String),
    origin: source.origin,
  };
  const drafts = draftLevel(reading, map, settings);
  const before: Seen = Object.fromEntries(Object.entries(source.seen).map(([key, prints]) => [key, String(prints)]));
  // Without it, the walls that it marks would go, and with them the edits that were made here.
  const gone = lacking.find((file) => !before.lacking?.includes(printOf(file)));
  if (gone) reading.refuse(`The map needs ${quote(gone)}, which is not in the project.`);
  const scenario = project.documents.get(project.resolve("scenario", source.scenario) ?? "");
  const merging = new Reading({ path, read: () => undefined });
  if (!scenario && drafts.scenario.lists.spawns?.length)
    merging.warn(
      `the level ${quote(level.id)}`,
      "its linked map names no scenario that can be read, so the spawns are left out.",
    );
  const pairs = [...(scenario ? [[scenario, drafts.scenario] as const] : []), [level, drafts.level] as const];
  for (const [document, { lists }] of pairs) {
    const broken = Object.keys(lists).find((list) => !isList(document[list] ?? []));
    if (broken)
      reading.refuse(`The ${quote(broken)} of the ${document.kind} are no list. Mend that, and save the map again.`);
  }
  const followed = follow(pairs, before, (subject, remark) => merging.warn(subject, remark));
  // A scenario that cannot be read just now still has the spawns that it was given.
  const unreached = Object.entries(before).filter(
    ([key]) => !scenario && /^(scenario$|(order of )?spawns\b)/.test(key),
  );
  const seen = { ...Object.fromEntries(unreached), ...followed.seen, ...faultsSeen(reading, lacking) };
  const news = reading.diagnostics.filter(({ message }) => !before.warnings?.includes(printOf(message)));
  const documents = followed.documents
    .map((document) =>
      document.kind === "level" ? { ...document, source: { ...objectOr(level.source), seen } } : document,
    )
    .filter((document) => !sameJson(document, project.documents.get(documentKey(document))));
  return { documents, diagnostics: [...merging.diagnostics, ...news] };
}
