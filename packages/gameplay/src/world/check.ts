// What is wrong with world documents beyond what their fields can say. Nothing here may throw on a broken document.

import {
  type DocumentKey,
  didYouMean,
  fieldName,
  isError,
  type JsonPath,
  objectOr,
  type Problem,
  type Project,
  quote,
  splitKey,
  valueAt,
} from "@rehearse/bt-core";
import { Cast, type Look, runsNode } from "../actors/index.ts";
import {
  ACTION_GROUPS,
  type Controls,
  DIRECTIONS,
  groupOf,
  KEY_CODES,
  POSSESS_NODE,
  readControls,
} from "../controls/index.ts";
import { checkCue, checkCuePlaces } from "../cues/index.ts";
import { checkFormation } from "../formations/index.ts";
import { checkGestures } from "../gestures/index.ts";
import { checkItem, type Report } from "../items/index.ts";
import { checkTiles, readLevel } from "../level/index.ts";
import { checkLevel } from "../navigation/index.ts";
import { checkProjectile } from "../projectiles/index.ts";
import { checkProp } from "../props/index.ts";
import { checkPassengers, checkRails } from "../rails/index.ts";
import {
  checkExpectations,
  checkScriptedGesture,
  checkSuccession,
  checkTriggers,
  controlsOf,
  hasTarget,
  playerSpawn,
  readScenario,
  type Scenario,
  type Spawn,
  type Spawner,
  sliderKey,
  unnamedSpawnsOf,
} from "../scenario/index.ts";
import { checkRecorded } from "./recorded.ts";

/** A value of another type already has an error from its field. */
function isName(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}

function checkLook({ sheet, clips }: Look, at: JsonPath, report: Report): void {
  for (const [name, { from, to }] of Object.entries(clips)) {
    if (![from, to, sheet.columns, sheet.rows].every(Number.isInteger)) continue;
    const frames = sheet.columns * sheet.rows;
    const path = [...at, "clips", name];
    const last = Math.max(from, to);
    if (last >= frames) {
      report(
        path,
        `needs frame ${last}, but the sheet ends at frame ${frames - 1}. Set the sheet's columns and rows.`,
        "warning",
      );
    } else if (to > 0 && to < from) report(path, "ends before it starts, so only its first frame shows.", "warning");
  }
}

function checkControls(project: Project, key: DocumentKey, report: Report): void {
  const controls = readControls(project, key);
  checkGestures(project, controls, report);
  const checkKeys = (codes: readonly string[], at: JsonPath): void => {
    for (const [index, code] of codes.entries()) {
      if (!isName(code) || KEY_CODES.includes(code)) continue;
      const prefixed = ["Key", "Digit", "Arrow", "Pad"].map((prefix) => prefix + code).concat(`${code}Left`);
      const meant = KEY_CODES.find((known) => prefixed.some((each) => each.toLowerCase() === known.toLowerCase()));
      const advice = didYouMean(meant ?? code, KEY_CODES, "Use a name such as KeyW, Space, ArrowUp or MouseLeft.");
      report([...at, index], `names the unknown key ${quote(code)}.${advice}`);
    }
  };
  for (const [action, { keys }] of Object.entries(controls.buttons)) checkKeys(keys, ["buttons", action, "keys"]);
  for (const [action, move] of Object.entries(controls.moves)) {
    for (const direction of DIRECTIONS) checkKeys(move[direction], ["moves", action, direction]);
  }
  for (const group of ACTION_GROUPS) {
    for (const action of Object.keys(controls[group])) {
      const first = groupOf(controls, action);
      if (first !== group) report([group, action], `has the same name as one of the ${first}. Rename one.`);
    }
  }
}

type Maker = Spawn | Spawner;

/** Those of the spawns and of all spawners that are wanted. */
function makersOf(scenario: Scenario, isWanted: (maker: Maker) => boolean): { maker: Maker; path: JsonPath }[] {
  const among = (makers: readonly Maker[], ...at: JsonPath): { maker: Maker; path: JsonPath }[] =>
    makers.some(isWanted)
      ? makers.flatMap((maker, index) => (isWanted(maker) ? { maker, path: [...at, index] } : []))
      : [];
  return [
    ...among(scenario.spawns, "spawns"),
    ...among(scenario.spawners, "spawners"),
    ...scenario.waves.flatMap(({ spawners }, wave) => among(spawners, "waves", wave, "spawners")),
  ];
}

