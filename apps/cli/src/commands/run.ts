import { counted, type Note, quote, splitKey, TICKS_PER_SECOND } from "@rehearse/bt-core";
import { prepareScenario, type RunResult, runScenario } from "@rehearse/gameplay";
import { loadDocument } from "../project/find-document.ts";
import { printLines } from "../terminal/output.ts";
import { alignColumns, type Report, rounded } from "../terminal/report.ts";

interface Options {
  readonly project: string;
  readonly seed?: number;
  readonly ticks?: number;
  readonly verify?: boolean;
}

const MOST_ENTITIES_SHOWN = 40;

function describeNote({ kind, tick, agent, document, node, text }: Note): string {
  const { id, kind: documentKind } = splitKey(document);
  const source = `${id}.${documentKind}.json${node ? `, node ${quote(node)}, agent ${agent}` : ""}`;
  return `${kind === "fault" ? "error" : "log"}: tick ${tick}: ${source}: ${text}`;
}

function describeRun(id: string, { seed, tick, hash, outcome, entities }: RunResult): string[] {
  const rows = entities
    .slice(0, MOST_ENTITIES_SHOWN)
    .map(({ id: entity, actor, name = "", x, y, z, heading }) => [
      String(entity),
      actor,
      name,
      ...[x, y, z].map((metres) => rounded(metres, 2)),
      rounded(heading, 0),
    ]);
  const unshown = entities.length - rows.length;
  return [
    `${id}, seed ${seed}: ${outcome ?? "undecided"} after ${counted(tick, "tick")} (${(tick / TICKS_PER_SECOND).toFixed(2)} s)`,
    `Hash ${hash}`,
    ...(rows.length > 0 ? ["", ...alignColumns([["id", "actor", "name", "x", "y", "z", "heading"], ...rows], 3)] : []),
    ...(unshown > 0 ? [`and ${unshown} more, which --json lists`] : []),
  ];
}

export async function run(wanted: string, { project: directory, seed, ticks, verify }: Options): Promise<Report> {
  const { project, key, code } = await loadDocument("scenario", wanted, directory, "cannot run");
  const { id } = splitKey(key);
  const faults: Note[] = [];
  const onNote = (note: Note): void => {
    if (note.kind === "fault") faults.push(note);
    printLines(process.stderr, [describeNote(note)]);
  };
  await prepareScenario(project, key);
  const result = runScenario(project.documents.values(), key, { seed, ticks, verify, onNote, registry: code.registry });
  const verdict = result.divergence?.message ?? "Verified: runs restored from snapshots agree on every tick.";
  return {
    failed: result.divergence !== undefined || faults.length > 0,
    json: { ...result, faults },
    lines: [...describeRun(id, result), ...(verify ? ["", verdict] : [])],
  };
}
