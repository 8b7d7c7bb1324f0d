import { type DocumentKey, isList, type JsonPath, TICKS_PER_SECOND, timeAt, toTicks } from "@rehearse/bt-core";
import { momentsOf, readScenario, type Scenario } from "@rehearse/gameplay";
import { Check, Plus, ZoomIn, ZoomOut } from "lucide-react";
import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from "react";
import { rulerOf } from "../debug/timeline-layout.ts";
import { documentSlot, type Form, problemsWithin, shown, slotAt, write } from "../fields/model/slot.ts";
import { useForm } from "../fields/use-form.ts";
import { useGame } from "../state/game-store.ts";
import { selectNodes, useView } from "../state/view-store.ts";
import { isTest, TestBar } from "../testing/test-bar.tsx";
import { useTests } from "../testing/test-runner.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { type Entry, entriesOf, type Grip, LISTS } from "./entries.ts";
import { RecordButton } from "./record-button.tsx";
import "./schedule.css";

/** What has no time of its own, by field. */
const RULES = { win: "Win", loss: "Loss", hud: "HUD", next: "Next level", carry: "Carry on" };
const LONGEST_FIRST_VIEW = 120;

const idOfPath = (path: JsonPath): string => path.join("/");

function shift(form: Form, grips: readonly Grip[], by: number, gesture?: unknown): void {
  const least = -Math.min(...grips.map(({ seconds }) => seconds));
  for (const { path, seconds } of grips) {
    const [slot, moved] = [slotAt(documentSlot(form), path), Number((seconds + Math.max(by, least)).toFixed(3))];
    if (moved !== (shown(slot) ?? seconds)) write(slot, moved, gesture);
  }
}

function EntryBar({
  form,
  entry,
  span,
}: {
  readonly form: Form;
  readonly entry: Entry;
  readonly span: number;
}): ReactNode {
  const { path, label, from, to = from, isOpen, start, end } = entry;
  const isSelected = useView(({ selection }) => selection.includes(idOfPath(path)));
  const hasFailed = useTests(({ verdicts }) => {
    const { project, at } = verdicts.get(form.key) ?? {};
    return (
      project === form.project &&
      `scenario:${at?.scenario}` === form.key &&
      idOfPath(path) === `expectations/${at?.expectation}`
    );
  });
  const drag = useRef<{ readonly x: number; readonly perPixel: number; readonly grips: readonly Grip[] }>(undefined);
  const snap = span > 60 ? 1 : span > 15 ? 0.5 : 0.1;
  const share = (seconds: number): number => (100 * Math.min(seconds, span)) / span;
  const slot = slotAt(documentSlot(form), path);
  const onPointerDown = ({ currentTarget, target, clientX, pointerId, button }: PointerEvent<HTMLElement>): void => {
    if (button !== 0) return;
    const grips = end && (target as Element).matches(".entry-end") ? [end] : start;
    drag.current = { x: clientX, perPixel: span / (currentTarget.parentElement?.clientWidth ?? 1), grips };
    currentTarget.setPointerCapture(pointerId);
    selectNodes([idOfPath(path)]);
  };
  const onPointerMove = ({ clientX }: PointerEvent): void => {
    const held = drag.current;
    if (held && Math.abs(clientX - held.x) > 3)
      shift(form, held.grips, Math.round(((clientX - held.x) * held.perPixel) / snap) * snap, held);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -snap, ArrowRight: snap }[event.key];
    if (by !== undefined) shift(form, event.shiftKey && end ? [end] : start, by, {});
    else if (event.key === "Delete" || event.key === "Backspace") write(slot, undefined);
    else return;
    event.preventDefault();
  };
  const left = Math.min(share(from), 97);
  return (
    <div className="schedule-row">
      <button
        type="button"
        className="entry"
        data-open={isOpen || undefined}
        data-faulty={hasFailed || problemsWithin(slot).length > 0 || undefined}
        data-flipped={left > 55 || undefined}
        aria-pressed={isSelected}
        title={`${label}\nFrom ${timeAt(toTicks(from))}. Drag it, or use the arrow keys.`}
        style={{ left: `${left}%`, width: `${share(to) - share(from)}%` }}
        onClick={() => selectNodes([idOfPath(path)])}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onLostPointerCapture={() => {
          drag.current = undefined;
        }}
        onKeyDown={onKeyDown}
      >
        <span className="entry-label" style={{ "--room": left > 55 ? left : 100 - left } as CSSProperties}>
          {hasFailed ? `Failed: ${label}` : label}
        </span>
        {end && to > from && to <= span && <span className="entry-end" />}
      </button>
    </div>
  );
}

