import {
  type DebugReport,
  type DebugRequest,
  type DocumentKey,
  type EditorMessage,
  type Entity,
  type GameMessage,
  type GameState,
  messageOf,
  NONE,
  Outbox,
  type Point,
  type Spot,
  splitKey,
  type ViewChange,
} from "@rehearse/bt-core";
import { gameManifest, takeOf, type World, type WorldSnapshot } from "@rehearse/gameplay";
import { Analyst } from "../debug/analyst.ts";
import type { Helper } from "../debug/consultant.ts";
import type { Forecast } from "../debug/forecast.ts";
import type { Run } from "../run/run.ts";
import { Gate } from "./gate.ts";
import { Production } from "./production.ts";
import { Selection } from "./selection.ts";
import { TimeTravel } from "./time-travel.ts";

/** What a session needs of the page that shows it. */
export interface Surroundings {
  send(message: GameMessage): void;
  /** The point of the world at a point of the pane. */
  groundAt(spot: Spot): Point;
  changeView(how: ViewChange): void;
  /** Brings the selected agent into view. */
  reveal(): void;
  useAssets(urls: Readonly<Record<string, string>>): void;
  toggleSound?(): void;
  /** Without an editor nobody can go back, so nothing is recorded. */
  readonly isAlone?: boolean;
  /** Starts a worker for timelines, trails and heat. */
  hire?(): Helper;
}

export type Sequel = "next" | "on" | "again";

/** The game's side of the link: documents, the world, its clock and the selection. It knows no page and no Phaser. */
export class Session {
  paused = false;
  overlays = false;
  /** Grows whenever there may be something new to show. */
  revision = 0;
  private readonly production: Production;
  private readonly selection = new Selection();
  private readonly outbox: Outbox;
  private readonly travel = new TimeTravel(this.selection, (report) => this.outbox.send(report));
  private readonly analyst: Analyst | undefined;
  private readonly gate = new Gate(
    (work) => this.act(work),
    (message) => this.act(() => this.production.stop(message)),
  );
  /** The latest placing, which a pointer that rests off the floor would repeat on every frame of a pause. */
  private placed = "";
  /** The scenario that was started, before any next level. */
  private opening = "";

  constructor(private readonly surroundings: Surroundings) {
    const { hire } = surroundings;
    this.outbox = new Outbox((message) => surroundings.send(message));
    this.production = new Production({
      outbox: this.outbox,
      gate: this.gate,
      records: !surroundings.isAlone,
      replaced: () => {
        if (!this.run) this.selection.set(undefined, NONE);
        this.travel.goal = undefined;
        this.travel.arm(this.run);
        this.revision++;
      },
    });
    this.analyst =
      hire &&
      new Analyst({
        hire,
        code: () => this.run?.code ?? "",
        send: this.outbox.send,
        wake: () => this.analyst?.update(this),
        redraw: () => void this.revision++,
        retell: () => this.reportAgent(false),
        complain: (text) => this.act(() => this.complain(this.world?.scenario.key ?? "", text)),
      });
  }

  get run(): Run | undefined {
    return this.production.run;
  }

  get world(): World | undefined {
    return this.run?.world;
  }

  get selected(): Entity {
    return this.selection.entity;
  }

  get sketches(): Readonly<Selection["sketches"]> {
    return this.selection.sketches;
  }

  get forecast(): Forecast | undefined {
    return this.analyst?.forecast;
  }

  get standsStill(): boolean {
    return this.paused || this.run?.isOver === true;
  }

  /** How far to draw from the tick before the latest towards the latest. A paused game shows the latest itself. */
  get fraction(): number {
    return this.paused ? 1 : (this.run?.fraction ?? 1);
  }

  get state(): GameState {
    const { world, paused } = this;
    const { version, scenario, error } = this.production;
    return {
      version,
      scenario,
      tick: world?.tick ?? 0,
      paused,
      outcome: world?.outcome ?? null,
      needsRestart: world?.needsRestart ?? null,
      error,
      ...(this.run && !this.surroundings.isAlone && { recording: this.run.recording.state }),
      ...(world?.scenario.triggers.length && { triggers: world.triggers() }),
    };
  }

