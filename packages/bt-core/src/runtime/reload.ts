import type { Problem } from "../documents/diagnostic.ts";
import {
  type Declaration,
  type Document,
  type DocumentKey,
  documentKey,
  type GraphNode,
} from "../documents/document.ts";
import { sameJson } from "../documents/json.ts";
import type { Registry } from "../nodes/registry.ts";
import { carryQueues, haltOrder } from "../orders/queue.ts";
import type { Project } from "../project/project.ts";
import type { Rename } from "../project/rename.ts";
import { CompileError } from "./bind-params.ts";
import { carrySharedKeys, fillKeys, keptValues, planRefill, renamedKeys, renameOverrides } from "./carry-keys.ts";
import { haltDisplaced, type Matching, matchPrograms } from "./carry-nodes.ts";
import { carryRow, planRows, type RowPlan, runsDisplaced } from "./carry-rows.ts";
import type { Frame } from "./frame.ts";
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
  readonly old: Table;
  readonly table: Table;
  /** Undefined where the edit does not reach the graph, so that its agents stay in their table. */
  readonly nodes: { readonly matching: Matching; readonly plan: RowPlan } | undefined;
  readonly keyNames: ReadonlyMap<string, string>;
  /** Undefined if a key is renamed. */
  readonly refill: ((slot: number) => void) | undefined;
  readonly changed: boolean;
}

