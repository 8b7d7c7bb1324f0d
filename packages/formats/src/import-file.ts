import {
  checkProject,
  documentKey,
  isError,
  objectOr,
  type Problem,
  Project,
  parseJson,
  quote,
  splitKey,
} from "@rehearse/bt-core";
import { checkWorldDocuments, gameRegistry } from "@rehearse/gameplay";
import { importObj, isObj } from "./maps/obj.ts";
import { importTiled } from "./maps/tiled.ts";
import { isTiledMap, refuseOtherTiledFile } from "./maps/tiled-map.ts";
import { takesPrefix, withPrefix } from "./prefix.ts";
import { type Destination, type Imported, type ImportOptions, ImportRefusal, readText, type Source } from "./source.ts";
import { importBehavior3, isBehavior3 } from "./trees/behavior3.ts";
import { importNestedBehavior3, isNestedBehavior3 } from "./trees/behavior3-nested.ts";
import { importBtcpp } from "./trees/btcpp.ts";
import { importMistreevous, isMdsl, isMistreevous } from "./trees/mistreevous.ts";

export const TREE_FORMATS = "BehaviorTree.CPP or Groot XML, Behavior3, or Mistreevous";
export const LEVEL_FORMATS = "a Tiled map in JSON, or OBJ";

const NOWHERE: Destination = {
  project: new Project([], gameRegistry.manifest),
  assets: [],
  read: () => undefined,
  pathOf: () => undefined,
};

export class UnknownFormat extends ImportRefusal {
  constructor(file: string) {
    super(
      file,
      `It is none of the files that can be imported: as trees, ${TREE_FORMATS}; as a level, ${LEVEL_FORMATS}.`,
    );
  }
}

function importJson(source: Source, text: string, into: Destination, options: ImportOptions): Imported {
  const { path } = source;
  const parsed = parseJson(text);
  if (parsed.fault) throw new ImportRefusal(path, parsed.fault.message, parsed.fault.line);
  const { value } = parsed;
  const file = objectOr(value);
  if ("rehearseBundle" in file) throw new ImportRefusal(path, "It is a packed scenario. Use unpack.");
  if ("format" in file && "kind" in file)
    throw new ImportRefusal(path, "It is a document of Rehearse already. Copy it into the project.");
  if (isTiledMap(file)) return importTiled(source, file, into, options);
  refuseOtherTiledFile(path, file);
  if (isMistreevous(value)) return importMistreevous(path, value);
  if (isNestedBehavior3(file)) return importNestedBehavior3(source, file);
  if (isBehavior3(file)) return importBehavior3(path, file);
  throw new UnknownFormat(path);
}

function convert(source: Source, into: Destination, options: ImportOptions): Imported {
  const { path } = source;
  const bytes = source.read(path);
  if (bytes && isObj(bytes)) return importObj(path, bytes, into);
  const text = readText({ path, read: () => bytes }, path);
  if (text === undefined) throw new ImportRefusal(path, "There is no such file.");
  refuseOtherTiledFile(path, text);
  if (/^\s*</.test(text)) return importBtcpp(source, text);
  if (isMdsl(text)) return importMistreevous(path, text);
  if (/^\s*([[{/]|$)/.test(text)) return importJson(source, text, into, options);
  throw new UnknownFormat(path);
}

function faultsOf({ documents }: Imported, { project }: Destination): Problem[] {
  const keys = new Set(documents.map(documentKey));
  const isLevel = documents.some(({ kind }) => kind === "level");
  if (!isLevel) return checkProject(new Project(documents, gameRegistry.manifest));
  // A level is judged with the actors that it places. Its mesh has been read already, and is not a document yet.
  const others = [...project.documents].flatMap(([key, document]) => (keys.has(key) ? [] : [document]));
  const whole = new Project([...others, ...documents], project.manifest);
  const problems = [...checkProject(whole, undefined, keys), ...checkWorldDocuments(whole, keys)];
  return problems.filter(({ path }) => path[0] !== "mesh");
}

/** Tells a file's format by its content, and makes documents of it. Throws an ImportRefusal. */
export function importFile(source: Source, { into = NOWHERE, ...options }: ImportOptions = {}): Imported {
  const converted = convert(source, into, options);
  const { prefix } = options;
  const imported = prefix && takesPrefix(converted) ? withPrefix(source.path, converted, prefix) : converted;
  const idle = imported.layers ? [] : [options.walls?.length && "Naming wall layers", options.link && "Linking"];
  const messages = idle.flatMap((what) => (what ? `${what} is for Tiled maps, and has no effect on this file.` : []));
  if (prefix && !takesPrefix(converted)) messages.push("A prefix is for trees, and has no effect on this file.");
  const remarks = messages.map((message) => ({ severity: "warning" as const, file: source.path, message }));
  // A fault that the source has too is no reason to withhold the rest.
  const faults = faultsOf(imported, into)
    .filter(isError)
    .map(({ document, node, message }) => ({
      severity: "warning" as const,
      file: source.path,
      node,
      message: `${quote(splitKey(document).id)} needs mending before it can run: ${message}`,
    }));
  return { ...imported, diagnostics: [...imported.diagnostics, ...remarks, ...faults] };
}
