// Answers "why?" for any node, from a trace alone, so that it also serves a game that cannot be rewound.

import { type Phrase, phrase } from "../basics/phrase.ts";
import { timeAt } from "../basics/time.ts";
import { type DocumentKey, type GraphNode, splitKey } from "../documents/document.ts";
import { isStateType } from "../machines/parts.ts";
import { mutedNodes } from "../project/muting.ts";
import type { Project } from "../project/project.ts";
import type { NodePlace } from "../runtime/program.ts";
import type { Trace, TracedNode } from "./trace.ts";
import type { Visit } from "./visits.ts";
import { because, isTransitionAt, mixesAt, nameAt, nodeAt } from "./wording.ts";

export interface Why {
  readonly sentence: Phrase;
  /** What else is known: the node's values, and what it last did. */
  readonly notes: readonly Phrase[];
  /** The other node that the sentence speaks of. */
  readonly about?: NodePlace;
}

/** A node, with as many of the innermost calls that lead to it as the asker knows. */
type Asked = NodePlace;

function matches(place: NodePlace, { document, node, calls }: Asked): boolean {
  if (place.node !== node || place.document !== document) return false;
  const skipped = place.calls.length - calls.length;
  return calls.every((call, at) => place.calls[skipped + at] === call);
}

function listed(names: readonly Phrase[]): Phrase {
  return names.flatMap((name, index) => (index === 0 ? name : [index < names.length - 1 ? ", " : " and ", ...name]));
}

class Inquiry {
  constructor(
    private readonly project: Project,
    private readonly trace: Trace,
  ) {}

  private name(where: Asked): Phrase {
    return [nameAt(this.project, where)];
  }

  private visitOf(asked: Asked): Visit | undefined {
    const visits = this.trace.visits.filter((visit) => matches(visit, asked));
    // A transition that has fired is weighed again, and a node that is cut short says so after its own tick.
    return visits.findLast(({ status }) => status !== "declined") ?? visits.at(-1);
  }

  private runningOf(asked: Asked): TracedNode | undefined {
    return this.trace.nodes.find((node) => node.status === "running" && matches(node, asked));
  }

  private firstRunning(among: readonly Asked[]): TracedNode | undefined {
    const ids = new Set(among.map(({ node }) => node));
    const running = this.trace.nodes.filter(({ status, node }) => status === "running" && ids.has(node));
    for (const asked of among) {
      const found = running.find((node) => matches(node, asked));
      if (found) return found;
    }
    return undefined;
  }

  private endOf(asked: Asked): TracedNode | undefined {
    const isEnd = (node: TracedNode): boolean => node.why !== undefined && matches(node, asked);
    const ends = [...this.trace.nodes.filter(isEnd), ...(this.trace.earlier?.filter(isEnd) ?? [])];
    return ends.sort((a, b) => a.tick - b.tick).at(-1);
  }

  private since({ since }: TracedNode): string {
    return since === undefined ? `since before ${timeAt(this.trace.watchedFrom)}` : `since ${timeAt(since)}`;
  }

  private isState(where: Asked): boolean {
    return isStateType(nodeAt(this.project, where)?.type ?? "");
  }

  /** Its parent, or the call that runs its graph. */
  private above({ document, node, calls }: Asked): Asked | undefined {
    const { project, trace } = this;
    const parent = project.shapeOf(document).parents.get(node);
    if (parent !== undefined) return { document, node: parent, calls };
    const graphs = [trace.graph, ...trace.orders.map(({ sequence }) => sequence)];
    const sites = project
      .referencesTo(document)
      .filter(({ role, from }) => role === "joins" && graphs.some((graph) => project.joinedBy(graph).has(from)))
      .flatMap(({ from, node }) => (node === undefined ? [] : { document: from, node, calls: calls.slice(0, -1) }))
      .filter((site) => site.node === (calls.at(-1) ?? site.node));
    return sites.find((site) => this.visitOf(site) ?? this.runningOf(site)) ?? sites[0];
  }

  private below({ document, node, calls }: Asked): Asked[] {
    return (nodeAt(this.project, { document, node })?.children ?? []).map((child) => ({
      document,
      node: child,
      calls,
    }));
  }

  /** A running branch without a name is known by what runs in it. */
  private tellingOf(running: TracedNode): TracedNode {
    if (nodeAt(this.project, running)?.name !== undefined || this.isState(running)) return running;
    const next = this.firstRunning(this.below(running));
    return next ? this.tellingOf(next) : running;
  }

  private activeStatesIn(state: Asked): TracedNode[] {
    const active = this.below(state).flatMap((child) => (this.isState(child) && this.runningOf(child)) || []);
    return active.flatMap((each) => (this.activeStatesIn(each).length > 0 ? this.activeStatesIn(each) : each));
  }

