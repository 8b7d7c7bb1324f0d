import jsep from "jsep";
import { NONE, typeInWords, type ValueType } from "../basics/values.ts";
import { counted, didYouMean, quote, withCommas } from "../basics/words.ts";
import { LIMITS } from "../documents/limits.ts";
import { entityProperties, type Scope, type Term } from "./term.ts";
import { replaceTokens, tokensOf } from "./tokens.ts";

/** `start` and `end` are offsets into the source. */
export interface ExpressionFault {
  readonly message: string;
  readonly start: number;
  readonly end: number;
}

export type CheckedExpression =
  { readonly term: Term; readonly fault?: undefined } | { readonly term?: undefined; readonly fault: ExpressionFault };

class Mistake {
  constructor(
    readonly message: string,
    /** The name to point at. */
    readonly name?: string,
  ) {}
}

/** Each has the length of its word, so offsets still match the source. */
const WORD_OPERATORS = new Map([
  ["and", "&& "],
  ["or", "||"],
  ["not", "!  "],
]);

function convert(term: Term, type: ValueType | "any", what: string): Term {
  if (type === "any" || term.type === type) return term;
  if (term.type === "entity" && type === "point") return { op: "locate", type, of: term };
  throw new Mistake(`${what} must be ${typeInWords(type)}, but it is ${typeInWords(term.type)}.`);
}

function usageOf(name: string, params: readonly { readonly name: string }[]): string {
  return `${name}(${params.map((param) => param.name).join(", ")})`;
}

function checkName(name: string, scope: Scope): Term {
  if (name === "self") return { op: "self", type: "entity" };
  if (name === "none") return { op: "literal", type: "entity", value: NONE };
  const parameter = scope.parameters.get(name);
  if (parameter) return { op: "parameter", type: parameter.type, name };
  const key = scope.keys.get(name);
  if (key) return { op: "key", type: key.type, key };
  const { params } = scope.functions.get(name) ?? {};
  if (params) throw new Mistake(`${quote(name)} is a function. Call it as ${usageOf(name, params)}.`, name);
  const known = ["self", "none", ...scope.parameters.keys(), ...scope.keys.keys()];
  throw new Mistake(`Unknown key ${quote(name)}.${didYouMean(name, known, "Add it to the blackboard.")}`, name);
}

function checkMember(node: jsep.MemberExpression, scope: Scope): Term {
  const object = node.object as jsep.CoreExpression;
  if (node.computed) throw new Mistake("Square brackets are not supported. Use a dot, as in target.x.");
  const { name } = node.property as jsep.Identifier;
  if (object.type === "Identifier" && (object.name === "team" || object.name === "world")) {
    return checkName(`${object.name}.${name}`, scope);
  }
  const of = check(object, scope);
  const placed = of.type === "point" || of.type === "entity";
  if (placed && (name === "x" || name === "y" || name === "z")) {
    return { op: "axis", type: "number", axis: name, of: convert(of, "point", name) };
  }
  const properties = of.type === "entity" ? entityProperties(scope) : [];
  const property = properties.find((candidate) => candidate.name === name);
  if (property) return { op: "call", type: property.returns, name, args: [of], isDotted: true };
  const known = placed ? ["x", "y", "z", ...properties.map((candidate) => candidate.name)] : [];
  throw new Mistake(`${quote(name)} is not a property of ${typeInWords(of.type)}.${didYouMean(name, known)}`, name);
}

function checkCall(node: jsep.CallExpression, scope: Scope): Term {
  const callee = node.callee as jsep.CoreExpression;
  if (callee.type !== "Identifier") throw new Mistake("Only functions can be called, as in distance(self, target).");
  const { name } = callee;
  const definition = scope.functions.get(name);
  if (!definition)
    throw new Mistake(`Unknown function ${quote(name)}.${didYouMean(name, scope.functions.keys())}`, name);
  const { params } = definition;
  if (node.arguments.length !== params.length) {
    const usage = usageOf(name, params);
    throw new Mistake(`${name} is given ${counted(node.arguments.length, "value")}. Call it as ${usage}.`, name);
  }
  const args = params.map((param, index) =>
    convert(check(node.arguments[index] as jsep.Expression, scope), param.type, `The ${param.name} of ${name}`),
  );
  return { op: "call", type: definition.returns, name, args };
}

