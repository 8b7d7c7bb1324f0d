import {
  type Entity,
  NONE,
  type Poke,
  type Series,
  spell,
  type Trace,
  type TracedValue,
  toTicks,
  type Value,
} from "@rehearse/bt-core";
import { type ReactNode, useId, useState } from "react";
import { spellTraced } from "../fields/parts/live-value.tsx";
import { tellGame } from "../game/link.ts";
import { useGame, useTrace } from "../state/game-store.ts";
import { useShownProject } from "../state/past-store.ts";
import { Button } from "../ui/buttons.tsx";
import { parseValue, plotOf } from "./values.ts";
import { useAgents, useTimeline } from "./wishes.ts";

const PLOT_TICKS = toTicks(10);

function poke(change: Poke): void {
  tellGame({ type: "poke", poke: change });
}

interface EditorProps {
  readonly entry: TracedValue;
  readonly text: string;
  set(value: Value): void;
}

/** It shows the live value until it is typed in. Enter sets what was typed, and Escape gives up. */
function TypedValue({ entry: { name, type, value }, text, set }: EditorProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  const [fault, setFault] = useState<string>();
  const live = type === "text" ? String(value) : text;
  const finish = (): void => {
    setDraft(undefined);
    setFault(undefined);
  };
  return (
    <>
      <input
        className="input"
        aria-label={name}
        aria-invalid={fault !== undefined}
        spellCheck={false}
        value={draft ?? live}
        onFocus={({ target }) => {
          setDraft(live);
          target.select();
        }}
        onChange={({ target }) => setDraft(target.value)}
        onBlur={finish}
        onKeyDown={(event) => {
          const { key, currentTarget } = event;
          // Once the field has lost the focus, the canvas would take the key as its own.
          if (key === "Enter" || key === "Escape") event.preventDefault();
          const parsed = key === "Enter" ? parseValue(type, currentTarget.value) : undefined;
          if (parsed && "fault" in parsed) setFault(parsed.fault);
          else if (parsed || key === "Escape") currentTarget.blur();
          if (parsed && "value" in parsed) set(parsed.value);
        }}
      />
      {fault && (
        <span className="tone-error" role="alert">
          {fault}
        </span>
      )}
    </>
  );
}

function EntityValue({ entry: { name, value }, text, set }: EditorProps): ReactNode {
  const others = useAgents()?.filter(({ entity }) => entity !== value) ?? [];
  return (
    <select
      className="input"
      aria-label={name}
      value={String(value)}
      onChange={({ target }) => set(Number(target.value))}
    >
      <option value={String(value)}>{text}</option>
      {value !== NONE && <option value={NONE}>none</option>}
      {others.map(({ entity, label }) => (
        <option key={entity} value={entity}>
          {label}
        </option>
      ))}
    </select>
  );
}

function Sparkline({ entry, series, tick }: { entry: TracedValue; series: Series; tick: number }): ReactNode {
  const plot = plotOf(series, { from: tick - PLOT_TICKS, to: tick }, entry.value as number);
  if (!plot) return null;
  const words = `${entry.name} over the last 10 s: from ${spell(plot.least)} to ${spell(plot.most)}`;
  return (
    <svg className="sparkline" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={words}>
      <title>{words}</title>
      <path d={plot.path} />
    </svg>
  );
}

function Row({ entry, trace, series }: { entry: TracedValue; trace: Trace; series: Series | undefined }): ReactNode {
  const { name, type, value } = entry;
  const text = spellTraced(entry, trace);
  const [seen, setSeen] = useState({ text, changes: 0 });
  if (seen.text !== text) setSeen({ text, changes: seen.changes + 1 });
  const set = (next: Value): void => poke({ type: "write", entity: trace.agent, key: name, value: next });
  return (
    <li className="value-row">
      {seen.changes > 0 && <span key={seen.changes} className="value-flash" />}
      <span className="clipped" title={name}>
        {name}
      </span>
      <span className="value-editor">
        {type === "boolean" ? (
          <label>
            <input
              type="checkbox"
              aria-label={name}
              checked={value === true}
              onChange={({ target }) => set(target.checked)}
            />{" "}
            {text}
          </label>
        ) : type === "entity" ? (
          <EntityValue entry={entry} text={text} set={set} />
        ) : (
          <TypedValue entry={entry} text={text} set={set} />
        )}
      </span>
      {series && <Sparkline entry={entry} series={series} tick={trace.tick} />}
    </li>
  );
}

function EventForm({ agent, graph }: { readonly agent: Entity; readonly graph: string }): ReactNode {
  const project = useShownProject();
  const [event, setEvent] = useState("");
  const list = useId();
  const nodes = [...project.joinedBy(graph)].flatMap((key) => [...project.shapeOf(key).nodes.values()]);
  const known = new Set(nodes.map(({ params }) => params.event).filter((name) => typeof name === "string"));
  return (
    <form
      className="debug-form"
      onSubmit={(submit) => {
        submit.preventDefault();
        poke({ type: "send", entity: agent, event: event.trim() });
      }}
    >
      <input
        className="input"
        aria-label="Event"
        placeholder="An event's name"
        list={list}
        spellCheck={false}
        value={event}
        onChange={({ target }) => setEvent(target.value)}
      />
      <datalist id={list}>
        {[...known].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Button type="submit" disabled={event.trim() === ""}>
        Send
      </Button>
    </form>
  );
}

function Values({ trace }: { readonly trace: Trace }): ReactNode {
  const series = new Map(useTimeline("plotSpan", trace.tick - PLOT_TICKS, trace.tick)?.series);
  return (
    <>
      <ul aria-label="Live values">
        {trace.blackboard.map((entry) => (
          <Row key={entry.name} entry={entry} trace={trace} series={series.get(entry.name)} />
        ))}
      </ul>
      {trace.blackboard.length === 0 && <p className="soft debug-form">Its blackboard has no keys.</p>}
      <EventForm agent={trace.agent} graph={trace.graph} />
    </>
  );
}

/** The watched agent's blackboard at the moment in view. What is set or sent here goes into the run, not the documents. */
export function ValuesPanel(): ReactNode {
  const trace = useTrace((state) => state.trace);
  const label = useGame(({ agent }) => agent?.label);
  if (trace) return <Values key={trace.agent} trace={trace} />;
  return (
    <p className="empty">
      {label ? `${label} runs no graph.` : "Click an agent in the game to see and set its values."}
    </p>
  );
}