  private ofRunning(asked: Asked, running: TracedNode): Why {
    const visit = this.visitOf(asked);
    const verb = this.isState(asked) ? "Active" : mixesAt(this.project, asked) ? "Has had an answer" : "Running";
    const said = this.trace.readouts
      .filter((readout) => matches(readout, running))
      .map(({ text }) => text.replace(/^× /, "weight "));
    const cause = [...(visit?.cause ?? []), ...said].flatMap((part, index) => (index > 0 ? [", ", part] : [part]));
    const words = `${verb} ${this.since(running)}`;
    return { sentence: cause.length > 0 ? phrase`${words}: ${cause}` : [words], notes: [] };
  }

  /** Why a state that is not active, or something in it, has no part in this tick. */
  private ofIdleState(asked: Asked, active: Asked, idle: Asked): Why {
    const { project, trace } = this;
    const states = this.activeStatesIn(active);
    const names = listed(states.map((state) => this.name(state)));
    const { type, params } = nodeAt(project, asked) ?? {};
    const allows = (state: Asked): boolean =>
      this.below(state).some((child) => nodeAt(project, child)?.params.action === params?.action);
    const isAllowed = (): boolean =>
      trace.nodes.some((each) => each.status === "running" && this.isState(each) && allows(each));
    if ((type === "allowInput" || type === "inputTransition") && !isAllowed())
      return {
        sentence: phrase`Input ${{ name: String(params?.action) }} is not allowed in ${names}`,
        notes: [],
        about: states[0],
      };
    const leadsIn = (visit: Visit): boolean =>
      visit.status === "declined" &&
      visit.document === asked.document &&
      [asked.node, idle.node].includes(String(nodeAt(project, visit)?.params.to));
    const notes = trace.visits
      .filter(leadsIn)
      .map((visit) => because(phrase`${this.name(visit)} was not taken`, visit.cause));
    const verdict = this.isState(asked) ? "Not active" : isTransitionAt(project, asked) ? "Not weighed" : "Not reached";
    const since = states.length === 1 ? ` ${this.since(states[0] as TracedNode)}` : "";
    return { sentence: phrase`${verdict}: the machine has been in ${names}${since}`, notes, about: states[0] };
  }

  /** `reached` had a part in this tick, and its child `missed`, which leads to the node, had none. */
  private ofMissed(asked: Asked, reached: Asked, missed: Asked): Why {
    const { project } = this;
    if (this.isState(reached) && this.isState(missed)) return this.ofIdleState(asked, reached, missed);
    const verdict = mixesAt(project, missed) ? "Not asked" : "Not reached";
    const blame = (cause: Phrase, about: Asked): Why => ({
      sentence: phrase`${verdict}: ${cause}`,
      notes: [],
      about,
    });
    const told = (where: Asked, verb: string, { cause }: Visit): Why =>
      blame(because(phrase`${this.name(where)} ${verb}`, cause), where);
    const own = this.visitOf(reached);
    if (own?.status === "declined") return told(reached, "was not taken", own);
    if (this.isState(reached)) {
      const waits = {
        onEntry: "it runs only when its state is entered",
        onExit: "it runs only when its state is left",
      };
      const { type, params, children } = nodeAt(project, missed) as GraphNode;
      const input = { name: String(params.action) };
      if (type === "allowInput" && children.length > 0) return blame(phrase`input ${input} has not come`, reached);
      if (type === "allowInput")
        return { sentence: phrase`Input ${input} is allowed in ${this.name(reached)}`, notes: [] };
      const part = type as keyof typeof waits;
      const cause = isTransitionAt(project, missed) ? "a transition of a higher priority came first" : waits[part];
      return blame([cause ?? "it has finished, and its state goes on"], reached);
    }
    if (own && own.status !== "failure" && own.cause.length > 0) return told(reached, "went the other way", own);
    const others = this.below(reached).filter(({ node }) => node !== missed.node);
    const running = this.firstRunning(others);
    if (running && mixesAt(project, running)) return blame(phrase`${this.name(running)} has an answer first`, running);
    if (running) {
      const telling = this.tellingOf(running);
      const cause = this.visitOf(telling)?.cause ?? [];
      const why = blame(phrase`${this.name(telling)} has been running ${this.since(telling)}`, telling);
      return { ...why, notes: cause.length > 0 ? [cause] : [] };
    }
    const last = this.trace.visits.findLast(
      (visit) => visit.status !== "halted" && others.some((other) => matches(visit, other)),
    );
    if (last?.status === "success") return told(last, "succeeded first", last);
    if (last) return told(last, "failed", last);
    if (own?.status === "failure") return told(reached, "failed", own);
    return blame(phrase`${this.name(reached)} did not ask it`, reached);
  }

