import type { Problem } from "../documents/diagnostic.ts";
import {
  type Declaration,
  type Document,
  type DocumentKey,
  documentKey,
  type GraphNode,
} from "../documents/document.ts";
import { sameJson } from "../documents/json.ts";
import { nodeLabel } from "../fields/label.ts";
import type { Project } from "../project/project.ts";
import type { Rename } from "../project/rename.ts";
import { CompileError } from "./bind-params.ts";
import { carrySharedKeys, fillKeys, keptValues, renamedKeys, renameOverrides } from "./carry-keys.ts";
import { carryRow, haltDisplaced, type Matching, matchPrograms } from "./carry-nodes.ts";
import type { Library } from "./library.ts";
import type { CompiledNode } from "./program.ts";
import type { ReloadReport, Restart } from "./reports.ts";
import type { Table } from "./table.ts";

/** Gives a document's key after the renames. */
export function renamedDocument(key: DocumentKey, renames: readonly Rename[]): DocumentKey {
  return renames.reduce(
    (current, rename) =>
      rename.what === "document" && current === documentKey({ kind: rename.kind, id: rename.from })
        ? documentKey({ kind: rename.kind, id: rename.to })
        : current,
    key,
  );
}

/** How the agents of one old table move to a new one. */
interface Move {
  readonly table: Table;
  readonly matching: Matching;
  readonly keyNames: ReadonlyMap<string, string>;
  readonly changed: boolean;
}

function labelOf(project: Project, { place }: CompiledNode): string {
  const node = project.shapeOf(place.document).nodes.get(place.node) as GraphNode;
  return nodeLabel(node, project.nodeTypes.get(node.type));
}

function causeOf(node: CompiledNode, document: DocumentKey, project: Project): Restart["cause"] {
  const { nodes, attached, live } = project.shapeOf(document);
  const id = node.place.node;
  if (!nodes.has(id) || !attached.has(id)) return "removed";
  if (nodes.get(id)?.type !== node.type) return "retyped";
  if (!live.has(id)) return "disabled";
  // The root of a subtree is still in its own graph when the call is pointed at another.
  return node.parent?.callee && project.shapeOf(document).root === id ? "replaced" : "moved";
}

function withoutLayout(document: Document | undefined): Document | undefined {
  return document && { ...document, layout: undefined };
}

export function refusal(problems: readonly Problem[]): ReloadReport {
  return { applied: false, problems, kept: 0, restarted: [], resetKeys: [] };
}

/** Compiles every graph in use anew, without touching any state. Gives the errors if one cannot run. */
function planMoves(before: Library, after: Library, renames: readonly Rename[]): Map<Table, Move> | Problem[] {
  const renamed = (key: DocumentKey): DocumentKey => renamedDocument(key, renames);
  const inUse = [...before.tables].filter(([, table]) => table.inUse);
  const errors = after.errorsOf(inUse.map(([key]) => renamed(key)));
  if (errors.length > 0) return errors;
  const moves = new Map<Table, Move>();
  for (const [key, old] of inUse) {
    const graphs = [...before.project.joinedBy(key)];
    try {
      const table = after.table(renamed(key));
      moves.set(old, {
        table,
        matching: matchPrograms(old.program, table.program, renamed),
        keyNames: renamedKeys(old.program, table.program, [...graphs, ...graphs.map(renamed)], renames),
        changed: graphs.some(
          (graph) =>
            !sameJson(
              withoutLayout(before.project.documents.get(graph)),
              withoutLayout(after.project.documents.get(graph)),
            ),
        ),
      });
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      return [{ severity: "error", document: renamed(key), path: [], message: error.message }];
    }
  }
  return moves;
}

function retypedKeys(moves: ReadonlyMap<Table, Move>): Declaration[] {
  return [...moves].flatMap(([old, { table, keyNames }]) =>
    [...old.program.keys.values()]
      .map((key) => ({ ...key, name: keyNames.get(key.name) as string }))
      .filter(({ name, type }) => (table.program.keys.get(name)?.type ?? type) !== type),
  );
}

/** Moves every agent from one version of the documents to the next, or moves none. `enter` puts the cursor on one. */
export function reload(
  before: Library,
  after: Library,
  renames: readonly Rename[],
  needs: readonly DocumentKey[],
  enter: (slot: number, table: Table) => void,
): ReloadReport {
  const moves = planMoves(before, after, renames);
  if (Array.isArray(moves)) return refusal(moves);
  const { frame } = before;
  const { agents } = frame;
  const restarts = new Map<string, Restart>();
  let kept = 0;

  /** An agent counts once for a node, however many calls of it were running. */
  const recordRestart = (node: CompiledNode, counted: Set<string>): void => {
    const document = renamedDocument(node.place.document, renames);
    const name = JSON.stringify([document, node.place.node]);
    if (counted.has(name)) return;
    counted.add(name);
    const restart = restarts.get(name) ?? {
      document,
      node: node.place.node,
      label: labelOf(before.project, node),
      cause: causeOf(node, document, after.project),
      parent: node.parent ? labelOf(before.project, node.parent) : null,
      agents: 0,
    };
    restarts.set(name, { ...restart, agents: restart.agents + 1 });
  };

  for (const [slot, old] of agents.tables.entries()) {
    if (!old) continue;
    const { table, matching, keyNames, changed } = moves.get(old) as Move;
    enter(slot, old);
    const displaced = old.program.root ? haltDisplaced(frame, old.program.root, matching) : [];
    const counted = new Set<string>();
    for (const node of displaced) recordRestart(node, counted);
    if (changed && displaced.length === 0) kept++;

    const row = table.takeRow();
    carryRow(frame, matching, table, row);
    agents.tables[slot] = table;
    agents.rows[slot] = row;

    const overrides = agents.overrides.get(slot);
    if (overrides && renames.length > 0) agents.overrides.set(slot, renameOverrides(overrides, keyNames));
    fillKeys(frame, slot, table.program.keys, keptValues(frame, slot, old.program.keys, keyNames));
  }

  const { project } = after;
  const declared = [
    ...project.declarationsIn(project.dependenciesOf(needs)),
    ...[...moves.values()].flatMap(({ table }) => [...table.program.keys.values()]),
  ];
  const retypedShared = carrySharedKeys(frame, renames, declared, project.declarationsIn(project.documents.keys()));
  frame.faulty.clear();
  const resetKeys = [...new Set([...retypedKeys(moves).map(({ name }) => name), ...retypedShared])];
  return { applied: true, problems: [], kept, restarted: [...restarts.values()], resetKeys };
}
