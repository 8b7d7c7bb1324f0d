import {
  type Document,
  type DocumentKey,
  type Entity,
  Hasher,
  type InputState,
  type Json,
  messageOf,
  NONE,
  type Note,
  type OrderEnd,
  type Point,
  type Registry,
  Runtime,
  type RuntimeSnapshot,
  setPoint,
  type ValueOfType,
  type ValueType,
} from "@rehearse/bt-core";
import { Abilities, type AbilitiesSnapshot } from "../abilities/index.ts";
import { Cast } from "../actors/index.ts";
import { Clips } from "../clips/index.ts";
import { Combat, type CombatSnapshot } from "../combat/index.ts";
import { Actions, type ActionsSnapshot, type Controls, inputFor } from "../controls/index.ts";
import { Cues, type CuesHost } from "../cues/index.ts";
import { Dialogue, type DialogueState } from "../dialogue/index.ts";
import { Effects, type EffectsSnapshot } from "../effects/index.ts";
import { Entities, type EntitiesSnapshot, type Happening, slotFor } from "../entities/index.ts";
import { type FormationsHost, Squads, type SquadsSnapshot } from "../formations/index.ts";
import { Inventories, type InventoriesSnapshot, type Subjects } from "../items/index.ts";
import { type Level, readLevel } from "../level/index.ts";
import { Motion } from "../movement/index.ts";
import { Navigation, type NavigationSnapshot, Terrain } from "../navigation/index.ts";
import { Album, type AlbumState, type PhotographyHost } from "../photography/index.ts";
import { Props } from "../props/index.ts";
import { enterRails, isRiding, Rails, type RailsSnapshot } from "../rails/index.ts";
import {
  controlsOf,
  endFiring,
  Formulas,
  hearEvent,
  Progress,
  type ProgressSnapshot,
  playerSpawn,
  readScenario,
  type Scenario,
  type ScenarioHost,
} from "../scenario/index.ts";
import { enlist, Population, type Tally } from "../spawning/index.ts";
import { WorldBodies } from "../steering/index.ts";

/** What a run began with, which no reload changes but by renaming. */
export interface Opening extends Pick<Scenario, "seed" | "spawns" | "player"> {
  /** The seed in use, which a caller may have given in place of the scenario's. */
  readonly runSeed: number;
}

/** A copy of all state, with the documents that it ran. Valid within one version of Rehearse; not a storage format. */
export interface WorldSnapshot {
  readonly scenario: DocumentKey;
  readonly opening: Opening;
  readonly runtime: RuntimeSnapshot;
  readonly entities: EntitiesSnapshot;
  readonly navigation: NavigationSnapshot;
  readonly population: ReadonlyMap<string, Tally>;
  readonly effects: EffectsSnapshot;
  readonly combat: CombatSnapshot;
  readonly actions: ActionsSnapshot;
  readonly clips: readonly string[];
  readonly squads: SquadsSnapshot;
  readonly inventories: InventoriesSnapshot;
  readonly abilities: AbilitiesSnapshot;
  readonly rails: RailsSnapshot;
  readonly album: AlbumState;
  readonly dialogue: DialogueState;
  readonly progress: ProgressSnapshot;
}

export interface StageOptions {
  readonly registry: Registry<Stage>;
  readonly documents: Iterable<Document>;
  readonly scenario: Scenario;
  readonly seed: number;
  readonly onNote: ((note: Note) => void) | undefined;
}

/** Every feature's state and the documents as they read them. It is the `host` of nodes, and `World` drives it. */
export class Stage implements CuesHost, FormationsHost, PhotographyHost, ScenarioHost {
  readonly runtime: Runtime<Stage>;
  readonly entities: Entities;
  readonly navigation: Navigation;
  readonly population: Population;
  readonly effects: Effects;
  readonly combat: Combat;
  readonly motion: Motion;
  readonly clips: Clips;
  readonly cues: Cues;
  readonly squads: Squads;
  readonly bodies: WorldBodies;
  readonly actions = new Actions();
  readonly inventories: Inventories;
  readonly abilities: Abilities;
  readonly props: Props;
  readonly rails: Rails;
  readonly album: Album;
  readonly dialogue = new Dialogue();
  readonly progress: Progress;
  happenings: Happening[] = [];
  considered: Subjects | undefined;
  /** A test that listens for events. It is no state. */
  listener: ((event: string, sender: Entity) => void) | undefined;
  opening: Opening;

