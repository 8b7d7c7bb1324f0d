import {
  type Document,
  describeProblem,
  didYouMean,
  type Entity,
  NONE,
  type Note,
  objectOr,
  type Point,
  type Problem,
  Project,
  quote,
  type Registry,
  type ReloadReport,
  type Rename,
  type Runtime,
  type TriggerStatus,
} from "@rehearse/bt-core";
import { type AbilityView, abilitiesOf, abilityViews, runAbilityInputs } from "../abilities/index.ts";
import { runHits } from "../combat/index.ts";
import { type Actions, type Controls, type HelpLine, helpLines, runPossession } from "../controls/index.ts";
import { type Cue, type CueHolder, cueHolders, readCue, runActorCues } from "../cues/index.ts";
import { type DialogueView, dialogueView } from "../dialogue/index.ts";
import type { Happening } from "../entities/index.ts";
import { runSquads } from "../formations/index.ts";
import { type GestureHint, type GestureInput, hintFor, withGestures } from "../gestures/index.ts";
import type { InventorySlot } from "../items/index.ts";
import type { Box, Level } from "../level/index.ts";
import { runMovement, runPushing } from "../movement/index.ts";
import { type NavMesh, pickFloor } from "../navigation/index.ts";
import { type CameraGear, gearOf, type Outlook, viewfinderOf } from "../photography/index.ts";
import { runProjectiles } from "../projectiles/index.ts";
import { type ArmView, aimedSpotOf, armOf, type PropSpot, requirePhysics, runProps } from "../props/index.ts";
import { runRails } from "../rails/index.ts";
import {
  type Carried,
  carryIn,
  carryOut,
  decideOutcome,
  livingPlayer,
  type Outcome,
  readScenario,
  runScript,
  runSpawners,
  runTriggers,
  type Scenario,
  startScenario,
} from "../scenario/index.ts";
import { runRemovals } from "../spawning/index.ts";
import { worldErrors } from "./check.ts";
import { applyInput, type Input } from "./inputs.ts";
import { type Moment, momentsOf } from "./recorded.ts";
import { gameRegistry } from "./registry.ts";
import { fillWorldKeys, reloadStage, restartReason } from "./reload.ts";
import { Stage, type WorldSnapshot } from "./stage.ts";
import * as views from "./views.ts";

export interface WorldOptions {
  readonly documents: Iterable<Document>;
  /** An id, or `scenario:id`. */
  readonly scenario: string;
  /** In place of the scenario's. */
  readonly seed?: number;
  /** What the level before has handed on: its `carryOut()`. */
  readonly carried?: Carried;
  /** Takes the lines of log nodes, nodes that throw, and spawns that are refused. */
  readonly onNote?: (note: Note) => void;
  /** `gameRegistry`, or one that extends it. */
  readonly registry?: Registry<Stage>;
}

/** A scenario that is missing or has errors. The message names each with its file. */
export class ScenarioError extends Error {
  constructor(
    message: string,
    readonly problems: readonly Problem[] = [],
  ) {
    super(message);
  }
}

/** One run of a scenario. The same documents, seed and inputs give the same run on any machine. */
export class World {
  readonly stage: Stage;
  /** Why the run differs from what its scenario now says, such as "the spawns changed", or null. */
  needsRestart: string | null = null;

  /** Throws a ScenarioError if the scenario cannot run, and PhysicsNeeded if it has props before `loadPhysics()` is done. */
  constructor({ documents, scenario: id, seed, carried = {}, onNote, registry = gameRegistry }: WorldOptions) {
    const project = new Project(documents, registry.manifest);
    const key = project.resolve("scenario", id);
    if (key === undefined) {
      const ids = project.documentsOf("scenario").map((each) => each.id);
      throw new ScenarioError(`There is no scenario ${quote(id)}.${didYouMean(id, ids)}`);
    }
    const scenario = readScenario(project, key);
    const stage = new Stage({
      registry,
      documents: project.documents.values(),
      scenario,
      seed: seed ?? scenario.seed,
      onNote,
    });
    const errors = [...stage.runtime.errorsOf([key]), ...worldErrors(project, [key])];
    if (errors.length > 0) throw new ScenarioError(errors.map(describeProblem).join("\n"), errors);
    requirePhysics(project, [key]);
    this.stage = stage;
    stage.readDocuments(key);
    fillWorldKeys(stage, []);
    startScenario(stage);
    runPossession(stage, this.tick);
    carryIn(stage, Object.keys(carried).length > 0 ? carried : (objectOr(project.inherited(key)?.carried) as Carried));
    this.playRecorded("changes");
  }