function checkRiders(project: Project, cast: Cast, scenario: Scenario, report: Report): void {
  const passengers = makersOf(scenario, ({ ride, actor }) => isName(ride.rail) && isName(actor)).map(
    ({ maker: { actor, ride }, path }) => ({ actor: cast.get(actor), ride, path }),
  );
  if (passengers.length > 0)
    checkPassengers(readLevel(project, project.resolve("level", scenario.level)), passengers, report);
}

function checkSpawnNames(project: Project, scenario: Scenario, report: Report): void {
  const names = new Set<string>();
  for (const [index, { name }] of scenario.spawns.entries()) {
    if (!isName(name)) continue;
    if (names.has(name)) report(["spawns", index, "name"], `is ${quote(name)}, as an earlier spawn's is. Rename one.`);
    names.add(name);
  }
  const checkName = (name: unknown, path: JsonPath): void => {
    if (!isName(name) || names.has(name)) return;
    const unnamed = unnamedSpawnsOf(scenario.spawns, name).length;
    const which = unnamed > 1 ? `one of the ${unnamed} spawns` : "the spawn";
    const advice = unnamed
      ? ` Give ${which} of the actor ${quote(name)} that Name.`
      : didYouMean(name, names, "Give a spawn that Name.");
    report(path, `names the spawn ${quote(name)}, but no spawn has that name.${advice}`);
  };
  if (!playerSpawn(scenario)) checkName(scenario.player, ["player"]);
  checkName(scenario.camera.follow, ["camera", "follow"]);
  for (const list of ["inputs", "expectations"] as const) {
    for (const [index, { spawn }] of scenario[list].entries()) checkName(spawn, [list, index, "spawn"]);
  }
  for (const { maker, path } of makersOf(scenario, ({ blackboard }) => Object.keys(objectOr(blackboard)).length > 0)) {
    const actor = project.resolve("actor", maker.actor);
    for (const { name, type } of actor === undefined ? [] : project.keysOf(actor).values()) {
      if (type === "entity") checkName(valueAt(maker.blackboard, [name]), [...path, "blackboard", name]);
    }
  }
}

/** The controls that the scenario begins with, and then all that possession may bring. */
function controlsInPlay(project: Project, cast: Cast, scenario: Scenario): Controls[] {
  const needed = [...project.dependenciesOf([scenario.key])];
  const possesses = needed.some((key) => project.isGraph(key) && runsNode(project, key, POSSESS_NODE));
  const others = needed.filter((key) => possesses && splitKey(key).kind === "controls");
  return [controlsOf(project, cast, playerSpawn(scenario)?.actor), ...others.map((key) => readControls(project, key))];
}

function checkInputs(project: Project, cast: Cast, scenario: Scenario, report: Report): void {
  if (scenario.inputs.length === 0) return;
  const actor = playerSpawn(scenario)?.actor;
  const inPlay = controlsInPlay(project, cast, scenario);
  const actions = inPlay.flatMap((controls) => ACTION_GROUPS.flatMap((group) => Object.keys(controls[group])));
  for (const [index, input] of scenario.inputs.entries()) {
    checkScriptedGesture(input, inPlay, ["inputs", index], report);
    if (!isName(input.action) || input.gesture !== "none") continue;
    const group = inPlay.map((controls) => groupOf(controls, input.action)).find(Boolean);
    if (!group) {
      const mend =
        actor === undefined
          ? 'Set "player" to a spawn whose actor has controls.'
          : "Add it to the controls of the player's actor.";
      const advice = didYouMean(input.action, actions, mend);
      report(
        ["inputs", index, "action"],
        `names the action ${quote(input.action)}, which the player does not have.${advice}`,
      );
    } else if (group !== "buttons" && !hasTarget(input)) {
      report(["inputs", index], `needs a "point" or a "spawn", since ${quote(input.action)} is not a button.`);
    }
    if (input.point !== undefined && isName(input.spawn))
      report(["inputs", index], 'has both a "point" and a "spawn". Remove one.');
  }
}

