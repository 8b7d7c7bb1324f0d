import {
  type Declaration,
  type DocumentKey,
  type Entity,
  type FilledFields,
  fillFields,
  type Json,
  type Project,
  type Runtime,
  reachable,
  splitKey,
  type ValueOfType,
  type ValueType,
} from "@rehearse/bt-core";
import type { Cast } from "../actors/index.ts";
import { type Controls, readControls } from "../controls/index.ts";
import { SCENARIO_FIELDS } from "./fields.ts";

/** A scenario document with all that it inherits, and with defaults filled in. */
export interface Scenario extends FilledFields<typeof SCENARIO_FIELDS> {
  readonly id: string;
  readonly key: DocumentKey;
  /** Its name, or else its id. */
  readonly title: string;
  /** The world's keys that it and its bases declare. */
  readonly worldKeys: readonly Declaration[];
}

export type Spawn = Scenario["spawns"][number];
export type Spawner = Scenario["spawners"][number];
export type ScriptedInput = Scenario["inputs"][number];
export type Expectation = Scenario["expectations"][number];
export type Outcome = "won" | "lost";

export function readScenario(project: Project, key: DocumentKey): Scenario {
  const { id } = splitKey(key);
  const name = project.documents.get(key)?.name;
  const declared = project.declarationsIn(reachable([key], (heir) => [project.baseOf(heir)]));
  return {
    ...fillFields(SCENARIO_FIELDS, project.inherited(key) ?? {}),
    id,
    key,
    title: typeof name === "string" && name !== "" ? name : id,
    worldKeys: [...new Map(declared.toReversed().map((each) => [each.name, each])).values()],
  };
}

/** The controls of the actor with this id, or none. */
export function controlsOf(project: Project, cast: Cast, actor: string | undefined): Controls {
  return readControls(project, project.resolve("controls", cast.get(actor ?? "")?.controls));
}

type Evaluator = (self: Entity) => unknown;

/** Evaluates the expressions of one version of a scenario, each compiled on first use. */
export class Formulas {
  private readonly compiled = new Map<Json | undefined, Map<string, Evaluator>>();

  constructor(
    private readonly runtime: Pick<Runtime, "evaluator">,
    private readonly key: DocumentKey,
  ) {}

  /** Undefined if it reads through none. `subject` is the actor whose keys it may name. */
  value<Type extends ValueType>(
    stored: Json | undefined,
    type: Type,
    self: Entity,
    subject?: DocumentKey,
  ): ValueOfType[Type] | undefined {
    const uses = this.compiled.get(stored) ?? new Map<string, Evaluator>();
    const use = subject === undefined ? type : `${type} ${subject}`;
    let evaluate = uses.get(use);
    if (!evaluate) {
      evaluate = this.runtime.evaluator(this.key, stored, type, subject);
      this.compiled.set(stored, uses.set(use, evaluate));
    }
    return evaluate(self) as ValueOfType[Type] | undefined;
  }
}