  /** What the scenario's `carry` hands to the next level, as the run now stands. */
  carryOut(): Carried {
    return carryOut(this.stage);
  }

  /** Runs one tick of 1/60 s. It goes on after a win or a loss, for as long as it is called. */
  step(inputs: readonly Input[] = []): void {
    const { stage } = this;
    stage.happenings = [];
    // A sketch may have sorted the grid since the last tick, and watching must not change the order in which any are found.
    stage.entities.moved();
    stage.navigation.startTick(this.tick);
    this.playRecorded("inputs");
    for (const input of inputs) this.apply(input);
    const cued = stage.happenings.length;
    runScript(stage);
    stage.dialogue.run(this.tick);
    runSpawners(stage);
    runHits(stage);
    runTriggers(stage);
    // The order in which graphs find their neighbours must not depend on who has asked the grid since the last move.
    stage.entities.moved();
    runAbilityInputs(stage);
    stage.runtime.think();
    runMovement(stage);
    runRails(stage);
    runPushing(stage);
    runProps(stage);
    runProjectiles(stage);
    runSquads(stage);
    runRemovals(stage);
    stage.inventories.forgetTheGone();
    stage.abilities.forgetTheGone();
    stage.album.forgetTheGone(stage.actions.player);
    runPossession(stage, this.tick + 1);
    runActorCues(stage, cued);
    stage.runtime.endTick();
    decideOutcome(stage);
    this.playRecorded("changes");
  }

  private playRecorded(part: keyof Moment): void {
    const { recorded } = this.scenario;
    if (recorded.deeds.length + recorded.motions.length === 0) return;
    for (const input of momentsOf(recorded).get(this.tick)?.[part] ?? [])
      if (input.type !== "goOn" || this.outcome) this.apply(input);
  }

  /** Whether it is won or lost, and its recorded input does not go on from there. */
  get isDecided(): boolean {
    return (
      this.outcome !== null &&
      !this.scenario.recorded.deeds.some(({ type, tick }) => type === "goOn" && tick > this.tick)
    );
  }

  /** Takes an input between ticks, to the same effect as giving it to the next step. A paused game shows a drop so. */
  apply(input: Input): void {
    applyInput(this.stage, input);
  }

  /** Swaps in a whole new set of documents between ticks, and perhaps new code, or refuses both and runs on unchanged. */
  reload(documents: Iterable<Document>, renames: readonly Rename[] = [], registry?: Registry<Stage>): ReloadReport {
    const report = reloadStage(this.stage, documents, renames, registry);
    this.needsRestart = restartReason(this.stage);
    return report;
  }

  snapshot(): WorldSnapshot {
    return this.stage.snapshot();
  }

  /** Goes to a snapshot of this or any other world, its documents and scenario included. */
  restore(snapshot: WorldSnapshot): void {
    this.stage.restore(snapshot);
    this.needsRestart = restartReason(this.stage);
  }

  /** A digest of the state, for comparing runs. */
  hash(): string {
    return this.stage.hash();
  }

  /** How many ticks have run, which is also the number of the next. */
  get tick(): number {
    return this.stage.now;
  }

  get seed(): number {
    return this.stage.opening.runSeed;
  }

  get outcome(): Outcome | null {
    return this.stage.progress.state.outcome;
  }

  /** The end screen, once the game is won or lost. */
  get ending(): views.Ending | null {
    return views.endingOf(this.stage);
  }

  get runtime(): Runtime<Stage> {
    return this.stage.runtime;
  }

  get scenario(): Scenario {
    return this.stage.scenario;
  }

  /** The same object until the next reload or restore. */
  get level(): Level {
    return this.stage.level;
  }

  /** The same object for as long as the level's geometry is the same. */
  get navMesh(): NavMesh {
    return this.stage.navigation.mesh;
  }

