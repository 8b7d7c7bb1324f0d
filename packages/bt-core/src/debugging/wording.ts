// Puts the visits of one tick into words.

import { type Named, type Phrase, phrase } from "../basics/phrase.ts";
import { titleOf } from "../basics/words.ts";
import type { GraphNode } from "../documents/document.ts";
import type { Json } from "../documents/json.ts";
import { isStateType, partOf, TRIGGERS } from "../machines/parts.ts";
import type { Project } from "../project/project.ts";
import type { NodePlace } from "../runtime/program.ts";
import type { Sighting, Visit } from "./visits.ts";

type Where = Pick<NodePlace, "document" | "node">;

export function nodeAt(project: Project, { document, node }: Where): GraphNode | undefined {
  return project.shapeOf(document).nodes.get(node);
}

export function nameAt(project: Project, where: Where): Named {
  const node = nodeAt(project, where);
  if (!node) return { name: where.node };
  const from = project.shapeOf(where.document).parents.get(where.node);
  // A transition's own label is its trigger, which does not read as the subject of a sentence.
  if (
    node.name === undefined &&
    from !== undefined &&
    typeof node.params.to === "string" &&
    isTransitionAt(project, where)
  ) {
    const ends = [from, node.params.to].map((id) => project.shapeOf(where.document).nodes.get(id));
    return { name: ends.map((end) => (end ? project.labelOf(end) : "?")).join(" → ") };
  }
  return { name: project.labelOf(node) };
}

export function isTransitionAt(project: Project, where: Where): boolean {
  const type = project.nodeTypes.get(nodeAt(project, where)?.type ?? "");
  return type !== undefined && partOf(type) === "transition";
}

/** Whether its graph's leaves all act at once, so that to fail is only to have nothing to say. */
export function mixesAt(project: Project, { document }: Where): boolean {
  return project.kinds.get(project.documents.get(document)?.kind ?? "")?.mixes === true;
}

/** A cause that begins with a capitalised word is a sentence of its own, unless it tells a value, as of a key "Speed". */
function standsAlone([first]: Phrase): boolean {
  return typeof first === "string" && /^\p{Lu}\p{Ll}+ (?!was |is none)/u.test(first);
}

/** The start of a cause that lies in a node further down. */
const AT = "at ";

/** Some words and then their cause, if there is one. */
export function because(words: Phrase, cause: Phrase): Phrase {
  const [first, ...rest] = cause;
  if (first === undefined) return words;
  const opening = standsAlone(cause) ? (first as string).replace(/^./, (letter) => letter.toLowerCase()) : first;
  return [...words, first === AT ? " " : ": ", opening, ...rest];
}

function inputState(on: Json | undefined, holds: boolean): string {
  const [word, isSo] = on === "up" ? ["held", !holds] : [String(on ?? "pressed"), holds];
  return isSo ? word : `not ${word}`;
}

class Narrator {
  private readonly children = new Map<Sighting | undefined, Sighting[]>();

  constructor(
    private readonly project: Project,
    all: readonly Sighting[],
  ) {
    for (const sighting of all) {
      const others = this.children.get(sighting.parent);
      if (others) others.push(sighting);
      else this.children.set(sighting.parent, [sighting]);
    }
  }

  private tickedUnder(parent: Sighting | undefined): Sighting[] {
    const isTicked = ({ status }: Sighting): boolean => ["running", "success", "failure"].includes(status);
    return (this.children.get(parent) ?? []).filter(isTicked);
  }

  private familyOf({ place }: Sighting): string | undefined {
    return this.project.nodeTypes.get(nodeAt(this.project, place)?.type ?? "")?.family;
  }

  /** A branch without a name is known by the condition that let it in, or else by the node that decided it. */
  private telling(sighting: Sighting): Sighting {
    const below = this.tickedUnder(sighting);
    if (nodeAt(this.project, sighting.place)?.name !== undefined || sighting.reading?.test) return sighting;
    const admitted = below.find((each) => each.status === "success" && this.familyOf(each) === "condition");
    const next = (sighting.status !== "failure" && admitted) || below.at(-1);
    return next ? this.telling(next) : sighting;
  }

  private ownCause({ explanation, reading, reason }: Sighting): Phrase {
    return explanation ?? (reading?.test?.holds === false ? [reading.test.text] : reason ? [reason] : []);
  }

  /** The node at which a failure began. */
  private origin(sighting: Sighting): Sighting {
    const last = this.tickedUnder(sighting).at(-1);
    return last?.status === "failure" && this.ownCause(sighting).length === 0 ? this.origin(last) : sighting;
  }

  private causeOfFailure(sighting: Sighting): Phrase {
    const origin = this.origin(sighting);
    const own = this.ownCause(origin);
    const last = this.tickedUnder(origin).at(-1);
    const cause = own.length === 0 && last ? phrase`${nameAt(this.project, last.place)} succeeded` : own;
    if (origin === sighting) return cause;
    return because([AT, nameAt(this.project, origin.place)], cause);
  }

