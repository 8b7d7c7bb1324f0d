import { type Entity, isExpression, NONE, quote, spell, TICKS_PER_SECOND, toTicks } from "@rehearse/bt-core";
import type { Expectation } from "../scenario/index.ts";
import type { World } from "../world/index.ts";

interface Answer {
  /** NONE for an expectation about no agent in particular. */
  readonly agent: Entity;
  /** Undefined if it read through none. */
  readonly holds: boolean | undefined;
}

export function moment(tick: number): string {
  return `Tick ${tick} (${spell(tick / TICKS_PER_SECOND)} s)`;
}

/** Follows one expectation through a run. It only reads the world. */
export class Judge {
  private met = false;
  /** Whether there has been anybody to ask, and an answer. */
  private answered = false;

  constructor(
    private readonly world: World,
    private readonly expectation: Expectation,
  ) {}

  private ask(): Answer[] {
    const { stage, player } = this.world;
    const { that, spawn, actor } = this.expectation;
    const { entities, formulas } = stage;
    if (spawn === "" && actor === "") return [{ agent: NONE, holds: formulas.value(that, "boolean", player) }];
    const named = this.world.named(spawn);
    const agents = actor === "" ? [named] : entities.roster(actor).map((slot) => entities.body.entity[slot]);
    return agents
      .filter((agent) => agent !== NONE && (spawn === "" || agent === named))
      .map((agent) => ({ agent, holds: formulas.value(that, "boolean", agent, entities.cast.get(actor)?.key) }));
  }

  private failure(verdict: string, culprit?: Answer): string {
    const { name, that } = this.expectation;
    const view = culprit && this.world.view(culprit.agent);
    const agent = view ? ` for ${view.label} at ${spell(view)}` : "";
    const through = culprit && culprit.holds === undefined ? " It reads through none." : "";
    const source = isExpression(that) ? that.expr : String(that);
    return `${moment(this.world.tick)}: ${name && `${quote(name)} failed: `}\`${source}\` ${verdict}${agent}.${through}`;
  }

  private unanswered(): string {
    const { spawn, actor } = this.expectation;
    if (spawn === "" && actor === "") return this.failure("could not be judged: it only ever read through none");
    return this.failure(`could not be judged: no agent matched ${quote(spawn || actor)}, or it only read through none`);
  }

  /** Looks at the state after a tick, and gives the failure if there is one. `last` says that no tick follows. */
  observe(last: boolean): string | undefined {
    const { check, from, seconds, agents } = this.expectation;
    const { tick } = this.world;
    if (this.met) return undefined;
    const deadline = seconds > 0 && tick >= toTicks(seconds);
    const closing = last || deadline;
    if (check === "at" && seconds > 0 && last && !deadline)
      return this.failure(`was due at ${seconds} s, but the run ended first`);
    if (tick < toTicks(from))
      return closing ? this.failure(`counts from ${from} s, but its time ended first`) : undefined;
    if (check === "at" && !closing) return undefined;

    const answers = this.ask();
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
