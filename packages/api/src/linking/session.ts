import {
  agentsInNodes,
  type Breakable,
  Breaker,
  type Breakpoint,
  Census,
  type DocumentBatch,
  doingOf,
  type EditorMessage,
  type Entity,
  type GameMessage,
  type GameState,
  HeldDocuments,
  type Interests,
  messageOf,
  NONE,
  type Note,
  Outbox,
  type Poke,
  splitKey,
  type TracedValue,
  Tracer,
} from "@rehearse/bt-core";
import type { Company, Prompter } from "../directing/company.ts";
import type { Director } from "../directing/director.ts";

const NO_INTERESTS: Interests = { timeline: null, agents: false, heat: false, trails: null };
/** While the game plays, the crowd is reported after this many ticks. */
const CROWD_TICKS = 15;

export interface Line {
  readonly name: string;
  send(message: GameMessage): void;
  /** Milliseconds. */
  clock(): number;
}

/** A director's side of the link. It has no recording, so it says only what is live. */
export class LinkedSession<T> implements Prompter {
  paused = false;
  speed = 1;
  owed = 0;
  private readonly company: Company<T>;
  private readonly game: Breakable;
  private readonly outbox: Outbox;
  private readonly held = new HeldDocuments();
  private readonly breaker = new Breaker();
  private version = 0;
  private breakpoints: readonly Breakpoint[] = [];
  private interests = NO_INTERESTS;
  private tracer: Tracer | undefined;
  /** The graph of the watched agent, by which another takes its place. */
  private watchedGraph: string | undefined;
  private heat: { readonly census: Census; readonly from: number } | undefined;
  private reportedAt = -1;
  private crowdAt = 0;

  constructor(
    director: Director<T>,
    private readonly line: Line,
  ) {
    const company = director as Company<T>;
    const { runtime, roster } = company;
    if (company.prompter) throw new Error("This director is linked already. Close that link first.");
    company.prompter = this;
    this.company = company;
    this.outbox = new Outbox((message) => line.send(message));
    this.game = {
      runtime,
      entities: () => roster.living,
      scopeOf: (entity) => [runtime.graphOf(entity) ?? "", runtime.graphOf(entity) ?? ""],
    };
  }

  private get state(): GameState {
    const { version, paused, company, line } = this;
    const [error = null] = company.waiting.values();
    return { version, scenario: line.name, tick: company.tick, paused, outcome: null, needsRestart: null, error };
  }

  /** The object whose graph the editor watches. */
  get watched(): T | undefined {
    return this.company.objectOf(this.tracer?.agent ?? NONE);
  }

  greet(): void {
    this.outbox.send({ type: "hello", manifest: this.company.manifest, state: this.state });
    if (this.tracer) this.report(true);
  }

  receive(message: EditorMessage): void {
    this.obey(message);
    this.report(message.type === "select" || message.type === "watch");
  }

  /** Lets the game play on by itself, at no cost. */
  release(): void {
    Object.assign(this, { paused: false, speed: 1, owed: 0 });
    this.obey({ type: "breakpoints", breakpoints: [] });
    this.obey({ type: "interests", interests: NO_INTERESTS });
    this.select(NONE);
  }

  close(): void {
    this.release();
    if (this.company.prompter === this) this.company.prompter = undefined;
  }

  /** Reports, if the game has moved on. Call it as often as the editor should be told. */
  poll(): void {
    if (this.company.tick !== this.reportedAt) this.report(false, true);
  }

  note(note: Note): void {
    this.outbox.note(note);
  }

  ticked(): void {
    this.owed = Math.max(0, this.owed - 1);
    const hit = this.breakpoints.length > 0 ? this.breaker.take(this.game) : undefined;
    if (!hit) return;
    this.paused = true;
    this.owed = 0;
    const label = this.company.roster.labelOf(hit.agent);
    if (label !== undefined) this.select(hit.agent);
    this.report(false);
    this.outbox.send({ type: "broke", hit, label: label ?? "an agent that has gone" });
  }