  /** The transition that a state is left or entered by. It is ticked between the two. */
  private crossing(sighting: Sighting): Sighting | undefined {
    const round = this.children.get(sighting.parent) ?? [];
    const at = round.indexOf(sighting);
    const fired = (each: Sighting): boolean => each.status === "success" && isTransitionAt(this.project, each.place);
    return sighting.status === "halted" ? round.slice(at).find(fired) : round.slice(0, at).findLast(fired);
  }

  private halting(sighting: Sighting): Phrase {
    const { project } = this;
    const { parent, place } = sighting;
    const verb = isStateType(nodeAt(project, place)?.type ?? "") ? "Left" : "Halted";
    const round = this.children.get(parent) ?? [];
    const before = new Set(round.slice(0, round.indexOf(sighting)));
    const rival = this.tickedUnder(parent).findLast((each) => before.has(each) && each.place !== place);
    if (mixesAt(project, place))
      return rival?.status === "running"
        ? phrase`No longer asked: ${nameAt(project, rival.place)} has an answer first`
        : ["No longer asked"];
    if (!parent) return ["Halted: its order was cancelled, or replaced by a new one"];
    const by = this.crossing(sighting) ?? (rival && !parent.reason ? this.telling(rival) : parent);
    const cause = by.status === "failure" ? this.ownCause(by) : this.causeOfSuccess(by);
    return because(phrase`${verb} by ${nameAt(project, by.place)}`, cause);
  }

  /** What fired a transition, or what another node's test came to. */
  private causeOfSuccess({ place, reading }: Sighting): Phrase {
    const { type = "", params = {} } = nodeAt(this.project, place) ?? {};
    switch (TRIGGERS[type as keyof typeof TRIGGERS]) {
      case "event":
        return phrase`event ${{ name: String(params.event) }} arrived`;
      case "input":
        return phrase`input ${{ name: String(params.action) }} was ${inputState(params.on, true)}`;
      case "time":
        return ["its time was up"];
      case "result":
        return [`its state came to ${params.result ?? "its result"}`];
      default:
        return reading?.test && (!isTransitionAt(this.project, place) || params.when !== undefined)
          ? [reading.test.text]
          : [];
    }
  }

  private causeOfDecline(sighting: Sighting): Phrase {
    if (sighting.reason === "condition") return [sighting.reading?.test?.text ?? "its condition cannot be read"];
    if (sighting.reason === "guard") {
      const round = this.children.get(sighting.parent) ?? [];
      const guard = round.slice(0, round.indexOf(sighting)).findLast(({ status }) => status === "failure");
      return guard ? because(phrase`${nameAt(this.project, guard.place)} failed`, this.causeOfFailure(guard)) : [];
    }
    const { type = "", params = {} } = nodeAt(this.project, sighting.place) ?? {};
    const waits = {
      event: phrase`no event ${{ name: String(params.event) }} arrived`,
      input: phrase`input ${{ name: String(params.action) }} is ${inputState(params.on, false)}`,
      condition: ["the state that it leads to is active already"],
      time: ["its time is not up"],
      result: [`its state has not come to ${params.result ?? "its result"}`],
    };
    return waits[TRIGGERS[type as keyof typeof TRIGGERS]] ?? [];
  }

  private tell(sighting: Sighting): Pick<Visit, "why" | "cause"> {
    const { project } = this;
    const { place, status, reading } = sighting;
    const said = (verdict: string, cause: Phrase): Pick<Visit, "why" | "cause"> => ({
      why: standsAlone(cause) ? cause : because([verdict], cause),
      cause,
    });
    const { test } = reading ?? {};
    const isNamed = test && test.parameter !== "when";
    const tested = isNamed
      ? phrase`${{ name: titleOf(test.parameter) }} ${test.holds ? "holds" : "does not hold"}: ${test.text}`
      : this.causeOfSuccess(sighting);
    if (status === "halted") return { why: this.halting(sighting), cause: [] };
    if (status === "declined") return said("Not taken", this.causeOfDecline(sighting));
    if (status === "entered") {
      const by = this.crossing(sighting);
      return {
        why: by ? because(phrase`Entered by ${nameAt(project, by.place)}`, this.causeOfSuccess(by)) : ["Entered"],
        cause: [],
      };
    }
    if (status === "failure")
      return said(mixesAt(project, place) ? "No answer" : "Failed", this.causeOfFailure(sighting));
    if (status === "running") return said(mixesAt(project, place) ? "Has an answer" : "Running", tested);
    return said(isTransitionAt(project, place) ? "Taken" : "Succeeded", tested);
  }

  visit(sighting: Sighting): Visit {
    const { place, status, depth, reading } = sighting;
    const { why, cause } = this.tell(sighting);
    const { document, node, calls } = place;
    return { document, node, calls, status, depth, values: reading?.values ?? [], why, cause };
  }
}

/** Gives the function that puts any one of a tick's sightings into words. */
export function narrate(project: Project, all: readonly Sighting[]): (sighting: Sighting) => Visit {
  const narrator = new Narrator(project, all);
  return (sighting) => narrator.visit(sighting);
}
