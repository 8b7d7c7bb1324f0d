import {
  type Declaration,
  type DocumentKey,
  type Entity,
  type FilledFields,
  fillFields,
  type Json,
  type JsonPath,
  type Project,
  type Runtime,
  reachable,
  splitKey,
  type ValueOfType,
  type ValueType,
  valueAt,
} from "@rehearse/bt-core";
import type { Cast } from "../actors/index.ts";
import { type Controls, readControls } from "../controls/index.ts";
import { readLevel } from "../level/index.ts";
import { boundsOf } from "../meshes/index.ts";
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
export type Trigger = Scenario["triggers"][number];
export type ScriptedInput = Scenario["inputs"][number];
export type Expectation = Scenario["expectations"][number];
export type Outcome = "won" | "lost";

function middleOfLevel(project: Project, scenario: DocumentKey): { x: number; y: number } {
  const level = readLevel(project, project.resolve("level", project.inherited(scenario)?.level));
  const { left, top, right, bottom } = boundsOf(project, level);
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** What holds at a field whose default varies, as a document would write it. */
export function variedDefault(project: Project, key: DocumentKey, path: JsonPath): Json | undefined {
  if (splitKey(key).kind !== "scenario" || path[0] !== "spawns" || path[2] !== "position") return undefined;
  const { x, y } = middleOfLevel(project, key);
  return [x, y];
}

export function readScenario(project: Project, key: DocumentKey): Scenario {
  const { id } = splitKey(key);
  const name = project.documents.get(key)?.name;
  const declared = project.declarationsIn(reachable([key], (heir) => [project.baseOf(heir)]));
  const stored = project.inherited(key) ?? {};
  const fields = fillFields(SCENARIO_FIELDS, stored);
  const middle = { ...middleOfLevel(project, key), z: 0 };
  return {
    ...fields,
    spawns: fields.spawns.map((spawn, index) =>
      valueAt(stored, ["spawns", index, "position"]) === undefined ? { ...spawn, position: middle } : spawn,
    ),
    // A second level that extends the first would otherwise lead to itself.
    next:
      project.documents.get(key)?.next === undefined && project.resolve("scenario", fields.next) === key
        ? ""
        : fields.next,
    id,
    key,
    title: typeof name === "string" && name !== "" ? name : id,
    worldKeys: [...new Map(declared.toReversed().map((each) => [each.name, each])).values()],
  };
}

export function unnamedSpawnsOf(spawns: readonly Spawn[], actorId: string): Spawn[] {
  return spawns.filter(({ name, actor }) => name === "" && (actor === actorId || actor === `actor:${actorId}`));
}

/** The spawn that `player` names, or else the only unnamed spawn of the actor with that id. */
export function playerSpawn({ spawns, player }: Pick<Scenario, "spawns" | "player">): Spawn | undefined {
  if (typeof player !== "string" || player === "") return undefined;
  const unnamed = unnamedSpawnsOf(spawns, player);
  return spawns.find(({ name }) => name === player) ?? (unnamed.length === 1 ? unnamed[0] : undefined);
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

/** The key that a slider sets, if its value is a sound one. */
export function sliderKey({ value }: Scenario["hud"][number]): string {
  return String(valueAt(value, ["expr"]) ?? "").trim();
}
