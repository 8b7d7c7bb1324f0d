import type { Project, Visit } from "@rehearse/bt-core";
import { ArrowDown, ArrowUp, Check, LogIn, Minus, Play, Square, X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { create } from "zustand";
import { standsStill } from "../game/game-commands.ts";
import { useGame, useTrace } from "../state/game-store.ts";
import { useShownProject } from "../state/past-store.ts";
import { IconButton } from "../ui/buttons.tsx";
import { showPlace } from "./places.ts";
import { Words } from "./words.tsx";

const ICONS = { running: Play, success: Check, failure: X, halted: Square, entered: LogIn, declined: Minus };
const MOST_INDENTS = 8;

/** Kept outside the panel, which is made anew when a visit lies in another graph. */
const useCursor = create<{ readonly moment: string; readonly index: number; readonly hasFocus: boolean }>(() => ({
  moment: "",
  index: -1,
  hasFocus: false,
}));

function labelOf(project: Project, { document, node }: Visit): string {
  const source = project.shapeOf(document).nodes.get(node);
  return source ? project.labelOf(source) : "A deleted node";
}

function Visits(): ReactNode {
  const project = useShownProject();
  const trace = useTrace((state) => state.trace);
  const cursor = useCursor();
  const current = useRef<HTMLButtonElement>(null);
  const { visits = [], tick = 0, agent } = trace ?? {};
  const moment = `${agent} ${tick}`;
  const index = cursor.moment === moment ? cursor.index : -1;
  useEffect(() => {
    current.current?.scrollIntoView({ block: "nearest" });
    if (cursor.hasFocus) current.current?.focus();
  }, [cursor]);
  const go = (to: number, hasFocus = false): void => {
    const visit = visits[to];
    if (!visit) return;
    useCursor.setState({ moment, index: to, hasFocus });
    showPlace(visit);
  };
  if (visits.length === 0) return <p className="empty">The latest tick visited no node of this agent.</p>;
  return (
    <div className="pane">
      <header className="pane-header visits-header">
        <span className="soft">
          {index < 0 ? visits.length : `${index + 1} of ${visits.length}`} visits in the tick that led here
        </span>
        <IconButton icon={ArrowUp} label="Previous visit" disabled={index <= 0} onClick={() => go(index - 1)} />
        <IconButton
          icon={ArrowDown}
          label="Next visit"
          disabled={index === visits.length - 1}
          onClick={() => go(index + 1)}
        />
      </header>
      <ol className="pane-body visits" aria-label="Visits in order">
        {[...visits.entries()].map(([at, visit]) => {
          const Icon = ICONS[visit.status];
          return (
            <li key={at}>
              <button
                type="button"
                ref={at === index ? current : undefined}
                className="visit"
                data-result={visit.status}
                aria-current={at === index || undefined}
                style={{ paddingLeft: 10 + 10 * Math.min(visit.depth, MOST_INDENTS) }}
                onClick={() => go(at, true)}
                onKeyDown={(event) => {
                  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
                  if (by === undefined) return;
                  event.preventDefault();
                  go(at + by, true);
                }}
              >
                <Icon />
                <strong className="clipped">{labelOf(project, visit)}</strong>
                <span className="soft clipped">
                  <Words of={visit.why} />
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** The order in which one tick visited the watched agent's nodes. */
export function VisitsPanel(): ReactNode {
  const isWatching = useGame(({ agent }) => agent !== undefined);
  const isStill = useGame(standsStill);
  if (!isWatching) return <p className="empty">Click an agent in the game to see the order of its visits.</p>;
  return isStill ? <Visits /> : <p className="empty">Pause the game to step through the visits of a tick.</p>;
}
