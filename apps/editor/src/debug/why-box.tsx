import { type DocumentKey, type NodeEvent, type Trace, textOf, type Why, whyOf } from "@rehearse/bt-core";
import { LocateFixed } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useDebug } from "../state/debug-store.ts";
import { useGame, useTrace } from "../state/game-store.ts";
import { useShownProject } from "../state/past-store.ts";
import { useView } from "../state/view-store.ts";
import { IconButton } from "../ui/buttons.tsx";
import {
  addBreakpoint,
  agentLabels,
  aimBreakpoints,
  eventsOf,
  isOn,
  type NodeAt,
  removeBreakpoints,
  watchedAlone,
} from "./breakpoints.ts";
import { showPlace } from "./places.ts";
import { Words } from "./words.tsx";

/** A trace comes on every frame, but this is rendered only when its words change. */
function Answer({ document, node }: NodeAt): ReactNode {
  const project = useShownProject();
  const trail = useView((view) => view.trail);
  const label = useGame(({ agent }) => agent?.label);
  const reloaded = useTrace(({ trace }) => trace?.reloaded);
  const wordsFor = useMemo(() => {
    const calls = trail.map((site) => site.node);
    // React asks several times for each trace.
    const known = new WeakMap<Trace, string>();
    return (trace: Trace): string => {
      const words = known.get(trace) ?? JSON.stringify(whyOf(project, trace, { document, node, calls }));
      known.set(trace, words);
      return words;
    };
  }, [project, document, node, trail]);
  const why: Why | null = JSON.parse(useTrace(({ trace }) => (trace ? wordsFor(trace) : "null")));
  const { sentence, notes, about } = why ?? { sentence: [`Not reached: ${label} runs no graph`], notes: [] };
  return (
    <div className="why-answer">
      <div role="status" aria-label="Why" aria-live="off">
        <p className="why-sentence">
          <Words of={sentence} />
        </p>
        {[...new Map(notes.map((note) => [textOf(note), note]))].map(([text, note]) => (
          <p key={text} className="soft">
            <Words of={note} />
          </p>
        ))}
        {reloaded && <p className="soft">No tick has run since the edit. Step or play to see what it does now.</p>}
      </div>
      {about && <IconButton icon={LocateFixed} label="Go to the cause" onClick={() => showPlace(about)} />}
    </div>
  );
}

function BreakRow(at: NodeAt): ReactNode {
  const project = useShownProject();
  const watched = useGame((game) => game.agent);
  const own = useDebug((state) => state.breakpoints).filter(
    (each) => isOn(each, at) && (!watched || (each.agent ?? watched.entity) === watched.entity),
  );
  const [wantsAll, setWantsAll] = useState(false);
  const agent = own.length > 0 ? own[0]?.agent : wantsAll ? undefined : watched?.entity;
  const toggle = (on: NodeEvent): void => {
    watchedAlone();
    if (own.some((each) => each.on === on)) removeBreakpoints((each) => own.includes(each) && each.on === on);
    else addBreakpoint({ ...at, on }, agent);
  };
  const aim = (value: string): void => {
    setWantsAll(value === "all");
    aimBreakpoints((each) => own.includes(each), value === "all" ? undefined : watchedAlone());
  };
  return (
    <fieldset className="break-row" aria-label="Break on">
      <span className="soft">Break on</span>
      {eventsOf(project, at).map(([on, word]) => (
        <button
          key={on}
          type="button"
          className="break-chip"
          aria-pressed={own.some((each) => each.on === on)}
          onClick={() => toggle(on)}
        >
          {word}
        </button>
      ))}
      <select
        className="input"
        aria-label="Break for"
        value={agent ?? "all"}
        onChange={({ target }) => aim(target.value)}
      >
        {agent !== undefined && agent !== watched?.entity && (
          <option value={agent}>{agentLabels.get(agent)} alone</option>
        )}
        {watched && <option value={watched.entity}>{watched.label} alone</option>}
        <option value="all">Any agent</option>
      </select>
    </fieldset>
  );
}

/** Under the inspector, while an agent is watched: why the selected node does what it does, and its breakpoints. */
export function WhyBox({ document, node }: { readonly document: DocumentKey; readonly node: string }): ReactNode {
  const isWatching = useGame(({ agent }) => agent !== undefined);
  const breaks = useDebug(({ breakpoints }) => breakpoints.some((each) => isOn(each, { document, node })));
  if (!isWatching && !breaks) return null;
  return (
    <footer className="why-box">
      {isWatching && <Answer document={document} node={node} />}
      <BreakRow document={document} node={node} />
    </footer>
  );
}