  scenario: Scenario;
  level!: Level;
  formulas!: Formulas;
  private levelKey: DocumentKey = "";

  private readonly onNote: StageOptions["onNote"];
  private readonly conditions = new Map<DocumentKey, Formulas>();
  private readonly complaints = new Set<string>();
  /** By the id of an actor. */
  private readonly knownControls = new Map<string | undefined, Controls>();

  constructor({ registry, documents, scenario, seed, onNote }: StageOptions) {
    this.onNote = onNote;
    this.scenario = scenario;
    this.opening = { seed: scenario.seed, spawns: scenario.spawns, player: scenario.player, runSeed: seed };
    this.runtime = new Runtime<Stage>({
      registry,
      host: this,
      documents,
      seed,
      onNote: (note) => onNote?.(this.labelled(note)),
    });
    this.entities = new Entities(new Cast(this.runtime.project));
    this.navigation = new Navigation(this.entities);
    this.population = new Population(this.entities);
    this.effects = new Effects(this);
    this.combat = new Combat(this.entities, this.effects);
    this.motion = new Motion(this.entities);
    this.clips = new Clips(this.entities);
    this.cues = new Cues(this.entities);
    this.squads = new Squads(this.entities);
    this.abilities = new Abilities(this.entities);
    this.inventories = new Inventories(this.entities);
    this.props = new Props(this.entities);
    this.rails = new Rails(this.entities);
    this.album = new Album(this.entities);
    this.bodies = new WorldBodies(this);
    this.progress = new Progress(seed);
  }

  get now(): number {
    return this.runtime.now;
  }

  /** Those of the player's actor. If it has none, or is gone, those that the scenario began with. */
  get controls(): Controls {
    const { entities, actions, knownControls } = this;
    const driven = entities.isAlive(actions.player) ? entities.actorAt(slotFor(actions.player)) : undefined;
    const id = driven?.controls ? driven.id : undefined;
    const controls =
      knownControls.get(id) ?? controlsOf(this.runtime.project, entities.cast, id ?? playerSpawn(this.opening)?.actor);
    knownControls.set(id, controls);
    return controls;
  }

  isAlive(entity: Entity): boolean {
    return this.entities.isAlive(entity);
  }

  locate(entity: Entity, out: Point): void {
    const { x, y, z } = this.entities.body;
    const slot = slotFor(entity);
    setPoint(out, x[slot], y[slot], z[slot]);
  }

  named(name: string): Entity {
    return this.entities.names.get(name) ?? NONE;
  }

  labelOf(entity: Entity): string | undefined {
    return this.isAlive(entity) ? this.population.labelAt(slotFor(entity)) : undefined;
  }

  isPlayer(entity: Entity): boolean {
    return entity === this.actions.player;
  }

  aside<T>(read: () => T): T {
    return this.entities.aside(read);
  }

  statesRefusing(entity: Entity, action: string): string[] {
    return this.runtime.statesRefusing(entity, action);
  }

  enlist(entity: Entity): void {
    enlist(this, entity, true);
  }

  hear(event: string, sender: Entity): void {
    hearEvent(this, event, sender);
    this.listener?.(event, sender);
  }

  orderEnded(entity: Entity, how: OrderEnd): void {
    endFiring(this, entity, how);
  }

  input(entity: Entity, action: string): InputState {
    return inputFor(this, this.controls, entity, action);
  }

  refuses(entity: Entity, action: string): boolean {
    return this.runtime.refuses(entity, action);
  }

  /** An expression of a document that is no graph. One that throws is reported once, and has no value. */
  private evaluate<Type extends ValueType>(
    document: DocumentKey,
    stored: Json | undefined,
    type: Type,
    self: Entity,
  ): ValueOfType[Type] | undefined {
    const formulas = this.conditions.get(document) ?? new Formulas(this.runtime, document);
    this.conditions.set(document, formulas);
    try {
      return formulas.value(stored, type, self);
    } catch (thrown) {
      this.complain(
        `${type === "boolean" ? "A condition" : "An expression"} of ${document} cannot be read. ${messageOf(thrown)}`,
      );
      return undefined;
    }
  }