  private obey(message: EditorMessage): void {
    switch (message.type) {
      case "hello":
        this.greet();
        break;
      case "goodbye":
        this.release();
        break;
      case "documents":
        this.reload(message);
        break;
      case "play":
      case "pause":
        this.paused = message.type === "pause";
        this.owed = 0;
        break;
      case "step":
        this.paused = true;
        this.owed += message.ticks;
        break;
      case "speed":
        this.speed = message.speed;
        break;
      case "select":
        this.select(message.entity);
        break;
      case "watch":
        if (!this.selectNext(message.actor)) this.outbox.send({ type: "absent", actor: message.actor });
        break;
      case "breakpoints":
        this.breakpoints = message.breakpoints;
        this.breaker.arm(this.game, message.breakpoints);
        break;
      case "interests":
        this.takeInterests(message.interests);
        break;
      case "poke":
        this.poke(message.poke);
    }
  }

  private reload(batch: DocumentBatch): void {
    const { held } = this;
    held.take(batch);
    const report = this.company.reload(held.all, held.renames);
    if (report.applied) [this.version, held.renames] = [batch.version, []];
    this.outbox.send({ type: "reloaded", version: batch.version, report });
  }

  private takeInterests(interests: Interests): void {
    const { runtime } = this.company;
    this.interests = interests;
    this.heat = interests.heat ? (this.heat ?? { census: new Census(this.line.clock), from: runtime.now }) : undefined;
    runtime.observe(this.heat?.census, undefined, "heat");
  }

  private poke(poke: Poke): void {
    const { runtime } = this.company;
    try {
      if (poke.type === "send") runtime.send(poke.entity, poke.event);
      else runtime.write(poke.entity, poke.key, poke.value);
    } catch (refusal) {
      const text = `The value cannot be set. ${messageOf(refusal)}`;
      this.note({ kind: "fault", tick: runtime.now, agent: NONE, document: "", node: "", text });
    }
  }

  private select(entity: Entity): void {
    const { runtime } = this.company;
    if (entity === this.tracer?.agent) return;
    runtime.observe(undefined);
    this.tracer = runtime.has(entity) ? new Tracer(runtime, entity) : undefined;
    this.watchedGraph = runtime.graphOf(entity);
  }

  /** Goes round the agents that run a graph, if only through a call. Says whether there is one. */
  private selectNext(graph: string): boolean {
    const { runtime, roster } = this.company;
    const runs = (entity: Entity): boolean => runtime.project.joinedBy(runtime.graphOf(entity) ?? "").has(graph);
    const entities = roster.living.filter(runs);
    const next = entities[(entities.indexOf(this.tracer?.agent ?? NONE) + 1) % entities.length];
    if (next !== undefined) this.select(next);
    return next !== undefined;
  }

  private reportAgent(asked: boolean): void {
    const { runtime, roster } = this.company;
    if (this.tracer && !runtime.has(this.tracer.agent) && !this.selectNext(this.watchedGraph ?? "")) this.select(NONE);
    const entity = this.tracer?.agent ?? NONE;
    const label = roster.labelOf(entity);
    const graph = runtime.graphOf(entity) ?? null;
    this.outbox.selected(label === undefined ? null : { entity, label, actor: null, graph }, asked);
    const trace = this.tracer?.read();
    if (!trace) return;
    const labelled = (each: TracedValue): TracedValue =>
      each.type === "entity" ? { ...each, label: roster.labelOf(each.value as Entity) } : each;
    const orders = trace.orders.map((order) => ({ ...order, args: order.args.map(labelled) }));
    const blackboard = trace.blackboard.map(labelled);
    this.outbox.send({ type: "trace", version: this.version, trace: { ...trace, blackboard, orders } });
  }

  private reportCrowd(): void {
    const { company, outbox, heat } = this;
    const { runtime, roster } = company;
    this.crowdAt = runtime.now;
    if (heat) {
      const ticks = runtime.now - heat.from;
      outbox.send({
        type: "heat",
        heat: { ticks, complete: true, uses: heat.census.uses, agents: agentsInNodes(runtime) },
      });
    }
    if (!this.interests.agents) return;
    const agents = roster.living.map((entity) => {
      const [label = "", { team = "" }] = [roster.labelOf(entity), roster.roleOf(entity)];
      const actor = splitKey(runtime.graphOf(entity) ?? ":").id;
      return { entity, label, team, actor, doing: doingOf(runtime, entity) };
    });
    outbox.send({ type: "agents", agents });
  }

  private report(asked: boolean, isRoutine = false): void {
    this.reportedAt = this.company.tick;
    this.outbox.report(this.state);
    this.reportAgent(asked);
    if (!isRoutine || this.paused || Math.abs(this.reportedAt - this.crowdAt) >= CROWD_TICKS) this.reportCrowd();
  }
}
