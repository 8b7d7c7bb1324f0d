import { roundTo } from "../basics/portable-math.ts";
import { createPoint, type Entity, NONE, type Point, setPoint, type Value } from "../basics/values.ts";
import type { Declaration } from "../documents/document.ts";
import type { FunctionContext } from "../nodes/context.ts";
import type { FunctionDefinition } from "../nodes/define.ts";
import type { Host } from "../nodes/host.ts";
import type { Term } from "./term.ts";

/** Gives a value for the agent being ticked. A point is the reader's own, and is overwritten by its next call. */
export type Reader<T = Value> = () => T;

/** Thrown when an expression reads through none. The node fails with the reason, and it is not reported as a fault. */
export class ReadThroughNone {
  constructor(readonly reason: string) {}
}

export interface Bindings<H> {
  readonly context: FunctionContext<H>;
  readonly functions: ReadonlyMap<string, FunctionDefinition<H>>;
  readKey(key: Declaration): Reader;
  readParameter(name: string): Reader;
}

function nameOf(term: Term): string {
  if (term.op === "key") return term.key.name;
  if (term.op === "parameter") return term.name;
  return term.op === "call" ? `${term.name}(…)` : "the entity";
}

function bindPresent<H extends Host>(term: Term, bindings: Bindings<H>): Reader<Entity> {
  const read = bindTerm(term, bindings) as Reader<Entity>;
  const absence = new ReadThroughNone(`${nameOf(term)} is none`);
  return () => {
    const entity = read();
    if (entity === NONE) throw absence;
    return entity;
  };
}

export function spell(value: Value): string {
  if (typeof value === "object") return `(${spell(value.x)}, ${spell(value.y)})`;
  return String(typeof value === "number" ? roundTo(value, 3) : value);
}

function bindCall<H extends Host>(term: Term & { op: "call" }, bindings: Bindings<H>): Reader {
  const { context } = bindings;
  const { call, manifest } = bindings.functions.get(term.name) as FunctionDefinition<H>;
  const args = term.args.map((arg, index) =>
    arg.type === "entity" && !manifest.params[index]?.allowNone ? bindPresent(arg, bindings) : bindTerm(arg, bindings),
  );
  // Spelled out by arity, so that the usual calls build no array.
  const [a, b, c] = args as [Reader, Reader, Reader];
  const invoke =
    [() => call(context), () => call(context, a()), () => call(context, a(), b()), () => call(context, a(), b(), c())][
      args.length
    ] ?? (() => call(context, ...args.map((read) => read())));
  if (term.type === "entity") return whileAlive(invoke as Reader<Entity>, context.host);
  if (term.type !== "point") return invoke;
  const out = createPoint();
  return () => {
    const { x, y, z = 0 } = invoke() as Point;
    return setPoint(out, x, y, z);
  };
}

/** A dead entity reads as none. */
export function whileAlive(read: Reader<Entity>, host: Host): Reader<Entity> {
  return () => {
    const entity = read();
    return entity === NONE || host.isAlive?.(entity) === false ? NONE : entity;
  };
}

function bindPointOperator(operator: string, left: Reader<Point>, right: Reader): Reader {
  const out = createPoint();
  if (operator === "*" || operator === "/") {
    return () => {
      const { x, y, z } = left();
      const by = right() as number;
      return operator === "*" ? setPoint(out, x * by, y * by, z * by) : setPoint(out, x / by, y / by, z / by);
    };
  }
  const sign = operator === "-" ? -1 : 1;
  return () => {
    const { x, y, z } = left();
    const other = right() as Point;
    if (operator === "==" || operator === "!=") {
      return (x === other.x && y === other.y && z === other.z) === (operator === "==");
    }
    return setPoint(out, x + sign * other.x, y + sign * other.y, z + sign * other.z);
  };
}

/** Joined text is cut here, so that a key which is appended to itself on every tick cannot exhaust memory. */
const LONGEST_TEXT = 10_000;

const OPERATORS: Readonly<Record<string, (left: Reader<number>, right: Reader<number>) => Reader>> = {
  "&&": (left, right) => () => left() && right(),
  "||": (left, right) => () => left() || right(),
  "==": (left, right) => () => left() === right(),
  "!=": (left, right) => () => left() !== right(),
  "<": (left, right) => () => left() < right(),
  "<=": (left, right) => () => left() <= right(),
  ">": (left, right) => () => left() > right(),
  ">=": (left, right) => () => left() >= right(),
  "+": (left, right) => () => left() + right(),
  "-": (left, right) => () => left() - right(),
  "*": (left, right) => () => left() * right(),
  "/": (left, right) => () => left() / right(),
  "%": (left, right) => () => left() % right(),
};

function bindBinary<H extends Host>(term: Term & { op: "binary" }, bindings: Bindings<H>): Reader {
  const left = bindTerm(term.left, bindings);
  const right = bindTerm(term.right, bindings);
  if (term.left.type === "point") return bindPointOperator(term.operator, left as Reader<Point>, right);
  if (term.type === "text") return () => `${left()}${right()}`.slice(0, LONGEST_TEXT);
  return OPERATORS[term.operator]?.(left as Reader<number>, right as Reader<number>) as Reader;
}

/** Compiles a checked expression to closures. */
export function bindTerm<H extends Host>(term: Term, bindings: Bindings<H>): Reader {
  const { context } = bindings;
  switch (term.op) {
    case "literal": {
      const { value } = term;
      return () => value;
    }
    case "self":
      return () => context.self;
    case "key":
      return bindings.readKey(term.key);
    case "parameter":
      return bindings.readParameter(term.name);
    case "call":
      return bindCall(term, bindings);
    case "binary":
      return bindBinary(term, bindings);
    case "locate": {
      const entity = bindPresent(term.of, bindings);
      const out = createPoint();
      return () => {
        if (!context.host.locate) throw new Error("The host has no locate(), so an entity cannot be used as a point.");
        context.host.locate(entity(), out);
        return out;
      };
    }
    case "if": {
      const [test, yes, no] = [
        bindTerm(term.test, bindings),
        bindTerm(term.yes, bindings),
        bindTerm(term.no, bindings),
      ];
      return () => (test() ? yes() : no());
    }
  }
  const of = bindTerm(term.of, bindings);
  switch (term.op) {
    case "axis": {
      const { axis } = term;
      return () => (of() as Point)[axis];
    }
    case "not":
      return () => !of();
    case "negate":
      return () => -(of() as number);
    case "spell":
      return term.of.type === "entity" ? () => (of() === NONE ? "none" : `#${of()}`) : () => spell(of());
  }
}
