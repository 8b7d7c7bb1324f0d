// What each command is given, at any multiple of the usual size, and how to tell that it has done all of it.

import { type Document, readNodes } from "@rehearse/bt-core";
import type { TemporaryProject } from "../../../tests/project.fixture.ts";
import { busyTree, DOCUMENTS_A_GAME, documentOf, gamesOf, writeProject } from "../projects.ts";

const USUAL_DOCUMENTS = 200;
const USUAL_NODES = 1000;

/** The parts of the commands' JSON that are read here. */
export type Output = Partial<Record<"diagnostics" | "changed" | "documents" | "files" | "results", unknown[]>>;

interface Job {
  readonly project: TemporaryProject;
  /** Run in the project's folder. */
  readonly args: readonly string[];
  isDone(output: Output): boolean;
}

export interface Workload {
  readonly command: string;
  /** At scale 0 the job is the least that the command accepts. */
  prepare(scale: number): Job;
}

const gameCount = (scale: number): number => Math.max(1, (scale * USUAL_DOCUMENTS) / DOCUMENTS_A_GAME);

/** The project grows both ways: in its number of games, and in its largest tree. */
function documentsAt(scale: number): Document[] {
  return [...gamesOf(gameCount(scale)), busyTree("large", Math.max(4, scale * USUAL_NODES))];
}

/** A BehaviorTree.CPP file whose main tree calls a subtree for every ten nodes. */
function treesInXml(subtrees: number): string {
  const ids = Array.from({ length: subtrees }, (_, index) => `Part${index}`);
  const steps = Array.from({ length: 8 }, (_, step) => `<Step${step} speed="${step}" target="{goal}"/>`).join("\n");
  const tree = (id: string, body: string): string =>
    `<BehaviorTree ID="${id}"><Sequence>\n${body}\n</Sequence></BehaviorTree>`;
  const main = tree("Main", ids.map((id) => `<SubTree ID="${id}"/>`).join("\n"));
  const parts = ids.map((id) => tree(id, steps));
  return ['<root BTCPP_format="4" main_tree_to_execute="Main">', main, ...parts, "</root>"].join("\n");
}

export const WORKLOADS: readonly Workload[] = [
  {
    command: "check",
    prepare(scale) {
      // One fault at the very end shows that all was read.
      const documents = documentsAt(scale);
      const large = documents.pop() as Document;
      const nodes = { ...(large.nodes as object), [`wait-${readNodes(large).size}`]: { type: "wait" } };
      const project = writeProject([...documents, { ...large, nodes }]);
      return { project, args: [], isDone: ({ diagnostics }) => diagnostics?.length === 1 };
    },
  },
  {
    command: "fmt",
    prepare(scale) {
      const documents = documentsAt(scale);
      // Of a game's documents, the actors are in the canonical form already.
      const least = documents.filter(({ kind }) => kind === "tree").length;
      return { project: writeProject(documents), args: [], isDone: ({ changed = [] }) => changed.length >= least };
    },
  },
  {
    command: "import",
    prepare(scale) {
      const subtrees = Math.max(1, (scale * USUAL_NODES) / 10);
      const project = writeProject([]);
      project.write("trees.xml", treesInXml(subtrees));
      return {
        project,
        args: ["trees.xml", "--out", "out"],
        isDone: ({ documents = [] }) => documents.length > subtrees,
      };
    },
  },
  {
    command: "pack",
    prepare(scale) {
      const documents = documentsAt(scale);
      const actors = documents.filter(({ kind }) => kind === "actor");
      const spawns = actors.map(({ id }) => ({ actor: id, position: [6, 6] }));
      return {
        project: writeProject([...documents, documentOf("scenario", "all", { level: "game-0", spawns })]),
        args: ["all", "--out", "all.rehearse"],
        isDone: ({ files = [] }) => files.length > 2 * actors.length,
      };
    },
  },
  {
    command: "test",
    prepare: (scale) => ({
      project: writeProject(documentsAt(scale)),
      args: [],
      isDone: ({ results }) => results?.length === 2 * gameCount(scale),
    }),
  },
];
