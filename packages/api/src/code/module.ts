// A project's `*.nodes.ts` files come as one module, which is handed the running package in place of `rehearse/*`. So
// its nodes share that package's state, in a page, a worker and Node alike.
import { type Definition, isObject, quote, type Registry, withDefinitions } from "@rehearse/bt-core";
import { gameRegistry, type Stage } from "@rehearse/gameplay";
import * as core from "../core.ts";
import { originOf } from "../defining/mistakes.ts";
import * as gameplay from "../gameplay.ts";
import * as steering from "../steering.ts";

/** The end of the module's file name, by which its lines are found in a stack. */
export const CODE_SUFFIX = ".nodes.js";

export const PROVIDED: Readonly<Record<string, object>> = {
  "rehearse/core": core,
  "rehearse/gameplay": gameplay,
  "rehearse/steering": steering,
};

/** The module's default export. */
export interface CodeModule {
  /** Gives the exports of each file. */
  run(require: (name: string) => object): readonly object[];
  /** For each of the module's own lines, the `file:line` that it came from, or "". */
  readonly places: readonly string[];
}

export class CodeMistake extends Error {
  constructor(
    message: string,
    /** `file:line`, if it is known. */
    readonly place: string | undefined,
  ) {
    super(message);
  }
}

const FRAME = new RegExp(`${CODE_SUFFIX.replaceAll(".", "\\.")}:(\\d+):`, "g");

function placeOf({ places }: CodeModule, error: Error | undefined): string | undefined {
  return Array.from(error?.stack?.matchAll(FRAME) ?? [], ([, line]) => places[Number(line) - 1]).find(Boolean);
}

/** The definition, with the file and the line in the message of whatever it throws. */
function located(code: CodeModule, definition: Definition): Definition {
  const home = placeOf(code, originOf(definition));
  const wrap =
    (behave: (...values: unknown[]) => unknown) =>
    (...values: unknown[]): unknown => {
      try {
        return behave(...values);
      } catch (thrown) {
        if (!(thrown instanceof Error) || thrown instanceof CodeMistake) throw thrown;
        const place = placeOf(code, thrown) ?? home;
        throw place ? new CodeMistake(`${thrown.message} (${place})`, place) : thrown;
      }
    };
  const entries = Object.entries(definition).map(([name, part]) => [
    name,
    typeof part === "function" ? wrap(part) : part,
  ]);
  return Object.fromEntries(entries);
}

function refuseTwins(code: CodeModule, definitions: readonly Definition[]): void {
  const seen = new Map<string, string | undefined>();
  for (const definition of definitions) {
    const { manifest } = definition;
    const name = "type" in manifest ? `node type ${quote(manifest.type)}` : `function ${quote(manifest.name)}`;
    const place = placeOf(code, originOf(definition));
    if (seen.has(name)) throw new CodeMistake(`The ${name} is also defined at ${seen.get(name)}. Rename one.`, place);
    seen.set(name, place);
  }
}

/** The world's registry with every definition that the files export, alone or in a list. Throws a CodeMistake. */
export function registryOf(code: CodeModule): Registry<Stage> {
  let exported: unknown[];
  try {
    exported = code
      .run((name) => PROVIDED[name] ?? {})
      .flatMap(Object.values)
      .flat();
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : undefined;
    throw new CodeMistake(error?.message ?? String(thrown), placeOf(code, error));
  }
  const definitions = [...new Set(exported)].filter((each) => isObject(each) && originOf(each)) as Definition[];
  refuseTwins(code, definitions);
  return withDefinitions<Stage>(
    gameRegistry,
    definitions.map((each) => located(code, each)),
  );
}
