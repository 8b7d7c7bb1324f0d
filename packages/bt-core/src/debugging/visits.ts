import type { Phrase } from "../basics/phrase.ts";
import type { Status } from "../basics/status.ts";
import type { Observer } from "../runtime/observers.ts";
import type { Probe, Reading } from "../runtime/probe.ts";
import type { NodePlace } from "../runtime/program.ts";

/** One thing that a tick did to a node. A state is "entered", and a transition that does not fire is "declined". */
export interface Visit extends NodePlace {
  readonly status: Status | "halted" | "entered" | "declined";
  /** How many visits were under way round it. */
  readonly depth: number;
  /** What came of it and why, as a sentence without its full stop. */
  readonly why: Phrase;
  /** The cause alone, such as "speed was 2, needs > 3". */
  readonly cause: Phrase;
  /** What its other expressions came to. */
  readonly values: readonly string[];
}

/** A visit as it is seen, before it is put into words. */
export interface Sighting {
  readonly place: NodePlace;
  readonly parent: Sighting | undefined;
  readonly depth: number;
  readonly reading?: Reading;
  readonly probe?: Probe;
  status: Visit["status"];
  /** What the node gave as the reason of its failure, or what kept a transition from firing. */
  reason?: string;
  explanation?: Phrase;
}

/** An endless chain of transitions must not fill the memory. */
const MOST_A_TICK = 5000;

/** Collects one agent's visits, a tick at a time, in the order in which they begin. */
export class Sightings implements Observer {
  /** Each tick has a new list. */
  all: Sighting[] = [];
  tick = -1;
  /** The one that the latest call was about. */
  latest: Sighting | undefined;
  private open: Sighting | undefined;

  constructor(private readonly now: () => number) {}

  clear(): void {
    this.all = [];
    this.tick = -1;
    this.open = undefined;
  }

  private add(place: NodePlace, status: Visit["status"], reading?: Reading, probe?: Probe, reason?: string): Sighting {
    if (this.tick !== this.now()) this.clear();
    this.tick = this.now();
    const parent = this.open;
    this.latest = {
      place,
      status,
      parent,
      depth: parent ? parent.depth + 1 : 0,
      reading,
      probe,
      reason,
      explanation: undefined,
    };
    if (this.all.length < MOST_A_TICK) this.all.push(this.latest);
    return this.latest;
  }

  entering(place: NodePlace, _: number, probe: Probe): void {
    this.open = this.add(place, "running", probe.read(), probe);
  }

  started(place: NodePlace): void {
    if (this.open?.place !== place) this.add(place, "entered");
  }

  ticked(place: NodePlace, _: number, status: Status, reason: string | undefined): void {
    const sighting = this.open?.place === place ? this.open : this.add(place, status);
    sighting.explanation = status === "failure" ? sighting.probe?.explainFailure() : undefined;
    sighting.status = status;
    sighting.reason = reason;
    this.latest = sighting;
    this.open = sighting.parent;
  }

  halted(place: NodePlace): void {
    this.add(place, "halted");
  }

  /** A machine weighs a transition several times in a tick. The time that it came nearest to firing says most. */
  declined(place: NodePlace, _: number, reason: string, probe: Probe): void {
    const isKnown = this.tick === this.now() && this.all.some((each) => each.place === place);
    if (reason !== "trigger" || !isKnown) this.add(place, "declined", probe.read(), undefined, reason);
  }
}
