import {
  type DocumentKey,
  type Entity,
  isExpression,
  NONE,
  quote,
  spell,
  TICKS_PER_SECOND,
  toTicks,
} from "@rehearse/bt-core";
import { type Clause, type Expectation, FACTS, hasFacts } from "../scenario/index.ts";
import type { World } from "../world/index.ts";
import { sightOf, type Witness } from "./witness.ts";

interface Answer {
  /** NONE for an expectation about no agent in particular. */
  readonly agent: Entity;
  /** Undefined if it read through none. */
  readonly holds: boolean | undefined;
}

export interface Failure {
  readonly message: string;
  /** Whom it is about, or NONE. */
  readonly agent: Entity;
  /** The index of the expectation that has failed, if it is one. */
  readonly expectation?: number;
}

export function moment(tick: number): string {
  return `Tick ${tick} (${spell(tick / TICKS_PER_SECOND)} s)`;
}

export function clausesOf(expectation: Expectation): readonly Clause[] {
  return expectation.check === "in order" ? expectation.steps : [expectation];
}

export function clauseInWords(clause: Clause): string {
  const { that } = clause;
  const facts = FACTS.filter((fact) => clause[fact] !== "").map((fact) => `${fact} ${quote(clause[fact])}`);
  return [...facts, ...(that === undefined ? [] : [isExpression(that) ? that.expr : String(that)])].join(" and ");
}

/** Follows one expectation through a run. It only reads the world. */
export class Judge {
  private met = false;
  /** Whether there has been anybody to ask, and an answer. */
  private answered = false;
  /** Where each agent takes its own time: how many of the clauses it has been through, and who it is. */
  private readonly progress = new Map<Entity, { readonly done: number; readonly words: string | undefined }>();

  constructor(
    private readonly world: World,
    private readonly expectation: Expectation,
    private readonly witness: Witness,
  ) {}

  /** Asked after the first tick: says so if that has already met an "eventually", which then proves nothing of the run. */
  get doubt(): string | undefined {
    const { expectation } = this;
    if (!this.met || expectation.check !== "eventually" || hasFacts(expectation)) return undefined;
    return `\`${clauseInWords(expectation)}\` holds from the very start. To ask for it later, set From.`;
  }

  private get subject(): DocumentKey | undefined {
    return this.world.stage.entities.cast.get(this.expectation.actor)?.key;
  }

  private get isGeneral(): boolean {
    return this.expectation.spawn === "" && this.expectation.actor === "";
  }

  /** The living that it is about, and with `recent` those that have gone in the latest tick after they were seen. */
  private agents(recent: boolean): Entity[] {
    const { spawn, actor } = this.expectation;
    const { stage } = this.world;
    const { entities } = stage;
    const id = entities.cast.get(actor)?.id ?? "";
    const gone = recent ? [...this.witness.seen].filter(([agent]) => !stage.isAlive(agent)) : [];
    const all = [
      ...(actor === "" ? [this.world.named(spawn)] : entities.roster(actor).map((slot) => entities.body.entity[slot])),
      ...gone.filter(([, { lineage }]) => actor === "" || lineage.includes(id)).map(([agent]) => agent),
    ];
    return all.filter((agent) => agent !== NONE && (spawn === "" || agent === stage.named(spawn)));
  }

  private ask(clause: Clause): Answer[] {
    const { stage, player } = this.world;
    const doers = hasFacts(clause) ? this.witness.doersOf(clause) : undefined;
    const holds = (self: Entity): boolean | undefined =>
      clause.that === undefined ||
      (self === NONE || stage.isAlive(self)
        ? stage.formulas.value(clause.that, "boolean", self, this.subject)
        : undefined);
    if (this.isGeneral) return [{ agent: doers?.[0] ?? NONE, holds: doers?.length !== 0 && holds(player) }];
    const did = new Set(doers);
    return this.agents(doers !== undefined).map((agent) => ({
      agent,
      holds: (!doers || did.has(agent)) && holds(agent),
    }));
  }

  private wordsFor(agent: Entity): string | undefined {
    return (sightOf(this.world, agent) ?? this.witness.seen.get(agent) ?? this.progress.get(agent))?.words;
  }