  /** Acts on a message between ticks, and answers at once: a hidden page gets no frames to answer in. */
  receive(message: EditorMessage): void {
    this.act(() => this.obey(message), message.type === "select" || message.type === "watch");
  }

  private act(work: () => void, asksForAgent = false): void {
    this.guarded(() => this.gate.pass(work));
    const hit = this.run && this.guarded(() => this.travel.takeHit(this.run as Run));
    this.revision++;
    this.outbox.report(this.state);
    const hasArrived = this.travel.hasArrived();
    if (hasArrived || hit) this.surroundings.reveal();
    this.reportAgent(asksForAgent || hasArrived, hit);
    this.analyst?.update(this);
  }

  /** Whether it waits for the physics engine or for code. Messages wait with it, and time stands still. */
  get isLoading(): boolean {
    return this.gate.isLoading;
  }

  /** Puts down an entity that is being dragged. */
  place(entity: Entity, { x, y, z }: Point): void {
    const view = this.world?.view(entity);
    const asked = [this.state.tick, entity, x, y, z].join();
    if (!view || asked === this.placed || (view.x === x && view.y === y)) return;
    this.placed = asked;
    const { isInPast } = this.run?.recording ?? {};
    this.guarded(() => this.branch(true)?.recording.apply({ type: "place", entity, x, y, z }));
    this.revision++;
    if (isInPast) this.outbox.report(this.state);
    this.reportAgent(false);
  }

  /** Sets a world key from a slider of the HUD, which stays where it is put through restarts. */
  slide(key: string, value: number): void {
    this.receive({ type: "poke", poke: this.production.slide(key, value) });
  }

  restore(snapshot: WorldSnapshot): void {
    this.act(() => this.run?.restore(snapshot));
  }

  /** Plays one frame of real time. */
  advance(seconds: number): void {
    const { run, travel, paused: wasPaused } = this;
    const breaks = (): boolean => {
      this.paused = travel.breaks(run as Run);
      return this.paused;
    };
    if (travel.goal !== undefined) this.receive({ type: "seek", tick: travel.goal });
    const ticks =
      wasPaused || this.isLoading
        ? 0
        : this.guarded(() => run?.advance(seconds * travel.speed, () => this.selection.keepSketch(), breaks));
    if (this.paused && !wasPaused) this.act(() => {});
    this.outbox.afterFrame(this.state, seconds);
    if (ticks !== 0 && ticks !== undefined) this.revision++;
    if (ticks !== 0) this.reportAgent(false);
    this.analyst?.update(this);
  }

  /** Reports a fault of a document that only the page can find, such as a file that cannot be decoded. */
  complain(document: DocumentKey, text: string): void {
    this.outbox.note({ kind: "fault", tick: this.state.tick, agent: NONE, document, node: "", text });
  }

  greet(): void {
    this.outbox.send({ type: "hello", manifest: gameManifest, state: this.state });
    const { agent } = this.selection;
    if (agent) this.outbox.selected(agent, true);
  }

  restart(): void {
    const { scenario } = this.state;
    if (scenario !== null) this.receive({ type: "start", scenario, paused: false });
  }

  /** The id of the scenario that follows, once this one is won. */
  get successor(): string | undefined {
    const { world } = this;
    const next = world?.outcome === "won" ? world.scenario.next : "";
    return next ? splitKey(world?.runtime.project.resolve("scenario", next) ?? `scenario:${next}`).id : undefined;
  }

  private nextLevel(): void {
    const { run, successor: scenario } = this;
    if (!run || scenario === undefined) return;
    this.outbox.send({ type: "advanced", scenario });
    this.paused = false;
    this.production.handed = run.carriedOut;
    this.act(() => this.production.start(scenario));
  }

  /** The end screen's buttons, the big one first. A designer goes on, which keeps what was dropped in, unless the player is gone. */
  get sequels(): Sequel[] {
    const { world } = this;
    const next: Sequel[] = this.successor === undefined ? [] : ["next"];
    if (this.surroundings.isAlone) return [...next, "again"];
    const isDead = world?.scenario.player !== "" && !world?.view(world.player);
    return isDead ? [...next, "again", "on"] : [...next, "on", "again"];
  }

  follow(sequel = this.sequels[0]): void {
    if (sequel === "next") this.nextLevel();
    else if (sequel === "on") this.receive({ type: "play" });
    else this.playAgain();
  }

