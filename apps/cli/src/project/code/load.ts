import { runInThisContext } from "node:vm";
import { CODE_SUFFIX, CodeMistake, type CodeModule, type GameRegistry, registryOf } from "@rehearse/api";
import { type Diagnostic, messageOf } from "@rehearse/bt-core";
import { gameRegistry } from "@rehearse/gameplay";
import { errorCode, Refusal } from "../../terminal/refusal.ts";
import type { ProjectFolder } from "../folder.ts";
import { bundleCode, EXPORT } from "./bundle.ts";

/** A project's own code, as its files now are. */
export interface Code {
  /** The module, or "" if there are no such files, or they have mistakes. */
  readonly text: string;
  readonly registry: GameRegistry;
  readonly diagnostics: readonly Diagnostic[];
  /** The files that it is made of, by their whole paths. */
  readonly sources: readonly string[];
}

export const NO_CODE: Code = { text: "", registry: gameRegistry, diagnostics: [], sources: [] };

/** Defining nodes takes no time, so a file that takes this long is in an endless loop. */
const PATIENCE_MS = 5000;

export function isCodePath(path: string): boolean {
  return path.endsWith(".nodes.ts");
}

/** Throws a CodeMistake. */
export function evaluate(text: string): GameRegistry {
  if (text === "") return gameRegistry;
  const code: CodeModule = runInThisContext(`(${text.replace(EXPORT, "")})`, { filename: `project${CODE_SUFFIX}` });
  // Only a script can be given a time limit, and only a global reaches into one.
  const name = Symbol.for("rehearse.evaluate");
  Object.assign(globalThis, { [name]: () => registryOf(code) });
  try {
    return runInThisContext(`globalThis[Symbol.for("${name.description}")]()`, {
      timeout: PATIENCE_MS,
      displayErrors: false,
    });
  } finally {
    Reflect.deleteProperty(globalThis, name);
  }
}

function diagnosticOf(error: unknown, fallback: string): Diagnostic {
  const [, file = fallback, line] = (error instanceof CodeMistake && /^(.*):(\d+)$/.exec(error.place ?? "")) || [];
  const message =
    errorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT"
      ? `The project's code did not finish loading in ${PATIENCE_MS / 1000} s. Look for an endless loop.`
      : messageOf(error);
  return { severity: "error", file, ...(line && { line: Number(line) }), message };
}

export async function loadCode(folder: ProjectFolder): Promise<Code> {
  const paths = folder.list().paths.filter(isCodePath);
  if (paths.length === 0) return NO_CODE;
  const { text = "", diagnostics, sources } = await bundleCode(folder.root, paths);
  try {
    return { text, registry: evaluate(text), diagnostics, sources };
  } catch (error) {
    return { ...NO_CODE, diagnostics: [diagnosticOf(error, paths[0] as string)], sources };
  }
}

/** For a command that can do nothing right without the code. */
export async function requireCode(folder: ProjectFolder, directory: string, json?: object): Promise<Code> {
  const code = await loadCode(folder);
  const { diagnostics } = code;
  if (diagnostics.length === 0) return code;
  throw new Refusal("The project's code cannot be loaded.", { diagnostics, directory, json });
}

/** Whether an error in a document may only follow from code that cannot be loaded. */
export function isForLackOfCode({ message }: Diagnostic): boolean {
  return /Unknown (node type|function) /.test(message);
}
