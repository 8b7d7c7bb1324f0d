import {
  type Bar,
  clamp,
  placeKey,
  type Span,
  type Timeline,
  type TimelineMark,
  timeAt,
  toTicks,
} from "@rehearse/bt-core";
import { isLinked, NEEDS_OUR_WORLD } from "../state/linked-store.ts";
import "./timeline.css";
import { Check, HeartCrack, Mail, Pencil, RefreshCw, X, ZoomIn, ZoomOut } from "lucide-react";
import { type CSSProperties, type MouseEvent, type ReactNode, useRef, useState, type WheelEvent } from "react";
import { standsStill } from "../game/game-commands.ts";
import { useGame } from "../state/game-store.ts";
import { IconButton } from "../ui/buttons.tsx";
import { seek } from "./debug-commands.ts";
import { showPlace } from "./places.ts";
import { clustered, keptInView, LANES, rowsOf, rulerOf, spanOf } from "./timeline-layout.ts";
import { useTimeline } from "./wishes.ts";

const MARK_ICONS = { event: Mail, damage: HeartCrack, reload: RefreshCw, poke: Pencil, success: Check, failure: X };
const ENDS = { running: "still running", success: "succeeded", failure: "failed", halted: "halted" };
const [SHORTEST, USUAL, LONGEST] = [1, 10, 640].map(toTicks) as [number, number, number];

function placed(view: Span, { from, to }: Span): CSSProperties {
  const share = (tick: number): number => (100 * (clamp(tick, view.from, view.to) - view.from)) / (view.to - view.from);
  return { left: `${share(from)}%`, width: to > from ? `${share(to) - share(from)}%` : undefined };
}

function barInWords(bar: Bar): string {
  const { from, to } = bar;
  const end = `${bar.lane === "state" && bar.end === "halted" ? "left" : ENDS[bar.end]}${bar.reason ? `: ${bar.reason}` : ""}`;
  return `${bar.label}, ${bar.continued ? "before" : "from"} ${timeAt(from)} to ${timeAt(to)}, ${end}`;
}

interface LanesProps {
  readonly timeline: Timeline;
  readonly view: Span;
  tickAt(event: MouseEvent): number;
}

/** Something without a length. `about` is its node. */
interface Instant {
  readonly kind: keyof typeof MARK_ICONS;
  readonly tick: number;
  readonly text: string;
  readonly about?: Bar;
}

function instantOf(bar: Bar): Instant {
  const text = `${bar.label} ${ENDS[bar.end]}${bar.reason ? `: ${bar.reason}` : ""}`;
  return { kind: bar.end === "success" ? "success" : "failure", tick: spanOf(bar).from, text, about: bar };
}

