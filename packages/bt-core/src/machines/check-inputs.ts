// A machine that lists inputs puts all others at rest, so a node that reads one of those would wait in silence.
import { quote } from "../basics/words.ts";
import { type DocumentKey, type GraphNode, splitKey } from "../documents/document.ts";
import { surroundingsOf } from "../project/edit-reach.ts";
import type { Findings } from "../project/findings.ts";
import type { GraphShape } from "../project/graph-shape.ts";
import { mentionsIn } from "../project/mentions.ts";
import type { Project } from "../project/project.ts";
import { reachable } from "../project/references.ts";
import { isStateType } from "./parts.ts";

const LISTING = ["allowInput", "inputTransition"];

/** The node, and all that it stands in, from the inside out. */
function lineOf({ nodes, parents }: GraphShape, id: string): GraphNode[] {
  return [...reachable([id], (each) => [parents.get(each)])].flatMap((each) => nodes.get(each) ?? []);
}

/** Whether the innermost states of two lines can be active at once. */
function canCoincide(a: readonly GraphNode[], b: readonly GraphNode[]): boolean {
  const shared = a.find((state) => b.includes(state));
  return shared === a[0] || shared === b[0] || shared?.type === "parallelState";
}

/** Another machine that runs this one, or is run by it, may allow what this one does not. */
function hasPartner(project: Project, key: DocumentKey): boolean {
  const runsWith = (a: DocumentKey, b: DocumentKey): boolean => project.joinedBy(a).has(b);
  return [...surroundingsOf(project, [key])].some(
    (other) => other !== key && splitKey(other).kind === "machine" && (runsWith(key, other) || runsWith(other, key)),
  );
}

export function warnOfRestingInputs(project: Project, key: DocumentKey, findings: Findings): void {
  const shape = project.shapeOf(key);
  const statesOf = (id: string): GraphNode[] => lineOf(shape, id).filter(({ type }) => isStateType(type));
  const listers = [...shape.nodes.values()].filter(({ id, type }) => shape.live.has(id) && LISTING.includes(type));
  if (listers.length === 0) return;
  const resting = mentionsIn(project, key).filter(({ vocabulary, text, place }) => {
    const node = place?.node;
    if (vocabulary !== "action" || !node || !shape.live.has(node.id) || isStateType(node.type)) return false;
    const allowing = listers.filter(({ params }) => params.action === text);
    return !allowing.some(({ id }) => canCoincide(statesOf(id), statesOf(node.id)));
  });
  if (resting.length === 0 || hasPartner(project, key)) return;
  for (const { text, path, place } of resting) {
    const [state] = statesOf(place?.node?.id ?? "");
    const name = quote(state?.name ?? state?.id ?? "");
    findings.warning(
      path,
      `The input ${quote(text)} is always at rest here, since ${name} does not allow it. Add Allow input to that state.`,
    );
  }
}
