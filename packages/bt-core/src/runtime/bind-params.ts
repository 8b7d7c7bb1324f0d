import { toValue, type Value, type ValueOfType, type ValueType } from "../basics/values.ts";
import { type Declaration, type DocumentKey, type GraphNode, isExpression } from "../documents/document.ts";
import { type Json, objectOr, own } from "../documents/json.ts";
import { type Bindings, bindTerm, type Reader, whileAlive } from "../expressions/bind.ts";
import { checkExpression } from "../expressions/check.ts";
import { curveOf, sampleCurve } from "../expressions/curve.ts";
import type { Scope, Term } from "../expressions/term.ts";
import { defaultOf, fillField } from "../fields/defaults.ts";
import { expressionTypeOf, type Field, type NumberField } from "../fields/field.ts";
import type { KeyAccess } from "../nodes/context.ts";
import type { Host } from "../nodes/host.ts";
import type { Registry } from "../nodes/registry.ts";
import type { Project } from "../project/project.ts";
import type { BoundParam } from "./contexts.ts";
import type { Frame } from "./frame.ts";

/** What compiling needs. The project must have been checked. */
export interface Workshop {
  readonly project: Project;
  readonly registry: Registry;
  readonly frame: Frame;
}

/** A value that a call gives for a parameter. `cost` counts the reads of parameters that one read of it sets off. */
export interface Argument {
  readonly read: Reader;
  readonly cost: number;
}

/** Arguments are evaluated at each read, so calls that each pass on `a + a` would double the work at every level. */
const MOST_ARGUMENT_READS = 10_000;

export class CompileError extends Error {}

function typeOfLiteral(stored: Json | undefined): ValueType {
  if (stored === null || stored === undefined) return "entity";
  if (typeof stored === "object") return "point";
  return typeof stored === "string" ? "text" : (typeof stored as "number" | "boolean");
}

/** An expression's result is kept within the bounds that a literal in the field would have to obey. */
function bounded({ min, max, integer }: NumberField, read: Reader): Reader {
  return () => {
    const value = read() as number;
    if (Number.isNaN(value)) throw new Error("An expression gave NaN, as 0 / 0 does.");
    const within = Math.min(Math.max(value, min ?? value), max ?? Number.POSITIVE_INFINITY);
    return integer ? Math.round(within) : within;
  };
}

/** Turns stored values into readers, within one call of a graph or within one document that is not a graph. */
export class Binder implements Bindings<Host> {
  readonly context: Frame;
  readonly functions: Registry["functions"];
  private readonly scope: Scope;
  private cost = 0;

  constructor(
    private readonly workshop: Workshop,
    document: DocumentKey,
    private readonly args: ReadonlyMap<string, Argument>,
    /** Takes the keys that are used. */
    private readonly used: Map<string, Declaration>,
    subject?: DocumentKey,
  ) {
    this.context = workshop.frame;
    this.functions = workshop.registry.functions;
    this.scope = workshop.project.scopeOf(document, subject);
  }

  private access(declared: Declaration): KeyAccess {
    const key = this.used.get(declared.name) ?? declared;
    if (key.type !== declared.type) {
      throw new CompileError(
        `The key "${key.name}" has two types: ${key.type} and ${declared.type}. Rename or retype one.`,
      );
    }
    this.used.set(key.name, key);
    const access = this.context.blackboard.access(key, this.context);
    return key.type === "entity"
      ? { ...access, get: whileAlive(access.get as Reader<number>, this.context.host) }
      : access;
  }

  readKey(key: Declaration): Reader {
    return this.access(key).get;
  }

  readParameter(name: string): Reader {
    const { type, default: fallback } = this.scope.parameters.get(name) as Declaration;
    const { read, cost } = this.args.get(name) ?? { read: this.bind(fallback, type), cost: 0 };
    this.cost += cost + 1;
    return read;
  }

  readonly valueOfParameter = <Type extends ValueType>(name: string, type: Type): ValueOfType[Type] | undefined =>
    this.scope.parameters.get(name)?.type === type ? (this.readParameter(name)() as ValueOfType[Type]) : undefined;

  bind(stored: Json | undefined, type: ValueType | "any"): Reader {
    if (!isExpression(stored)) {
      const value = toValue(type === "any" ? typeOfLiteral(stored) : type, stored);
      return (): Value => value;
    }
    const { term, fault } = checkExpression(stored.expr, type, this.scope);
    if (!term) throw new CompileError(fault.message);
    const read = bindTerm(term, this);
    const curve = type === "number" ? curveOf(stored) : undefined;
    return curve ? () => sampleCurve(curve, read() as number) : read;
  }

  /** The expressions in a stored parameter, for those who explain it. */
  termsOf(field: Field, stored: Json | undefined): Term[] {
    const value = stored === undefined ? defaultOf(field) : stored;
    if (field.kind === "perChild" || field.kind === "arguments")
      return Object.values(objectOr(value)).flatMap((each) => this.termOf(each) ?? []);
    const isSwitch = field.kind === "expression" && value === false;
    return isSwitch ? [{ op: "literal", type: "boolean", value }] : [this.termOf(value) ?? []].flat();
  }

  termOf(stored: Json | undefined): Term | undefined {
    return isExpression(stored) ? checkExpression(stored.expr, "any", this.scope).term : undefined;
  }

  bindArguments(callee: DocumentKey, stored: Json | undefined): Map<string, Argument> {
    const args = new Map<string, Argument>();
    for (const { name, type } of this.workshop.project.parametersOf(callee).values()) {
      const given = own(objectOr(stored), name);
      if (given === undefined) continue;
      this.cost = 0;
      args.set(name, { read: this.bind(given, type), cost: this.cost });
      if (this.cost > MOST_ARGUMENT_READS) {
        throw new CompileError(`The parameter "${name}" is passed on through too many expressions. Keep it in a key.`);
      }
    }
    return args;
  }

  /** The values for a graph that the node does not run itself, all evaluated at each read. */
  bindValues(callee: DocumentKey | undefined, stored: Json | undefined): BoundParam {
    const args = callee === undefined ? [] : [...this.bindArguments(callee, stored)];
    const read = (): unknown => Object.fromEntries(args.map(([name, argument]) => [name, argument.read()]));
    return { value: undefined, read: read as Reader };
  }

  private bindScalar(field: Field, value: Json | undefined, type: ValueType | "any"): BoundParam {
    const read = this.bind(value, type);
    if (!isExpression(value)) return { value: read(), read: undefined };
    return { value: undefined, read: field.kind === "number" ? bounded(field, read) : read };
  }

  /** `children` are the ids of the node's children that run. */
  bindParam(field: Field, stored: Json | undefined, node: GraphNode, children: readonly string[]): BoundParam {
    const value = stored === undefined ? defaultOf(field) : stored;
    if (field.kind === "key") {
      const key = this.scope.keys.get(String(value));
      return { value: key && this.access(key), read: undefined };
    }
    if (field.kind === "perChild") {
      const items = children.map((child) => this.bindParam(field.item, own(objectOr(value), child), node, []));
      const valueFor = (child: number): unknown => items[child]?.read?.() ?? items[child]?.value;
      return { value: valueFor, read: undefined };
    }
    const type =
      field.kind === "keyValue"
        ? (this.scope.keys.get(String(own(node.params, field.of)))?.type ?? "any")
        : expressionTypeOf(field, true);
    return type ? this.bindScalar(field, value, type) : { value: fillField(field, value), read: undefined };
  }
}
