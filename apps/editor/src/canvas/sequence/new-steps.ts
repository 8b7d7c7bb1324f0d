// What can be inserted in a flow, and what it starts with.
import {
  callFieldsOf,
  type Declaration,
  type Declarations,
  expressionTypeOf,
  isRootOnly,
  type JsonObject,
  own,
  readDeclarations,
  type ValueType,
} from "@rehearse/bt-core";
import { unlessEmpty, withFields } from "../edits/draft.ts";
import { type Choice, choicesFor } from "../model/choices.ts";
import type { Graph } from "../model/graph.ts";
import { TYPES } from "./steps.ts";

const FLOW = "Flow";

/** What the flow calls the types that it draws in its own way. */
const RENAMED = new Map([
  [TYPES.branch, {}],
  [TYPES.wire, {}],
  [TYPES.fork, { title: "Side by side" }],
  [
    TYPES.chain,
    { title: "Group", help: "A named frame round several steps, which can be folded, moved or disabled as one." },
  ],
]);

/** The groups that come first. The rest follow in the palette's order, with what has children last. */
const LEADING = ["Items", "Dialogue", "Commands", FLOW, "Movement", "Actions"];

export function stepChoices({ project, key }: Graph): Choice[] {
  const rank = ({ group, type, params }: Choice): number => {
    const place = params ? LEADING.indexOf(FLOW) + 0.5 : LEADING.indexOf(group);
    return place >= 0 ? place : LEADING.length + Number(type.maxChildren !== 0);
  };
  return choicesFor(project, key)
    .filter(({ type }) => !isRootOnly(type, project.kinds.get("commands")))
    .map((choice) => {
      const words = RENAMED.get(choice.type.type);
      return words ? { ...choice, ...words, group: FLOW, keywords: [...choice.keywords, choice.title] } : choice;
    })
    .sort((a, b) => rank(a) - rank(b));
}

function fits({ type }: Declaration, wanted: ValueType | "any" | undefined): boolean {
  return wanted === type || wanted === "any" || (wanted === "point" && type === "entity");
}

/** For each name that is wanted, the sequence's parameter of that name, if its type fits. */
function handedOn(parameters: Declarations, wanted: [string, ValueType | "any" | undefined][]): JsonObject {
  const taken = wanted.filter(
    ([name, type]) => parameters.has(name) && fits(parameters.get(name) as Declaration, type),
  );
  return Object.fromEntries(taken.map(([name]) => [name, { expr: name }]));
}

/** A new step takes each parameter of the sequence that is named like one of its own, and so does a call's callee. */
export function newStep({ project, document }: Graph, { type, params: given = {} }: Choice): JsonObject {
  const parameters = readDeclarations(document, "parameters");
  const taken = handedOn(
    parameters,
    Object.entries(type.params).map(([name, field]) => [name, expressionTypeOf(field, true)]),
  );
  const call = callFieldsOf(type);
  const callee = call && project.documents.get(`${call.kind}:${String(own(given, call.target))}`);
  const declared = callee ? [...readDeclarations(callee, "parameters").values()] : [];
  const args = handedOn(
    parameters,
    declared.map(({ name, type }) => [name, type]),
  );
  const params = withFields({ ...taken, ...given }, call?.args === undefined ? {} : { [call.args]: unlessEmpty(args) });
  const name = type.type === TYPES.chain ? "Group" : undefined;
  return withFields({ type: type.type }, { name, params: unlessEmpty(params) });
}