  private ofIdleGraph(document: DocumentKey): Why {
    const { orders, visits } = this.trace;
    const order =
      orders.find((each) => each.sequence === document && each.state === "waiting") ??
      orders.findLast((each) => each.sequence === document);
    const first = orders.find(({ state }) => state === "running");
    const said = (sentence: Phrase): Why => ({ sentence, notes: [] });
    if (order?.state === "waiting")
      return said(
        first
          ? phrase`Not reached: its order waits behind ${{ name: splitKey(first.sequence).id }}`
          : ["Not reached: its order starts on the next tick"],
      );
    if (order?.failedAt) {
      const cause = this.endOf(order.failedAt)?.cause ?? [];
      const words = phrase`Not reached: its order failed at ${this.name(order.failedAt)}`;
      return { sentence: because(words, cause), notes: [], about: order.failedAt };
    }
    if (order && order.state !== "running")
      return said([`Not reached: its order ${order.state === "done" ? "is done" : "was cancelled"}`]);
    if (document === this.trace.graph && splitKey(document).kind !== "commands" && visits.length === 0)
      return said(["Not reached: the agent has not thought yet. Step one tick"]);
    return said([
      splitKey(document).kind === "commands"
        ? "Not reached: the agent has no order to run this sequence"
        : "Not reached: the agent does not run this graph",
    ]);
  }

  /** What a node last did, and what has kept it from running since. `ends` are its own and its ancestors'. */
  private history(asked: Asked, ends: readonly TracedNode[]): Phrase[] {
    const own = ends.find((end) => matches(end, asked));
    const last = ends.reduce((best, each) => (best && best.tick >= each.tick ? best : each), own);
    const lines = own?.why ? [phrase`At ${timeAt(own.tick)}: ${own.why}`] : [];
    if (!last?.why || last === own || (own && last.status !== "failure")) return lines;
    const subject = phrase`At ${timeAt(last.tick)}, ${this.name(last)}`;
    const passed = because(phrase`${subject} succeeded without it`, last.cause ?? []);
    return [last.status === "success" ? passed : phrase`${subject}: ${last.why}`, ...lines];
  }

  private ofUnvisited(asked: Asked): Why {
    let missed = asked;
    const earlier: TracedNode[] = [];
    for (let reached = this.above(missed); ; reached = this.above(missed)) {
      earlier.push(...[this.endOf(missed) ?? []].flat());
      if (!reached || this.visitOf(reached) || this.runningOf(reached)) {
        const decider = reached ?? (missed.document === this.trace.graph ? missed : undefined);
        if (this.trace.rewired?.some(({ document, node }) => document === decider?.document && node === decider.node))
          return { sentence: ["Not tried since its branch was edited"], notes: [] };
        const why = reached ? this.ofMissed(asked, reached, missed) : this.ofIdleGraph(missed.document);
        return { ...why, notes: [...why.notes, ...this.history(asked, earlier)] };
      }
      missed = reached;
    }
  }

  of(asked: Asked): Why {
    const { project, trace } = this;
    const shape = project.shapeOf(asked.document);
    const said = (text: string): Why => ({ sentence: [text], notes: [] });
    if (!shape.attached.has(asked.node)) return said("Never reached: no wire leads to it from the root");
    if (!shape.live.has(asked.node)) return said("Never reached: it is disabled, or depends on nodes that are");
    if (mixesAt(project, asked) && mutedNodes(shape).has(asked.node)) return said("Muted, so it has no effect");
    const [visit, running] = [this.visitOf(asked), this.runningOf(asked)];
    if (!running && trace.tick > 0 && trace.watchedFrom === trace.tick)
      return said("Not traced yet, since the agent has only just been chosen. Step one tick");
    if (!visit && !running && trace.decision) {
      const { tick, visits } = trace.decision;
      const why = new Inquiry(project, { ...trace, visits, decision: undefined }).of(asked);
      return { ...why, notes: [[`As of its last decision, at ${timeAt(tick)}`], ...why.notes] };
    }
    if (!visit && !running) return this.ofUnvisited(asked);
    const why = running ? this.ofRunning(asked, running) : { sentence: (visit as Visit).why, notes: [] };
    const left = visit?.status === "declined" ? trace.readouts.filter((readout) => matches(readout, asked)) : [];
    const entry = running && visit?.status === "entered" ? [visit.why] : [];
    return {
      ...why,
      notes: [...entry, ...[...left.map(({ text }) => text), ...(visit?.values ?? [])].map((text) => [text])],
    };
  }
}

/** Why a node did what it did on the trace's latest tick, or why it did nothing. `calls` may leave out the outer ones. */
export function whyOf(project: Project, trace: Trace, place: NodePlace): Why {
  return new Inquiry(project, trace).of(place);
}
