import { type Bar, type Lane, type Span, TICKS_PER_SECOND } from "@rehearse/bt-core";

export const LANES: readonly (readonly [lane: Lane, title: string])[] = [
  ["state", "States"],
  ["command", "Commands"],
  ["node", "Nodes"],
  ["mix", "Blends, slots"],
];

/** Of things that would be drawn within this share of the view from each other, only the first is. */
const LEAST_SHARE = 1 / 250;
const MARK_SHARE = 1 / 70;

/** The moments at which a bar shows: from the end of its first tick, to the end of the one in which it ended. */
export function spanOf({ from, to, end }: Bar): Span {
  return { from: from + 1, to: Math.max(from + 1, end === "running" ? to : to + 1) };
}

/** Puts each bar in the first row that has room for it. Those that began earlier or last longer lie above. */
export function rowsOf(bars: readonly Bar[], view: Span): Bar[][] {
  const least = (view.to - view.from) * LEAST_SHARE;
  const rows: Bar[][] = [];
  const inView = bars.filter((bar) => spanOf(bar).to >= view.from && spanOf(bar).from <= view.to);
  for (const bar of inView.sort((a, b) => a.from - b.from || b.to - a.to)) {
    const row = rows.find((each) => (each.at(-1) as Bar).to <= bar.from);
    const isLost = row && bar.to - (row.at(-1) as Bar).from < least;
    if (!row) rows.push([bar]);
    else if (!isLost) row.push(bar);
  }
  return rows;
}

/** Marks of one kind that would cover each other, as one with all their texts. */
export function clustered<Mark extends { readonly kind: string; readonly tick: number; readonly text: string }>(
  marks: readonly Mark[],
  view: Span,
): Mark[] {
  const least = (view.to - view.from) * MARK_SHARE;
  const groups: Mark[][] = [];
  for (const mark of marks.filter(({ tick }) => tick >= view.from && tick <= view.to)) {
    const group = groups.findLast(([first]) => first?.kind === mark.kind);
    if (group && Math.abs(mark.tick - (group[0] as Mark).tick) < least) group.push(mark);
    else groups.push([mark]);
  }
  return groups.map((group) => ({
    ...(group[0] as Mark),
    text: [...new Set(group.map(({ text }) => text))].join("; "),
  }));
}

/** Round moments for the ruler, about eight of them. */
export function rulerOf({ from, to }: Span): number[] {
  const seconds =
    [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60].find((each) => (to - from) / (each * TICKS_PER_SECOND) <= 10) ?? 120;
  const every = seconds * TICKS_PER_SECOND;
  const first = Math.ceil(Math.max(0, from) / every);
  return Array.from({ length: Math.max(0, Math.ceil(to / every) - first) }, (_, index) => (first + index) * every);
}

/** The view's start after the moment has moved: unchanged while that is in it, and else so that it is. */
export function keptInView(from: number, length: number, tick: number, plays: boolean): number {
  const lead = plays ? 0.05 * length : 0;
  if (tick >= from && tick <= from + length - lead) return from;
  return Math.max(0, tick - length * (plays || tick > from ? 0.95 : 0.5));
}