  /** A player gets another game, from its first level if the last is won. A designer gets the same one. */
  private playAgain(): void {
    const { isAlone } = this.surroundings;
    if (isAlone) this.production.reseed();
    const isThrough = isAlone && this.world?.outcome === "won" && this.successor === undefined;
    if (isThrough) this.receive({ type: "start", scenario: this.opening, paused: false });
    else this.restart();
  }

  private obey(message: EditorMessage): void {
    const { run, selected } = this;
    switch (message.type) {
      case "hello":
        this.greet();
        break;
      case "documents":
        this.production.takeDocuments(message);
        break;
      case "assets":
        this.surroundings.useAssets(message.urls);
        break;
      case "start":
        this.paused = message.paused;
        if (message.scenario !== this.state.scenario)
          [this.production.handed, this.opening] = [undefined, message.scenario];
        this.production.start(message.scenario);
        break;
      case "play":
        this.travel.goal = undefined;
        this.run?.goOn();
        this.paused = false;
        break;
      case "pause":
        this.paused = true;
        break;
      case "step":
        this.paused = true;
        this.travel.goal = undefined;
        run?.cues.silently(() => {
          for (let tick = 0; tick < message.ticks; tick++) {
            run.step();
            if (this.travel.breaks(run)) break;
          }
        });
        break;
      case "select":
        this.selection.set(this.world, message.entity);
        break;
      case "watch":
        if (this.selection.setNext(this.world, message.actor)) this.surroundings.reveal();
        else this.outbox.send({ type: "absent", actor: message.actor });
        break;
      case "view":
        this.surroundings.changeView(message.change);
        break;
      case "drop":
        this.branch(true)?.drop(message.actor, this.surroundings.groundAt(message));
        break;
      case "goodbye":
        break;
      case "mute":
        this.surroundings.toggleSound?.();
        break;
      case "overlays":
        this.overlays = message.shown;
        break;
      default:
        this.debug(message);
    }
    const isChoice = message.type === "select" || message.type === "watch";
    if (run && isChoice && this.standsStill && selected !== this.selected) this.travel.retrace(run);
  }

  private debug(message: DebugRequest): void {
    const { run, travel, analyst } = this;
    if (message.type === "speed") travel.speed = message.speed;
    else if (message.type === "breakpoints") travel.arm(run, message.breakpoints);
    else if (message.type === "interests" && analyst) analyst.interests = message.interests;
    else if (message.type === "takeDown") {
      this.paused = true;
      this.outbox.send({ type: "take", take: (run && takeOf(run.recording, this.production.carried)) ?? null });
    } else if (message.type === "revisit") this.revisit(message);
    else if (message.type === "branch") this.branch(message.keepInputs);
    else if (message.type === "poke") this.branch(true)?.recording.apply(message.poke);
    else if (run && (message.type === "seek" || message.type === "stepBack")) {
      this.paused = true;
      travel.seek(run, message.type === "seek" ? message.tick : run.world.tick - message.ticks);
    }
  }

  private revisit({ scenario, carried, tick, agent }: DebugRequest & { readonly type: "revisit" }): void {
    this.paused = true;
    this.production.handed = carried;
    this.selection.set(undefined, NONE);
    this.production.start(scenario);
    if (this.run) this.travel.revisit(this.run, tick, agent);
  }

  private branch(keepInputs: boolean): Run | undefined {
    this.travel.goal = undefined;
    return this.production.branch(keepInputs);
  }

  /** The world contains the faults of nodes. Anything else that it throws leaves it half stepped, so the run ends. */
  private guarded<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (thrown) {
      this.production.stop(`The game stopped: ${messageOf(thrown)}`);
      return undefined;
    }
  }

  private reportAgent(asked: boolean, hit?: DebugReport): void {
    this.travel.reportPast(this.run, this.production.held);
    this.selection.follow(this.world);
    this.outbox.selected(this.selection.agent, asked);
    const trace = this.selection.readTrace();
    if (trace)
      this.outbox.send({
        type: "trace",
        version: this.production.version,
        trace: this.analyst?.dated(trace, this) ?? trace,
      });
    if (hit) this.outbox.send(hit);
  }
}
