// A game of plain objects, and a short way to write steering graphs for it.
import { createRegistry, FORMAT, type Note, Runtime, setPoint, traceAgent, wrapDegrees } from "@rehearse/bt-core";
import { type Bodies, type SteeringHost, steeringFeature } from "./index.ts";

export const registry = createRegistry<SteeringHost>(steeringFeature());

export const expr = (source: string) => ({ expr: source });

/** `what` is a type, or `type#id`. Without an id, the node is named after its type. */
export function node(what: string, params = {}, ...children) {
  const [type, id = type] = what.split("#");
  return { id, type, params, children };
}

export function graph(kind: string, id: string, root, more = {}) {
  const nodes = {};
  const add = ({ id, children, ...rest }) => {
    nodes[id] = { ...rest, children: children.map(add) };
    return id;
  };
  const blackboard = { other: { type: "entity" }, flag: { type: "boolean" } };
  return { format: FORMAT, kind, id, blackboard, root: add(root), nodes, ...more };
}

/** Limits so wide that one tick gives just what was asked for, and no turning of its own. */
export const INSTANT = { acceleration: 100_000, turnAcceleration: 1_000_000, turnSpeed: 60, otherwise: "keep heading" };

export const steering = (...children) => graph("steering", "moves", node("drive", INSTANT, ...children));

const BODY = {
  x: 0,
  y: 0,
  velocityX: 0,
  velocityY: 0,
  heading: 0,
  turnRate: 0,
  radius: 0.5,
  topSpeed: 2,
  sort: "bird",
  z: 0,
  team: 1,
  tangible: 1,
};

/** The first body runs the first document. Its key `other` is the second body. */
export class Pen implements SteeringHost {
  readonly things: (typeof BODY)[];
  readonly notes: Note[] = [];
  readonly runtime: Runtime<SteeringHost>;
  readonly bodies: Bodies;
  readonly trace: ReturnType<typeof traceAgent>;
  private readonly asked = new Map<number, object>();

  constructor(documents, things = [{}], more: Partial<Bodies> = {}, seed = 1) {
    this.things = things.map((thing) => ({ ...BODY, ...thing }));
    const column = (read) => this.things.map(read);
    this.bodies = {
      columns: () => ({
        ...Object.fromEntries(Object.keys(BODY).map((name) => [name, column((thing) => thing[name])])),
        slots: column((_, slot) => slot),
        sort: column(({ sort }) => this.things.findIndex((other) => other.sort === sort)),
      }),
      findCover: (self, range, offer) => {
        const { x, y } = this.things[self];
        const rocks = this.things.filter(
          (it) => it.sort === "rock" && Math.hypot(it.x - x, it.y - y) <= range + it.radius,
        );
        for (const rock of rocks) offer(rock.x, rock.y, rock.radius);
      },
      move: (entity, velocityX, velocityY, turnRate) => void this.asked.set(entity, { velocityX, velocityY, turnRate }),
      stop: (entity) => this.bodies.move(entity, 0, 0, 0),
      ...more,
    };
    const all = [documents].flat();
    this.runtime = new Runtime({ registry, host: this, documents: all, seed, onNote: (note) => this.notes.push(note) });
    this.runtime.assign(0, { graph: all[0].id });
    if (things.length > 1) this.runtime.write(0, "other", 1);
    this.trace = traceAgent(this.runtime, 0);
  }

  locate(entity, out) {
    setPoint(out, this.things[entity].x, this.things[entity].y, 0);
  }

  get self() {
    return this.things[0];
  }

  run(ticks = 1) {
    for (let tick = 0; tick < ticks; tick++) {
      this.runtime.step();
      for (const [entity, thing] of this.things.entries()) {
        Object.assign(thing, this.asked.get(entity));
        thing.x += thing.velocityX / 60;
        thing.y += thing.velocityY / 60;
        thing.heading = wrapDegrees(thing.heading + thing.turnRate / 60);
      }
    }
    return this;
  }

  /** The first body's velocity as a share of its top speed, to six places. */
  get pull() {
    return [this.self.velocityX, this.self.velocityY].map((speed) => rounded(speed / this.self.topSpeed));
  }

  /** "running", or why the node had no answer. */
  answer(id: string) {
    const traced = this.trace().nodes.findLast(({ node }) => node === id);
    return traced?.reason ?? traced?.status;
  }
}

export const rounded = (value: number) => Math.round(value * 1e6) / 1e6 + 0;

/** One tick of one behaviour. */
export const ask = (type: string, params = {}, things = [{}], more = {}) =>
  new Pen(steering(node(type, params)), things, more).run();
