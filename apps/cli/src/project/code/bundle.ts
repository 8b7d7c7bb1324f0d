// Bundles a project's `*.nodes.ts` files into one module. It calls Vite's bundler directly, since a Vite build sets
// NODE_ENV for the whole process, which may be a game's own development server.
import { SourceMap, type SourceMapPayload } from "node:module";
import { relative, resolve, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { PROVIDED } from "@rehearse/api";
import { type Diagnostic, didYouMean, quote } from "@rehearse/bt-core";
import type { Plugin, RollupError, RollupLog } from "rolldown";

export const EXPORT = "export default ";
const ENTRY = "\0project-code";

const STAND_IN = "\0provided ";

/** A module that lists what the running package will give, so that a wrong name is found here and not when it is called. */
function standInFor(name: string): string {
  return `export { ${Object.keys(PROVIDED[name] ?? {})} } from ${JSON.stringify(name)};`;
}

export interface Bundled {
  /** Undefined if there are diagnostics. */
  readonly text?: string;
  readonly diagnostics: readonly Diagnostic[];
  /** The files that went into it, apart from installed packages. */
  readonly sources: readonly string[];
}

function isOwn(file: string): boolean {
  return !file.includes("\0") && !file.split(/[\\/]/).includes("node_modules");
}

function pathFrom(root: string, file: string): string {
  return relative(root, resolve(root, file)).replaceAll(sep, "/");
}

/** The bundler's message is a drawing of the source, whose first line has the cause. */
function diagnosticOf(root: string, fallback: string, { message, id, loc }: RollupLog): Diagnostic {
  const [first = ""] = stripVTControlCharacters(message).split("\n");
  const cause = first.replace(/^\[\w+\] (Error: |Warning: )?/, "").replace(/\.?\s*$/, ".");
  const [, wanted = "", from = ""] = /"([^"]+)" is not exported by ".*provided ([^"]+)"/.exec(cause) ?? [];
  const lack =
    from && `${from} has no export ${quote(wanted)}.${didYouMean(wanted, Object.keys(PROVIDED[from] ?? {}))}`;
  const file = loc?.file ?? id;
  const place = loc && { line: loc.line, column: loc.column + 1 };
  return {
    severity: "error",
    file: file && isOwn(file) ? pathFrom(root, file) : fallback,
    ...place,
    message: lack || cause,
  };
}

function placesOf(root: string, code: string, payload: SourceMapPayload): string[] {
  const map = new SourceMap(payload);
  return code.split("\n").map((line, index) => {
    const entry = map.findEntry(index, Math.max(0, line.search(/\S/)));
    const isMapped = "originalSource" in entry && entry.generatedLine === index && isOwn(entry.originalSource);
    return isMapped ? `${pathFrom(root, entry.originalSource)}:${entry.originalLine + 1}` : "";
  });
}

export async function bundleCode(root: string, paths: readonly string[]): Promise<Bundled> {
  const { build } = await import("rolldown");
  const sources = new Set<string>();
  const faults: RollupLog[] = [];
  const imports = paths.map((path, index) => `import * as file${index} from ${JSON.stringify(resolve(root, path))};`);
  const entry: Plugin = {
    name: "project-code",
    resolveId(id, importer) {
      if (!Object.hasOwn(PROVIDED, id)) return id === ENTRY ? id : null;
      return importer?.startsWith(STAND_IN) ? { id, external: true } : STAND_IN + id;
    },
    load(id) {
      if (id.startsWith(STAND_IN)) return standInFor(id.slice(STAND_IN.length));
      if (isOwn(id)) sources.add(id);
      return id === ENTRY
        ? `${imports.join("")} export const files = [${paths.map((_, index) => `file${index}`)}];`
        : null;
    },
  };
  const output = await build({
    cwd: root,
    input: ENTRY,
    platform: "browser",
    plugins: [entry],
    onLog: (_, log) => ["UNRESOLVED_IMPORT", "IMPORT_IS_UNDEFINED"].includes(log.code ?? "") && faults.push(log),
    write: false,
    output: {
      format: "cjs",
      dir: root,
      codeSplitting: false,
      sourcemap: "hidden",
      postBanner: `${EXPORT}{ run(require) { "use strict"; const exports = {};`,
    },
  }).catch(
    (error: RollupError & { readonly errors?: RollupError[] }) => void faults.push(...(error.errors ?? [error])),
  );
  const diagnostics = faults.map((fault) => diagnosticOf(root, paths[0] ?? "", fault));
  if (!output || diagnostics.length > 0) return { diagnostics, sources: [...sources] };
  const [{ code, map }] = output.output;
  const places = placesOf(root, code, map as unknown as SourceMapPayload);
  return {
    text: `${code}\nreturn exports.files; },\nplaces: ${JSON.stringify(places)} }`,
    diagnostics,
    sources: [...sources],
  };
}