function labelOf(project: Project, { place }: CompiledNode): string {
  const node = project.shapeOf(place.document).nodes.get(place.node) as GraphNode;
  return project.labelOf(node);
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

/** The node types whose state cannot be carried from the old code to the new. */
function reshapedTypes(before: Registry, after: Registry): Set<string> {
  const shapeIn = ({ nodes }: Registry, type: string): string => {
    const definition = nodes.get(type);
    return JSON.stringify([definition?.manifest.family, definition?.memory, definition?.goesOnAfter]);
  };
  const types = before === after ? [] : [...before.nodes.keys()];
  return new Set(types.filter((type) => shapeIn(before, type) !== shapeIn(after, type)));
}

function withoutLayout(document: Document | undefined): Document | undefined {
  return document && { ...document, layout: undefined };
}

export function refusal(problems: readonly Problem[]): ReloadReport {
  return { applied: false, problems, kept: 0, restarted: [], resetKeys: [] };
}

/** Compiles the graphs in use that the edit reaches, without touching any state. Gives the errors if one cannot run. */
function planMoves(
  before: Library,
  after: Library,
  renames: readonly Rename[],
  reshaped: ReadonlySet<string>,
): Map<Table, Move> | Problem[] {
  const renamed = (key: DocumentKey): DocumentKey => renamedDocument(key, renames);
  const inUse = [...before.tables].filter(([, table]) => table.inUse);
  const queued = new Set([...before.frame.orders.queues.values()].flat().map(({ sequence }) => sequence));
  // The orders of a sequence that has been deleted are cancelled, so it is not missed.
  for (const key of queued) if (after.project.documents.has(renamed(key))) inUse.push([key, before.orderTable(key)]);
  const errors = after.errorsOf(inUse.map(([key]) => renamed(key)));
  if (errors.length > 0) return errors;
  const moves = new Map<Table, Move>();
  for (const [key, old] of inUse) {
    const graphs = [...before.project.joinedBy(key)];
    try {
      const table = old.rows ? after.orderTable(renamed(key)) : after.table(renamed(key));
      const matching = table === old ? undefined : matchPrograms(old.program, table.program, renamed, reshaped);
      const keyNames = renamedKeys(old.program, table.program, [...graphs, ...graphs.map(renamed)], renames);
      const keepsNames = [...keyNames].every(([from, to]) => from === to);
      moves.set(old, {
        old,
        table,
        nodes: matching && { matching, plan: planRows(matching) },
        keyNames,
        refill: keepsNames ? planRefill(before.frame, old.program.keys, table.program.keys) : undefined,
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

function moveRow(frame: Frame, slot: number, { old, table, nodes }: Move): void {
  if (!nodes) return;
  frame.enter(slot, old);
  const row = old.rows ? table.takeSlot(slot) : table.takeRow();
  carryRow(frame, nodes.plan, table, row);
  if (old.rows) frame.orders.tables.set(slot, table);
  else {
    frame.agents.tables[slot] = table;
    frame.agents.rows[slot] = row;
  }
}

/** Moves the rows of an agent's graph and of its running order, and carries its keys to their new names. */
function moveAgent(frame: Frame, slot: number, graph: Move, order: Move | undefined): void {
  if (!order && graph.refill) {
    moveRow(frame, slot, graph);
    graph.refill(slot);
    return;
  }
  const moves = order ? [graph, order] : [graph];
  const values = new Map(
    moves.flatMap(({ old, keyNames }) => [...keptValues(frame, slot, old.program.keys, keyNames)]),
  );
  const overrides = frame.agents.overrides.get(slot);
  if (overrides && !graph.refill) frame.agents.overrides.set(slot, renameOverrides(overrides, graph.keyNames));
  // The graph's own defaults count for the keys that it shares with the order.
  for (const move of moves.reverse()) {
    moveRow(frame, slot, move);
    fillKeys(frame, slot, move.table.program.keys, values);
  }
}

/** Moves every agent from one version of the documents to the next, or moves none. */
export function reload(
  before: Library,
  after: Library,
  renames: readonly Rename[],
  needs: readonly DocumentKey[],
): ReloadReport {
  const reshaped = reshapedTypes(before.registry, after.registry);
  const moves = planMoves(before, after, renames, reshaped);
  if (Array.isArray(moves)) return refusal(moves);
  const { frame } = before;
  const { agents, orders } = frame;
  const restarts = new Map<string, Restart>();
  let kept = 0;

  /** An agent counts once for a node, however many calls of it were running. */
  const lastCounted = new Map<string, number>();
  const names = new Map<CompiledNode, string>();
  const recordRestart = (node: CompiledNode, slot: number): void => {
    const document = renamedDocument(node.place.document, renames);
    const name = names.get(node) ?? JSON.stringify([document, node.place.node]);
    names.set(node, name);
    if (lastCounted.get(name) === slot) return;
    lastCounted.set(name, slot);
    const restart = restarts.get(name) ?? {
      document,
      node: node.place.node,
      label: labelOf(before.project, node),
      cause: reshaped.has(node.type) ? "retyped" : causeOf(node, document, after.project),
      parent: node.parent ? labelOf(before.project, node.parent) : null,
      agents: 0,
    };
    restarts.set(name, { ...restart, agents: restart.agents + 1 });
  };

  /** Says whether it halted any node. */
  const haltWhatCannotGoOn = (slot: number, { old, nodes }: Move): boolean => {
    if (!nodes) return false;
    frame.enter(slot, old);
    if (!runsDisplaced(frame, nodes.plan)) return false;
    frame.watch();
    const displaced = haltDisplaced(frame, old.program.root as CompiledNode, nodes.matching);
    for (const node of displaced) recordRestart(node, slot);
    return displaced.length > 0;
  };

  for (const { old, table } of moves.values()) table.makeRoom(old.rowCount - old.freeRows.length);
  for (let slot = 0; slot < agents.slotCount; slot++) {
    const table = agents.tables[slot];
    if (!table) continue;
    const graph = moves.get(table) as Move;
    const running = orders.tables.get(slot);
    const order = running && moves.get(running);
    if (running && !order) haltOrder(frame, slot);
    // Exit actions may write keys and give orders, so all halting comes first.
    const graphRestarts = haltWhatCannotGoOn(slot, graph);
    const orderRestarts = order !== undefined && haltWhatCannotGoOn(slot, order);
    if (!graphRestarts && !orderRestarts && (graph.changed || order?.changed)) kept++;
    moveAgent(frame, slot, graph, order);
  }
  carryQueues(after, (key) => renamedDocument(key, renames));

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