  holds(document: DocumentKey, condition: Json | undefined, self: Entity): boolean {
    return this.evaluate(document, condition, "boolean", self) === true;
  }

  ofLevel<Type extends ValueType>(stored: Json | undefined, type: Type, self: Entity): ValueOfType[Type] | undefined {
    return this.evaluate(this.levelKey, stored, type, self);
  }

  private labelled(note: Note): Note {
    return this.isAlive(note.agent) ? { ...note, label: this.population.labelAt(slotFor(note.agent)) } : note;
  }

  note(text: string): void {
    this.onNote?.({ kind: "fault", tick: this.now, agent: NONE, document: this.scenario.key, node: "", text });
  }

  complain(text: string): void {
    if (!this.complaints.has(text)) this.note(text);
    this.complaints.add(text);
  }

  /** Reads the scenario and its level from the documents that the runtime now has. */
  readDocuments(key: DocumentKey, restored?: WorldSnapshot): void {
    const { project } = this.runtime;
    const { unlocks } = this.scenario;
    this.scenario = readScenario(project, key);
    if (!restored) this.abilities.grant(unlocks, this.scenario.unlocks);
    const levelKey = project.resolve("level", this.scenario.level);
    this.levelKey = levelKey ?? key;
    this.level = readLevel(project, levelKey);
    const terrain = new Terrain(project, this.level);
    if (restored) {
      this.navigation.restore(restored.navigation, terrain);
      this.rails.restore(restored.rails, this.level.rails);
    } else {
      const riding = this.entities.slots.filter((slot) => isRiding(this, slot));
      this.navigation.enter(terrain);
      enterRails(this, this.level.rails, riding);
    }
    this.knownControls.clear();
    this.formulas = new Formulas(this.runtime, key);
    this.conditions.clear();
    this.complaints.clear();
  }

  snapshot(): WorldSnapshot {
    return {
      scenario: this.scenario.key,
      opening: this.opening,
      runtime: this.runtime.snapshot(),
      entities: this.entities.snapshot(),
      navigation: this.navigation.snapshot(),
      population: this.population.snapshot(),
      effects: this.effects.snapshot(),
      combat: this.combat.snapshot(),
      actions: this.actions.snapshot(),
      clips: this.clips.snapshot(),
      squads: this.squads.snapshot(),
      abilities: this.abilities.snapshot(),
      inventories: this.inventories.snapshot(),
      rails: this.rails.rules,
      album: this.album.state,
      dialogue: this.dialogue.state,
      progress: this.progress.snapshot(),
    };
  }

  restore(snapshot: WorldSnapshot): void {
    const { project } = this.runtime;
    this.runtime.restore(snapshot.runtime);
    const sameDocuments = project === this.runtime.project;
    this.entities.restore(snapshot.entities, sameDocuments ? this.entities.cast : new Cast(this.runtime.project));
    this.population.restore(snapshot.population);
    this.effects.restore(snapshot.effects);
    this.combat.restore(snapshot.combat);
    this.actions.restore(snapshot.actions);
    this.clips.restore(snapshot.clips);
    this.squads.restore(snapshot.squads);
    this.abilities.restore(snapshot.abilities);
    this.inventories.restore(snapshot.inventories);
    this.album.state = snapshot.album;
    this.dialogue.state = snapshot.dialogue;
    this.progress.restore(snapshot.progress);
    this.opening = snapshot.opening;
    this.happenings = [];
    this.readDocuments(snapshot.scenario, snapshot);
  }

  hash(): string {
    const hasher = new Hasher();
    for (const part of [
      this.entities,
      this.navigation,
      this.population,
      this.effects,
      this.combat,
      this.actions,
      this.squads,
      this.inventories,
      this.abilities,
      this.rails,
      this.album,
      this.dialogue,
      this.progress,
    ])
      part.hash(hasher);
    return this.runtime.hash(hasher);
  }
}