  /** Whether the door of this name is open now. */
  isOpen(door: string): boolean {
    return this.stage.navigation.isOpen(door);
  }

  /** The point of the floor that is seen at a point of the picture, or else of the ground plane. Height is drawn as y - z. */
  pick(x: number, y: number): Point {
    return pickFloor(this.navMesh, x, y) ?? { x, y, z: 0 };
  }

  get controls(): Controls {
    return this.stage.controls;
  }

  get actions(): Actions {
    return this.stage.actions;
  }

  /** NONE if there is no player, or the player is gone. */
  get player(): Entity {
    return livingPlayer(this.stage);
  }

  /** What the latest tick brought about. Each step makes a new list. */
  get happenings(): readonly Happening[] {
    return this.stage.happenings;
  }

  cue(id: string): Cue | undefined {
    return readCue(this.runtime.project, id);
  }

  /** Those whose active states or effects hold cues. */
  cueHolders(): CueHolder[] {
    return cueHolders(this.stage);
  }

  get camera(): views.CameraView {
    return views.cameraOf(this.stage);
  }

  /** The spawn of this name, or NONE if there is none or it is gone. */
  named(name: string): Entity {
    return this.stage.entities.orNone(this.stage.named(name));
  }

  /** Undefined once the entity is gone. */
  view(entity: Entity): views.EntityView | undefined {
    return views.viewOf(this.stage, entity);
  }

  views(): views.EntityView[] {
    return this.stage.entities.slots.map((slot) => views.viewAt(this.stage, slot));
  }

  /** Those whose looks may reach into a part of the picture, in which height is drawn as y - z. */
  viewsWithin(box: Box): views.EntityView[] {
    return views.viewsWithin(this.stage, box);
  }

  /** The entity whose body is nearest to a point and within `slack` metres of it, or NONE. */
  entityAt(x: number, y: number, slack = 0): Entity {
    return views.entityAt(this.stage, x, y, slack);
  }

  listEntities(): views.ListedEntity[] {
    return views.listEntities(this.stage);
  }

  /** How far each of the scenario's triggers has come. */
  triggers(): TriggerStatus[] {
    return this.stage.progress.state.triggers.map(({ fired, runners, ended }) => ({ fired, runners, ended }));
  }

  hud(): views.HudValue[] {
    return views.hudValues(this.stage);
  }

  /** The slots of the ability bar. */
  abilities(user: Entity = this.player, usesPad = false): AbilityView[] {
    return abilityViews(this.stage, user, usesPad);
  }

  /** What an entity carries, in the order in which it was gained. */
  inventory(holder: Entity = this.player): InventorySlot[] {
    return this.stage.inventories.slotsOf(holder);
  }

  /** The arm of a living entity. */
  arm(entity: Entity): ArmView {
    return armOf(this.stage, entity);
  }

  /** Where the player would take hold of a prop now. */
  get aimedSpot(): PropSpot | undefined {
    return aimedSpotOf(this.stage, this.player);
  }

  /** The player's film and photos, and the clipboard that is held up. */
  get cameraGear(): CameraGear | undefined {
    return gearOf(this.stage, this.outcome !== null);
  }

  /** What the player's camera takes in, while its viewfinder shows. */
  get viewfinder(): Outlook | undefined {
    return viewfinderOf(this.stage);
  }

  /** The line that the dialogue box shows. */
  get dialogue(): DialogueView | null {
    return dialogueView(this.stage);
  }

  /** What a gesture would do now, or null if no rule fits it. */
  hint(gesture: GestureInput): GestureHint | null {
    return hintFor(this.stage, gesture);
  }

  /** With each line, whether the player can do it now. */
  helpLines(usesPad = false): (HelpLine & { readonly allowed: boolean })[] {
    const { controls, player, runtime } = this;
    // The ability bar shows those keys itself.
    const inBar = abilitiesOf(this.stage, player).map(({ input }) => input);
    const lines = helpLines(controls, usesPad).filter(({ action }) => !inBar.includes(action));
    return withGestures(lines, controls, usesPad).map((line) => ({
      ...line,
      allowed: player !== NONE && (line.action === "" || !runtime.refuses(player, line.action)),
    }));
  }
}
