import {
  type Document,
  type DocumentKey,
  didYouMean,
  type GraphNode,
  isExpression,
  type JsonPath,
  type Project,
  quote,
  walkFields,
} from "@rehearse/bt-core";
import { HIT_EVENT } from "../actors/index.ts";
import type { Report } from "../items/index.ts";
import type { Expectation, Scenario } from "./scenario.ts";

export type Clause = Expectation["steps"][number];

/** What a clause can ask for beside an expression. */
export const FACTS = ["reaches", "receives", "sends"] as const;

export function hasFacts(clause: Clause): boolean {
  return FACTS.some((fact) => clause[fact] !== "");
}

/** The nodes of all graphs that a scenario needs. */
function nodesInPlay(project: Project, scenario: DocumentKey): (GraphNode & { readonly document: DocumentKey })[] {
  const graphs = [...project.dependenciesOf([scenario])].filter((key) => project.isGraph(key));
  return graphs.flatMap((document) =>
    Array.from(project.shapeOf(document).nodes.values(), (node) => ({ ...node, document })),
  );
}

/** The events that the game sends or that a scenario's documents name. Undefined if one of them computes a name. */
function eventsInPlay(project: Project, scenario: DocumentKey): Set<string> | undefined {
  const events = new Set([HIT_EVENT, ...project.manifest.nodes.flatMap(({ events = [] }) => events)]);
  let isOpen = false;
  for (const key of project.dependenciesOf([scenario])) {
    walkFields(project.documents.get(key) as Document, project, ({ field, value, path, siblings }) => {
      const isPoke = path[0] === "recorded" && path.at(-1) === "name" && siblings.type === "send";
      if (!isPoke && (field.kind !== "text" || field.vocabulary !== "event" || path[0] === "expectations")) return;
      if (typeof value === "string") events.add(value);
      isOpen ||= isExpression(value);
    });
  }
  return isOpen ? undefined : events;
}

export function checkExpectations(project: Project, { key, expectations }: Scenario, report: Report): void {
  let names: Set<string> | undefined;
  let events: readonly [Set<string> | undefined] | undefined;
  const isGiven = (clause: Clause): boolean => clause.that !== undefined || hasFacts(clause);
  const checkClause = (clause: Clause, at: JsonPath): void => {
    const { reaches } = clause;
    if (!isGiven(clause))
      report([...at, "that"], 'is required, unless it has "reaches", "receives" or "sends". Give it a value.');
    for (const fact of (["receives", "sends"] as const).filter(
      (each) => typeof clause[each] === "string" && clause[each] !== "",
    )) {
      events ??= [eventsInPlay(project, key)];
      const [known] = events;
      if (!known || known.has(clause[fact])) continue;
      const advice = didYouMean(clause[fact], known, "Send it from a graph, or name another.");
      report([...at, fact], `names the event ${quote(clause[fact])}, which nothing in this scenario knows.${advice}`);
    }
    if (typeof reaches !== "string" || reaches === "") return;
    names ??= new Set(nodesInPlay(project, key).flatMap(({ id, name }) => [id, name ?? id]));
    if (names.has(reaches)) return;
    const advice = didYouMean(reaches, names, "Give a node or a state that name.");
    report([...at, "reaches"], `names ${quote(reaches)}, which no graph of this scenario has.${advice}`);
  };
  for (const [index, expectation] of expectations.entries()) {
    const { check, steps } = expectation;
    const at = ["expectations", index];
    if (check !== "in order") {
      checkClause(expectation, at);
      if (steps.length > 0) report([...at, "steps"], 'are only for the check "in order". Choose that, or remove them.');
      continue;
    }
    if (steps.length === 0) report([...at, "steps"], 'are needed for the check "in order". Add some.');
    if (isGiven(expectation))
      report(at, 'is "in order", so only its steps say what must be so. Move the rest into a step.');
    for (const [step, clause] of steps.entries()) checkClause(clause, [...at, "steps", step]);
  }
}