  private failure(verdict: string, culprit?: Answer, clause: Clause = this.expectation): Failure {
    const { world, expectation, isGeneral } = this;
    const agent = culprit?.agent ?? NONE;
    const [who, self] = [this.wordsFor(agent), isGeneral ? world.player : agent];
    const canTell = culprit?.holds !== undefined && (self === NONE || world.stage.isAlive(self));
    const values = canTell ? world.runtime.explain(world.scenario.key, clause.that, self, this.subject) : undefined;
    const through = culprit && culprit.holds === undefined ? " It reads through none." : "";
    const ending = world.isDecided ? ` The run ended here, since the game is ${world.outcome}.` : "";
    const start = `${moment(world.tick)}: ${expectation.name && `${quote(expectation.name)} failed: `}\`${clauseInWords(clause)}\``;
    return {
      agent,
      message: `${start} ${verdict}${who ? ` for ${who}` : ""}${values ? `: ${values}` : ""}.${through}${ending}`,
    };
  }

  private unanswered(): Failure {
    const { spawn, actor } = this.expectation;
    const cause = this.isGeneral
      ? "it only ever read through none"
      : `no agent matched ${quote(spawn || actor)}, or it only read through none`;
    return this.failure(`could not be judged: ${cause}`, undefined, clausesOf(this.expectation)[0]);
  }

  /** Each agent goes through the clauses at its own pace, and may pass several on one tick. */
  private follow(closing: boolean): Failure | undefined {
    const { progress, expectation, isGeneral } = this;
    const clauses = clausesOf(expectation);
    for (const [index, clause] of clauses.entries()) {
      for (const { agent, holds } of this.ask(clause)) {
        const who = isGeneral ? NONE : agent;
        const { done = 0, words = this.wordsFor(who) } = progress.get(who) ?? {};
        progress.set(who, { done: done + Number(holds === true && done === index), words });
      }
    }
    const behind = [...progress].filter(([, { done }]) => done < clauses.length);
    this.met = expectation.agents === "any" ? behind.length < progress.size : progress.size > 0 && behind.length === 0;
    if (this.met || !closing) return undefined;
    const [agent, { done } = { done: 0 }] = behind.sort(([, a], [, b]) => b.done - a.done)[0] ?? [];
    if (agent === undefined) return this.unanswered();
    const after = done > 0 ? ` after \`${clauseInWords(clauses[done - 1] as Clause)}\`` : "";
    return this.failure(`should have held${after} by now, but has not`, { agent, holds: false }, clauses[done]);
  }

  /** Looks at the state after a tick, and gives the failure if there is one. `last` says that no tick follows. */
  observe(last: boolean): Failure | undefined {
    const { expectation } = this;
    const { check, from, seconds, agents } = expectation;
    const { tick } = this.world;
    if (this.met) return undefined;
    const deadline = seconds > 0 && tick >= toTicks(seconds);
    const closing = last || deadline;
    if (check === "at" && seconds > 0 && last && !deadline)
      return this.failure(`was due at ${seconds} s, but the run ended first`);
    if (tick < toTicks(from))
      return closing
        ? this.failure(`counts from ${from} s, but its time ended first`, undefined, clausesOf(expectation)[0])
        : undefined;
    if (check === "at" && !closing) return undefined;
    if (check === "in order" || (check === "eventually" && hasFacts(expectation))) return this.follow(closing);
    const answers = this.ask(expectation);
    this.answered ||= answers.some(({ holds }) => holds !== undefined);
    const holding = answers.find(({ holds }) => holds);
    const failing = agents === "any" && holding ? undefined : answers.find(({ holds }) => !holds);
    if (check === "never" && holding) return this.failure("must never hold, but does", holding);
    if (check === "always" && failing) return this.failure("must always hold, but does not", failing);
    const watching = check === "never" || check === "always";
    this.met = watching ? closing && this.answered : holding !== undefined && failing === undefined;
    if (this.met || !closing) return undefined;
    if (!this.answered) return this.unanswered();
    return this.failure(
      check === "at" ? "must hold now, but does not" : "should have held by now, but has not",
      failing,
    );
  }
}
