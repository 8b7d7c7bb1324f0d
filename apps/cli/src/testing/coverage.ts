import {
  compareText,
  coverageOf,
  type DocumentKey,
  type GraphCoverage,
  labelIn,
  type Project,
  quote,
  type Reached,
} from "@rehearse/bt-core";
import { alignColumns } from "../terminal/report.ts";

const MOST_NAMED = 4;

/** Of every graph, or with `tests` of the graphs that those need. */
export function coverageOfAll(project: Project, reached: Reached, tests?: readonly DocumentKey[]): GraphCoverage[] {
  const keys = tests ? project.dependenciesOf(tests) : project.documents.keys();
  const graphs = [...keys].filter((key) => project.isGraph(key)).sort(compareText);
  return graphs.map((graph) => coverageOf(project, graph, reached));
}

/** A line for each graph that has nodes which no test reached, and the total. */
export function describeCoverage(project: Project, coverage: readonly GraphCoverage[]): string[] {
  const gaps = coverage.filter(({ unreached }) => unreached.length > 0);
  const counts = alignColumns(
    gaps.map(({ graph, nodes, unreached }) => [graph, `${nodes - unreached.length}/${nodes}`]),
    1,
  );
  const lines = gaps.map(({ graph, nodes, unreached }, index) => {
    const versions = { project, documents: [project.documents.get(graph) ?? []].flat() };
    const names = unreached.slice(0, MOST_NAMED).map((id) => quote(labelIn(versions, id)));
    const more = unreached.length > MOST_NAMED ? ` and ${unreached.length - MOST_NAMED} more` : "";
    return `${counts[index]}  ${unreached.length === nodes ? "never run" : `not reached: ${names.join(", ")}${more}`}`;
  });
  const total = coverage.reduce((sum, { nodes }) => sum + nodes, 0);
  const reached = total - gaps.reduce((sum, { unreached }) => sum + unreached.length, 0);
  return ["", ...lines, `Reached ${reached} of ${total} nodes (${Math.floor((100 * reached) / Math.max(1, total))}%).`];
}
