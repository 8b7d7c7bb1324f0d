import type { PlacedFigure, Point } from "@rehearse/bt-core";
import { between, distance, type Spot } from "@rehearse/bt-core";
import { drawnAt } from "../terrain/polygon.ts";

/** What an agent's nodes drew after a tick, and where the agent then stood. */
export interface Sketch {
  readonly figures: readonly PlacedFigure[];
  readonly agent: Point;
}

/** A figure as it is drawn, in metres, with height gone up the screen. One without two ends has both at its middle. */
export interface Stroke extends Pick<PlacedFigure, "shape" | "color" | "node"> {
  readonly faint: boolean;
  readonly from: Spot;
  readonly to: Spot;
  readonly radius: number;
  /** The degrees at which a turn starts, and by which it goes. */
  readonly start: number;
  readonly by: number;
}

/** A point that goes further than this in one tick has become another point, and does not slide there. */
const JUMP_METRES = 0.75;

function endsOf(figure: PlacedFigure, agent: Point): [Point, Point] {
  const [from, to] = "at" in figure ? [figure.at, figure.at] : [figure.from, figure.to];
  return [from, to].map(({ x, y, z = agent.z }) => ({ x, y, z })) as [Point, Point];
}

/** Keyed by node, shape and how many such came before. */
function byIdentity(figures: readonly PlacedFigure[]): Map<string, PlacedFigure> {
  const counts = new Map<string, number>();
  return new Map(
    figures.map((figure) => {
      const kind = `${figure.shape} ${figure.document} ${figure.node}`;
      const count = counts.get(kind) ?? 0;
      counts.set(kind, count + 1);
      return [`${count} ${kind}`, figure];
    }),
  );
}

/**
 * The sketch `fraction` of the way from the tick before to the latest, as the agents are drawn. So an arrow stays on
 * its agent, a line on its moving target, and a corner of a path where it is. `agent` is where the agent is drawn.
 */
export function strokesOf(before: Sketch | undefined, latest: Sketch, fraction: number, agent: Point): Stroke[] {
  const earlier = byIdentity(before?.figures ?? []);
  const strokes = [...byIdentity(latest.figures)].map(([identity, figure]): Stroke => {
    const old = earlier.get(identity);
    const oldEnds = old && before && endsOf(old, before.agent);
    const [from, to] = endsOf(figure, latest.agent).map((end, index) => {
      if (distance(end, latest.agent) < 1e-6) return drawnAt({ ...agent, z: agent.z + end.z - latest.agent.z });
      const was = oldEnds?.[index];
      return drawnAt(was && distance(was, end) < JUMP_METRES ? between(was, end, fraction) : end);
    }) as [Spot, Spot];
    const { shape, color, node, faint = false } = figure;
    const turn = figure.shape === "turn" ? { start: figure.from, by: figure.by } : { start: 0, by: 0 };
    return { shape, color, node, faint, from, to, radius: "radius" in figure ? figure.radius : 0, ...turn };
  });
  return strokes.filter(({ from, to, radius }) => Number.isFinite(from.x + from.y + to.x + to.y + radius));
}
