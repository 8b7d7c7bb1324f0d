import { spawnSync } from "node:child_process";
import { onTestFinished } from "vitest";
import { COMMAND } from "../scripts/steps/processes.js";
import { type Content, TemporaryProject } from "./project.fixture.ts";

/** A project that lasts as long as the running test. */
export function projectOf(files: Record<string, Content> = {}, { examples = false } = {}): TemporaryProject {
  const project = new TemporaryProject({ files, examples });
  onTestFinished(() => project.dispose());
  return project;
}

/** Runs the built command in the project's folder. `json` fails unless standard output is exactly one JSON value. */
export function rehearse(project: TemporaryProject, ...args: string[]) {
  return rehearseWith([], project, args);
}

/** The same, under Node's own options. */
export function rehearseWith(nodeOptions: string[], project: TemporaryProject, args: string[]) {
  const options = { cwd: project.folder, encoding: "utf8", maxBuffer: Infinity, timeout: 100_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeOptions, COMMAND, ...args], options);
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** A tree whose root is its first node. */
export function tree(id: string, nodes: Record<string, object> = { rest: { type: "wait" } }, more = {}) {
  return { format: 1, kind: "tree", id, root: Object.keys(nodes)[0], nodes, ...more };
}

export function documentOf(kind: string, id: string, fields = {}) {
  return { format: 1, kind, id, ...fields };
}

/** The documents under their proper file names. */
export function filesOf(...documents: { id: string; kind: string }[]): Record<string, Content> {
  return Object.fromEntries(documents.map((document) => [`${document.id}.${document.kind}.json`, document]));
}

/** A root sequence over leaves, `count` nodes in all. */
export function wideNodes(count: number, leaf: object = { type: "wait" }) {
  const children = Array.from({ length: count - 1 }, (_, index) => `leaf-${index}`);
  return { top: { type: "sequence", children }, ...Object.fromEntries(children.map((id) => [id, leaf])) };
}