function Instants({ title, all, view }: { title: string; all: readonly Instant[]; view: Span }): ReactNode {
  const shown = clustered(all, view);
  if (shown.length === 0) return null;
  return (
    <fieldset className="lane" aria-label={title}>
      <span className="lane-title soft">{title}</span>
      <div className="lane-row">
        {shown.map(({ kind, tick, text, about }) => {
          const Icon = MARK_ICONS[kind];
          const words = `${text}, at ${timeAt(about?.from ?? tick)}`;
          const jump = (): void => {
            seek(tick);
            if (about) showPlace(about);
          };
          return (
            <button
              key={`${kind} ${tick}`}
              type="button"
              className="timeline-mark"
              data-kind={kind}
              aria-label={words}
              title={words}
              style={placed(view, { from: tick, to: tick })}
              onClick={jump}
            >
              <Icon />
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

function Lanes({ timeline: { bars, marks }, view, tickAt }: LanesProps): ReactNode {
  const isEdit = ({ kind }: TimelineMark): boolean => kind === "reload" || kind === "poke";
  const jump = (event: MouseEvent, bar: Bar): void => {
    const { from, to } = spanOf(bar);
    // A click that the keyboard made has no place.
    seek(event.detail === 0 ? from : clamp(tickAt(event), from, to));
    showPlace(bar);
  };
  return (
    <>
      <Instants title="Events" all={marks.filter((mark) => !isEdit(mark))} view={view} />
      <Instants title="Edits" all={marks.filter(isEdit)} view={view} />
      {LANES.map(([lane, title]) => {
        const rows = rowsOf(
          bars.filter((bar) => bar.lane === lane),
          view,
        );
        return (
          rows.length > 0 && (
            <fieldset key={lane} className="lane" aria-label={title}>
              <span className="lane-title soft">{title}</span>
              {[...rows.entries()].map(([index, row]) => (
                <div key={index} className="lane-row">
                  {row.map((bar) => (
                    <button
                      key={`${placeKey(bar)} ${bar.from} ${bar.to > bar.from}`}
                      type="button"
                      className="timeline-bar"
                      data-lane={lane}
                      data-end={bar.end}
                      aria-label={barInWords(bar)}
                      title={barInWords(bar)}
                      style={placed(view, spanOf(bar))}
                      onClick={(event) => jump(event, bar)}
                    >
                      {bar.to > bar.from && <span className="clipped">{bar.label}</span>}
                    </button>
                  ))}
                </div>
              ))}
            </fieldset>
          )
        );
      })}
      <Instants title="Changes" all={bars.filter(({ lane }) => lane === "check").map(instantOf)} view={view} />
    </>
  );
}

/** What the watched agent did, and when. The wheel zooms with Alt, and scrolls through time with Shift. */
export function TimelinePanel(): ReactNode {
  const state = useGame((game) => game.state);
  const agent = useGame((game) => game.agent);
  const plays = !useGame(standsStill);
  const tick = state?.tick ?? 0;
  const track = useRef<HTMLDivElement>(null);
  const [frame, setFrame] = useState({ from: 0, length: USUAL, tick: -1 });
  if (frame.tick !== tick) setFrame({ ...frame, tick, from: keptInView(frame.from, frame.length, tick, plays) });
  const view = { from: frame.from, to: frame.from + frame.length };
  const timeline = useTimeline("timelineSpan", view.from, view.to);
  const recording = state?.recording;
  if (!recording)
    return <p className="empty empty-line">{isLinked() ? NEEDS_OUR_WORLD : "No game is being recorded."}</p>;
  const tickAt = ({ clientX }: MouseEvent): number => {
    const { left, width } = (track.current as HTMLElement).getBoundingClientRect();
    return Math.round(view.from + ((clientX - left) / width) * frame.length);
  };
  const zoom = (factor: number, about = tick): void => {
    const length = clamp(frame.length * factor, SHORTEST, LONGEST);
    setFrame({ ...frame, length, from: Math.max(0, about - ((about - frame.from) * length) / frame.length) });
  };
  const onWheel = (event: WheelEvent): void => {
    const across = event.shiftKey ? event.deltaX || event.deltaY : event.deltaX;
    if (event.altKey) zoom(1.002 ** event.deltaY, tickAt(event));
    else if (across)
      setFrame({ ...frame, from: clamp(frame.from + (across * frame.length) / 800, 0, recording.until) });
  };
  const scrub = (event: MouseEvent): void => {
    if (event.buttons === 1 && !(event.target as Element).closest("button, .lane-title")) seek(tickAt(event));
  };
  return (
    <section
      className="timeline"
      aria-label={agent ? `Timeline of ${agent.label}` : "Timeline"}
      onWheel={onWheel}
      onPointerDown={scrub}
      onPointerMove={scrub}
    >
      <div className="lane timeline-ruler">
        <span className="lane-title">
          <IconButton icon={ZoomOut} label="Show more time" onClick={() => zoom(2)} />
          <IconButton icon={ZoomIn} label="Show less time" onClick={() => zoom(0.5)} />
        </span>
        <div ref={track} className="lane-row">
          {rulerOf(view).map((at) => (
            <span key={at} className="soft" style={placed(view, { from: at, to: at })}>
              {timeAt(at).replace(".0", "")}
            </span>
          ))}
        </div>
      </div>
      {timeline && agent && <Lanes timeline={timeline} view={view} tickAt={tickAt} />}
      {!agent && <p className="soft timeline-hint">Click an agent in the game to see what it did, and when.</p>}
      <div className="timeline-over">
        {recording.from > view.from && (
          <span className="timeline-absent soft" style={placed(view, { from: view.from, to: recording.from })}>
            No longer kept
          </span>
        )}
        {recording.until > recording.to && (
          <span className="timeline-absent soft" style={placed(view, { from: recording.to, to: recording.until })}>
            Recorded input
          </span>
        )}
        {tick >= view.from && tick <= view.to && (
          <span className="timeline-now" style={placed(view, { from: tick, to: tick })} />
        )}
      </div>
    </section>
  );
}