function checkScenario(project: Project, key: DocumentKey, cast: Cast, report: Report): void {
  const scenario = readScenario(project, key);
  checkSpawnNames(project, scenario, report);
  checkInputs(project, cast, scenario, report);
  checkRiders(project, cast, scenario, report);
  checkTriggers(project, scenario, report);
  checkExpectations(project, scenario, report);
  checkRecorded(scenario.recorded, report);
  checkSuccession(project, scenario, report);
  for (const [index, item] of scenario.hud.entries()) {
    if (item.style !== "slider") continue;
    if (!scenario.worldKeys.some(({ name, type }) => name === sliderKey(item) && type === "number"))
      report(["hud", index, "value"], "must be a number among the scenario's own world keys, since a slider sets it.");
    if (item.max === undefined) report(["hud", index], 'is a slider, and needs a "max".');
  }
  for (const [index, { spawners }] of scenario.waves.entries()) {
    const endless = spawners.findIndex(({ total, end }) => total === "unlimited" && end === 0);
    if (endless >= 0)
      report(
        ["waves", index, "spawners", endless],
        'has no "total" and no "end", so its wave is never over.',
        "warning",
      );
  }
}

function problemsOf(project: Project, cast: Cast, key: DocumentKey): Problem[] {
  const problems: Problem[] = [];
  const report: Report = (path, fault, severity = "error") => {
    problems.push({ severity, document: key, path, message: `${fieldName(path)} ${fault}` });
  };
  const { kind } = splitKey(key);
  const actor = kind === "actor" ? cast.get(key) : undefined;
  if (actor) checkLook(actor.look, ["look"], report);
  if (actor) checkProjectile(actor, report);
  if (actor) checkProp(actor, report);
  if (actor) checkItem(project, actor, report);
  if (actor?.graphAwaitsNoHealth && actor.diesAtOnce) {
    const fault = `is "die", so it is gone before the At no health node of ${quote(actor.graph)} can run.`;
    report(["atNoHealth"], `${fault} Choose "automatic", or remove that node.`, "warning");
  }
  if (kind === "controls") checkControls(project, key, report);
  const graphKind = project.kinds.get(splitKey(actor?.graphKey ?? "").kind);
  if (graphKind?.calledOnly)
    report(["graph"], `is a ${graphKind.kind}, which cannot drive an actor. Give it a tree that uses it.`);
  if (kind === "cue") checkCue(project, key, report);
  if (project.isGraph(key)) checkCuePlaces(project, key, report);
  if (kind === "formation") checkFormation(project, key, cast, report);
  if (kind === "scenario") checkScenario(project, key, cast, report);
  const level = kind === "level" ? readLevel(project, key) : undefined;
  if (level) checkLevel(project, level, report);
  if (level) checkRails(level, report);
  if (level) checkTiles(level.tileLayers, report);
  for (const [index, { look }] of level?.decorations.entries() ?? [])
    checkLook(look, ["decorations", index, "look"], report);
  return problems;
}

/**
 * The problems of actors, controls, levels and scenarios that `checkProject` cannot see, in all documents or in some.
 * One that a document merely inherits is reported in its base alone.
 */
export function checkWorldDocuments(
  project: Project,
  keys: Iterable<DocumentKey> = project.documents.keys(),
): Problem[] {
  const cast = new Cast(project);
  return [...keys].flatMap((key) => {
    const problems = problemsOf(project, cast, key);
    const base = problems.length > 0 ? project.baseOf(key) : undefined;
    const inherited = new Set(base === undefined ? [] : problemsOf(project, cast, base).map(({ message }) => message));
    return problems.filter(({ message }) => !inherited.has(message));
  });
}

/** The errors of this kind in some documents and in all that they need. */
export function worldErrors(project: Project, keys: readonly DocumentKey[]): Problem[] {
  return checkWorldDocuments(project, project.dependenciesOf(keys)).filter(isError);
}
