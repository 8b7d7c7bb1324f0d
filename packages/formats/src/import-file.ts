import { checkProject, isError, objectOr, Project, parseJson, quote, splitKey } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";
import { type Imported, ImportRefusal, readText, type Source } from "./source.ts";
import { importBehavior3, isBehavior3 } from "./trees/behavior3.ts";
import { importNestedBehavior3, isNestedBehavior3 } from "./trees/behavior3-nested.ts";
import { importBtcpp } from "./trees/btcpp.ts";
import { importMistreevous, isMdsl, isMistreevous } from "./trees/mistreevous.ts";

export const TREE_FORMATS = "BehaviorTree.CPP or Groot XML, Behavior3, or Mistreevous";

export class UnknownFormat extends ImportRefusal {
  constructor(file: string) {
    super(file, `It is none of the files that can be imported: ${TREE_FORMATS}.`);
  }
}

function importJson(source: Source, text: string): Imported {
  const { path } = source;
  const parsed = parseJson(text);
  if (parsed.fault) throw new ImportRefusal(path, parsed.fault.message, parsed.fault.line);
  const { value } = parsed;
  const file = objectOr(value);
  if ("rehearseBundle" in file) throw new ImportRefusal(path, "It is a packed scenario. Use unpack.");
  if ("format" in file && "kind" in file)
    throw new ImportRefusal(path, "It is a document of Rehearse already. Copy it into the project.");
  if (isMistreevous(value)) return importMistreevous(path, value);
  if (isNestedBehavior3(file)) return importNestedBehavior3(source, file);
  if (isBehavior3(file)) return importBehavior3(path, file);
  throw new UnknownFormat(path);
}

function convert(source: Source): Imported {
  const { path } = source;
  const text = readText(source, path);
  if (text === undefined) throw new ImportRefusal(path, "There is no such file.");
  if (/^\s*</.test(text)) return importBtcpp(source, text);
  if (isMdsl(text)) return importMistreevous(path, text);
  if (/^\s*([[{/]|$)/.test(text)) return importJson(source, text);
  throw new UnknownFormat(path);
}

/** Tells a file's format by its content, and makes documents of it. Throws an ImportRefusal. */
export function importFile(source: Source): Imported {
  const imported = convert(source);
  // A fault that the source has too is no reason to withhold the rest.
  const faults = checkProject(new Project(imported.documents, gameRegistry.manifest))
    .filter(isError)
    .map(({ document, node, message }) => ({
      severity: "warning" as const,
      file: source.path,
      node,
      message: `${quote(splitKey(document).id)} needs mending before it can run: ${message}`,
    }));
  return { ...imported, diagnostics: [...imported.diagnostics, ...faults] };
}
