// The node types that have no equivalent, as they are declared and as they are used.

import { type DeclaredFamily, isExpression, type Json, type JsonObject } from "@rehearse/bt-core";

export interface Model {
  readonly family?: DeclaredFamily;
  readonly help?: string;
  readonly params?: ReadonlyMap<string, { readonly help?: string; readonly default?: Json }>;
}

interface Known {
  model: Model;
  readonly uses: { readonly params: JsonObject; readonly childCount: number }[];
}

/** An imported expression is always the name of a key, and imported keys hold text. */
function typeOf(values: readonly Json[]): string {
  const [type = "string", other] = new Set(values.map((value) => (isExpression(value) ? "string" : typeof value)));
  return other || type === "object" ? "any" : type.replace("string", "text");
}

function familyOf({ model: { family }, uses }: Known): DeclaredFamily {
  const most = uses.reduce((count, { childCount }) => Math.max(count, childCount), 0);
  if (most > 1 || family === "composite") return "composite";
  return most === 1 ? "decorator" : (family ?? "action");
}

export class Declarations {
  private readonly known = new Map<string, Known>();

  private of(type: string): Known {
    const known = this.known.get(type) ?? { model: {}, uses: [] };
    this.known.set(type, known);
    return known;
  }

  /** What is said first stands. */
  describe(type: string, model: Model): void {
    const known = this.of(type);
    const before = known.model;
    known.model = {
      family: before.family ?? model.family,
      help: before.help ?? model.help,
      params: new Map([...(model.params ?? []), ...(before.params ?? [])]),
    };
  }

  use(type: string, params: JsonObject, childCount: number): void {
    this.of(type).uses.push({ params, childCount });
  }

  /** The `types` of a nodes document. */
  get types(): JsonObject {
    const entries = Array.from(this.known, ([type, known]) => {
      const { model, uses } = known;
      const values = new Map<string, Json[]>(
        Array.from(model.params ?? [], ([name, param]) => [name, param.default === undefined ? [] : [param.default]]),
      );
      for (const [name, value] of uses.flatMap(({ params }) => Object.entries(params)))
        if (value !== undefined) (values.get(name) ?? values.set(name, []).get(name))?.push(value);
      const params = Array.from(values, ([name, all]) => [name, { type: typeOf(all), ...model.params?.get(name) }]);
      return [
        type,
        {
          family: familyOf(known),
          help: model.help,
          params: params.length > 0 ? Object.fromEntries(params) : undefined,
        },
      ];
    });
    return Object.fromEntries(entries);
  }
}