function checkBinary(operator: string, left: Term, right: Term): Term {
  const combine = (leftType: ValueType, rightType: ValueType, type: ValueType): Term => ({
    op: "binary",
    type,
    operator,
    left: convert(left, leftType, `The left side of ${operator}`),
    right: convert(right, rightType, `The right side of ${operator}`),
  });
  const isPlace = (term: Term): boolean => term.type === "point" || term.type === "entity";
  if (operator === "&&" || operator === "||") return combine("boolean", "boolean", "boolean");
  if (["<", "<=", ">", ">="].includes(operator)) return combine("number", "number", "boolean");
  if (operator === "==" || operator === "!=") {
    const type = left.type === "entity" && right.type === "point" ? "point" : left.type;
    return combine(type, type, "boolean");
  }
  if (operator === "+" && (left.type === "text" || right.type === "text")) {
    const spell = (of: Term): Term => (of.type === "text" ? of : { op: "spell", type: "text", of });
    return { op: "binary", type: "text", operator, left: spell(left), right: spell(right) };
  }
  if ((operator === "+" || operator === "-") && isPlace(left)) return combine("point", "point", "point");
  if ((operator === "*" || operator === "/") && isPlace(left)) return combine("point", "number", "point");
  if (operator === "*" && isPlace(right)) return checkBinary(operator, right, left);
  if (["+", "-", "*", "/", "%"].includes(operator)) return combine("number", "number", "number");
  const instead = {
    "&": " Write && or and.",
    "|": " Write || or or.",
    "^": " Use pow(a, b).",
    "**": " Use pow(a, b).",
  };
  throw new Mistake(`The operator ${operator} is not supported.${instead[operator as "&"] ?? ""}`);
}

function check(expression: jsep.Expression, scope: Scope): Term {
  const node = expression as jsep.CoreExpression;
  switch (node.type) {
    case "Literal":
      if (typeof node.value === "number") return { op: "literal", type: "number", value: node.value };
      if (typeof node.value === "boolean") return { op: "literal", type: "boolean", value: node.value };
      if (typeof node.value === "string") return { op: "literal", type: "text", value: node.value };
      throw new Mistake("Write none for no entity.", "null");
    case "Identifier":
      return checkName(node.name, scope);
    case "MemberExpression":
      return checkMember(node, scope);
    case "CallExpression":
      return checkCall(node, scope);
    case "BinaryExpression":
      return checkBinary(node.operator.replace(/^([=!]=)=$/, "$1"), check(node.left, scope), check(node.right, scope));
    case "UnaryExpression": {
      const of = check(node.argument, scope);
      if (node.operator === "!") return { op: "not", type: "boolean", of: convert(of, "boolean", "What follows not") };
      if (node.operator === "~") throw new Mistake("The operator ~ is not supported.");
      const number = convert(of, "number", `What follows ${node.operator}`);
      return node.operator === "+" ? number : { op: "negate", type: "number", of: number };
    }
    case "ConditionalExpression": {
      const test = convert(check(node.test, scope), "boolean", "The part before ?");
      const yes = check(node.consequent, scope);
      const no = check(node.alternate, scope);
      const type = yes.type === "entity" && no.type === "point" ? "point" : yes.type;
      return { op: "if", type, test, yes: convert(yes, type, ""), no: convert(no, type, "The part after :") };
    }
    case "ArrayExpression":
      throw new Mistake("Lists are not supported. Write a point as point(x, y).");
    case "ThisExpression":
      throw new Mistake("Write self for the agent itself.", "this");
    default:
      if (node.type === "Compound" && node.body.length === 0) throw new Mistake("The expression is empty.");
      throw new Mistake("An operator is missing between two values.");
  }
}

function parse(source: string): jsep.Expression {
  if (source.length > LIMITS.expressionCharacters) {
    const limit = withCommas(LIMITS.expressionCharacters);
    throw new Mistake(`The expression is over the limit of ${limit} characters. Keep a part of it in a key.`);
  }
  return jsep(replaceTokens(source, (token) => (token.kind === "text" ? undefined : WORD_OPERATORS.get(token.text))));
}

function faultOf(error: unknown, source: string): ExpressionFault {
  if (error instanceof Mistake) {
    const { name, message } = error;
    const token =
      name && tokensOf(source).find(({ kind, text }) => kind !== "text" && `.${text}.`.includes(`.${name}.`));
    return token ? { message, start: token.start, end: token.end } : { message, start: 0, end: source.length };
  }
  const { index, description } = error as { index?: number; description?: string };
  if (index === undefined) return { message: "The expression is nested too deeply.", start: 0, end: source.length };
  const start = Math.min(index, source.length - 1);
  const advice = source[start] === "=" ? " Write == to compare." : "";
  return { message: `${description} at character ${start + 1}.${advice}`, start, end: start + 1 };
}

/** Parses an expression and checks its types. An entity serves where a point is wanted. */
export function checkExpression(source: string, type: ValueType | "any", scope: Scope): CheckedExpression {
  try {
    return { term: convert(check(parse(source), scope), type, "The result") };
  } catch (error) {
    return { fault: faultOf(error, source) };
  }
}
