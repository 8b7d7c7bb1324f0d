import type { Phrase } from "../basics/phrase.ts";
import { type JsonObject, own } from "../documents/json.ts";
import { bindTerm, ReadThroughNone } from "../expressions/bind.ts";
import { explainTest, printTerm, spellValue } from "../expressions/explain.ts";
import type { Term } from "../expressions/term.ts";
import type { NodeDefinition } from "../nodes/define.ts";
import type { Binder } from "./bind-params.ts";
import type { CompiledNode } from "./program.ts";

/** What a node's expressions come to at one moment. */
export interface Reading {
  /** Its first parameter that is true or false, and the values that made it so. */
  readonly test?: { readonly holds: boolean; readonly text: string; readonly parameter: string };
  /** The others, such as "target was Kid 1". */
  readonly values: readonly string[];
}

const NO_READING: Reading = { values: [] };

/** Lets an observer ask about the node that it is being shown, for the agent under the cursor. Asking changes nothing. */
export class Probe {
  private terms: readonly Term[] | undefined;

  constructor(
    private readonly node: CompiledNode,
    private readonly definition: NodeDefinition,
    private readonly params: JsonObject,
    private readonly binder: Binder,
  ) {}

  /** Undefined if it throws for any other reason than none, which the node itself reports. */
  private aside<T>(read: () => T, ofNone: (reason: string) => T): T | undefined {
    const { host } = this.binder.context;
    try {
      return host.aside ? host.aside(read) : read();
    } catch (thrown) {
      return thrown instanceof ReadThroughNone ? ofNone(thrown.reason) : undefined;
    }
  }

  /** The parameter that is true or false by its definition, and not only by the key that it writes. */
  private get tested(): string | undefined {
    const fields = Object.entries(this.definition.manifest.params);
    return fields.find(([, field]) => field.kind === "expression" && field.type === "boolean")?.[0];
  }

  read(): Reading {
    const { binder } = this;
    this.terms ??= Object.entries(this.definition.manifest.params)
      .flatMap(([name, field]) => binder.termsOf(field, own(this.params, name)))
      .filter(({ op }) => op !== "self");
    if (this.terms.length === 0) return NO_READING;
    const { terms, tested: parameter = "" } = this;
    const first = parameter ? terms.find(({ type }) => type === "boolean") : undefined;
    const test =
      first &&
      this.aside(
        () => ({ holds: bindTerm(first, binder)() === true, text: explainTest(first, binder), parameter }),
        (text) => ({ holds: false, text, parameter }),
      );
    const say = (term: Term): string =>
      `${printTerm(term)} was ${spellValue(term, bindTerm(term, binder)(), binder.context.host)}`;
    const others = terms.filter((term) => term !== first && term.op !== "literal");
    return { test, values: others.flatMap((term) => this.aside(() => say(term), String) ?? []) };
  }

  /** The definition's own words for the failure that has just come. */
  explainFailure(): Phrase | undefined {
    const { explain } = this.definition;
    const words = explain && this.aside(() => explain(this.node.context), String);
    return typeof words === "string" ? [words] : words;
  }
}
