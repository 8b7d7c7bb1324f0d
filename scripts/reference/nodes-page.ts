import type { FunctionType, Manifest, NodeType } from "../../packages/bt-core/src/index.ts";
import { fieldTable } from "./field-table.ts";
import { code, GENERATED, link, page, plain, table } from "./markdown.ts";

function describeChildren({ minChildren, maxChildren, childRoles }: NodeType): string {
  const roles = childRoles ? `: ${childRoles.join(", ")}` : "";
  if (maxChildren === undefined) return `${minChildren} or more children${roles}`;
  if (maxChildren !== minChildren) return `${minChildren} to ${maxChildren} children${roles}`;
  return (["no children", "one child"][maxChildren] ?? `${maxChildren} children`) + roles;
}

function nodeSection(node: NodeType): string[] {
  return [
    `### ${node.type}`,
    `**${node.title}** (${node.usedIn === "tree" ? node.family : `in a ${node.usedIn} graph`}, ${describeChildren(node)}). ${plain(node.help)}`,
    fieldTable("Parameter", node.params),
  ];
}

function functionRow({ name, params, returns, help }: FunctionType): string[] {
  const list = params.map((param) => `${param.name}: ${param.type}${param.allowNone ? " or none" : ""}`);
  return [code(`${name}(${list.join(", ")})`), returns, plain(help)];
}

export function nodesPage({ nodes, functions }: Manifest): string {
  const groups = [...new Set(nodes.map(({ group }) => group))];
  const inGroup = (name: string): NodeType[] => nodes.filter(({ group }) => group === name);
  const contents = groups.map((group) => [
    group,
    inGroup(group)
      .map(({ type }) => link(code(type), type))
      .join(", "),
  ]);
  return page([
    "# Nodes and functions",
    GENERATED,
    "Each heading is a node's `type`, and its parameters go in the node's `params`. A parameter that is left out takes\n" +
      'its default. A number, boolean, text or point may also be an expression, written `{ "expr": "..." }`, which can\n' +
      `call the ${link("functions", "Expression functions")} at the end of this page.`,
    table(["Group", "Nodes"], contents),
    ...groups.flatMap((group) => [`## ${group}`, ...inGroup(group).flatMap(nodeSection)]),
    "## Expression functions",
    "A function whose only parameter is an entity also reads as a property: `self.name` is `name(self)`.",
    table(["Function", "Gives", "Meaning"], functions.map(functionRow)),
  ]);
}