function Playhead({ scenario, span }: { readonly scenario: string; readonly span: number }): ReactNode {
  const seconds = useGame(({ state }) => (state?.scenario === scenario ? state.tick / TICKS_PER_SECOND : undefined));
  return (
    seconds !== undefined &&
    seconds <= span && <span className="timeline-now" style={{ left: `${(100 * seconds) / span}%` }} />
  );
}

function RecordedRow({ scenario, span }: { readonly scenario: Scenario; readonly span: number }): ReactNode {
  const ticks = [...momentsOf(scenario.recorded).keys()];
  const last = ticks.reduce((a, b) => Math.max(a, b), -1);
  const isSelected = useView(({ selection }) => selection.includes("recorded"));
  if (last < 0) return null;
  return (
    <div className="schedule-row">
      <button
        type="button"
        className="entry"
        aria-pressed={isSelected}
        style={{ width: `${Math.min(100, (100 * last) / TICKS_PER_SECOND / span)}%` }}
        onClick={() => selectNodes(["recorded"])}
      >
        <span className="entry-label">Input up to {timeAt(last)}</span>
      </button>
    </div>
  );
}

/** Enough to show all that has a time, within reason. */
function fittingSpan(scenario: Scenario): number {
  const times = LISTS.flatMap(({ list }) => entriesOf(scenario, list)).map(({ from, to = from, isOpen }) =>
    isOpen && to >= scenario.duration ? from : to,
  );
  return Math.min(Math.max(30, ...times.map((time) => 1.2 * time)), LONGEST_FIRST_VIEW);
}

/** A scenario on a timeline. What is selected here is edited in the inspector. */
export function ScheduleEditor({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  const form = useForm(documentKey);
  const scenario = readScenario(form.project, documentKey);
  const selection = useView((view) => view.selection);
  const [span, setSpan] = useState(() => fittingSpan(scenario));
  const isSet = (field: string): boolean => Object.keys(form.project.inherited(documentKey)?.[field] ?? "").length > 0;
  const add = ({ list, blank, noun }: (typeof LISTS)[number]): void => {
    const slot = slotAt(documentSlot(form), [list]);
    const items = [shown(slot)].flatMap((value) => (isList(value) ? value : []));
    slot.update(() => [...items, blank], `add ${noun}`, undefined);
    selectNodes([idOfPath([list, items.length])]);
  };
  return (
    <section className="schedule" aria-label={`Schedule of ${scenario.id}`}>
      {isTest(form) && <TestBar form={form} />}
      <div className="schedule-rules">
        {Object.entries(RULES).map(([field, title]) => (
          <Button key={field} aria-pressed={selection.includes(field)} onClick={() => selectNodes([field])}>
            {isSet(field) && <Check className="tone-success" />}
            {title}
          </Button>
        ))}
        <span className="toolbar-gap" />
        <RecordButton documentKey={documentKey} />
      </div>
      <div className="timeline">
        <div className="lane timeline-ruler">
          <span className="lane-title">
            <IconButton icon={ZoomOut} label="Show more time" onClick={() => setSpan(Math.min(span * 2, 3840))} />
            <IconButton icon={ZoomIn} label="Show less time" onClick={() => setSpan(Math.max(span / 2, 2))} />
          </span>
          <div className="lane-row">
            {rulerOf({ from: 0, to: toTicks(span) }).map((tick) => (
              <span key={tick} className="soft" style={{ left: `${(100 * tick) / toTicks(span)}%` }}>
                {timeAt(tick).replace(".0", "")}
              </span>
            ))}
          </div>
        </div>
        {LISTS.map((each) => (
          <fieldset key={each.list} className="lane" aria-label={each.title}>
            <span className="lane-title">
              {each.title}
              <IconButton icon={Plus} label={`Add ${each.noun}`} onClick={() => add(each)} />
            </span>
            {entriesOf(scenario, each.list).map((entry) => (
              <EntryBar key={idOfPath(entry.path)} form={form} entry={entry} span={span} />
            ))}
          </fieldset>
        ))}
        <fieldset className="lane" aria-label="Recorded input">
          <span className="lane-title">Recorded input</span>
          <RecordedRow scenario={scenario} span={span} />
        </fieldset>
        <div className="timeline-over">
          <Playhead scenario={scenario.id} span={span} />
        </div>
      </div>
    </section>
  );
}
