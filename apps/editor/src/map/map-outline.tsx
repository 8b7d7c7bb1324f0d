import type { DocumentKey } from "@rehearse/bt-core";
import { Fragment, type MouseEvent, type ReactNode, useState } from "react";
import { startsWith } from "../fields/model/slot.ts";
import { useForm } from "../fields/use-form.ts";
import { selectNodes, useView } from "../state/view-store.ts";
import { FilterBox } from "../ui/filter-box.tsx";
import { ToneIcon } from "../ui/icons.tsx";
import { bringIntoView } from "./map-actions.ts";
import { focusMap, useMap, useScene } from "./map-store.ts";
import { shortNumber } from "./model/geometry.ts";
import { recordPathOf, type Thing } from "./model/things.ts";

/** Of each kind. The filter reaches the rest. */
const MOST_ROWS = 200;

/** All that is on the open map, by kind, so that what is hidden or out of view can be selected. */
export function MapOutline({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  const scene = useScene(documentKey);
  const { problems } = useForm(documentKey);
  const selection = useView((view) => view.selection);
  const [text, setText] = useState("");
  const found = scene.things
    .filter(({ name }) => name.toLowerCase().includes(text.trim().toLowerCase()))
    .sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  const choose = (thing: Thing, { shiftKey, detail }: MouseEvent): void => {
    const others = selection.filter((id) => id !== thing.id);
    selectNodes(!shiftKey ? [thing.id] : others.length < selection.length ? others : [...others, thing.id]);
    bringIntoView(scene, [thing]);
    if (detail > 0) focusMap();
  };
  const row = (thing: Thing): ReactNode => {
    const problem = problems.find(({ path }) => startsWith(path, recordPathOf(thing)));
    return (
      <li key={thing.id}>
        <button
          type="button"
          className="list-row"
          aria-pressed={selection.includes(thing.id)}
          onClick={(event) => choose(thing, event)}
          onPointerEnter={() => useMap.setState({ hovered: thing.id })}
          onPointerLeave={() => useMap.setState({ hovered: undefined })}
        >
          <thing.icon className="soft" />
          <span className="clipped">{thing.name}</span>
          {problem && <ToneIcon tone={problem.severity} />}
          {thing.pose.z !== 0 && <small className="soft">{shortNumber(thing.pose.z)} m</small>}
        </button>
      </li>
    );
  };
  return (
    <section className="pane map-outline" aria-label="On the map">
      <header className="pane-header palette-header">
        <h2>Things</h2>
        <FilterBox of="things" value={text} onChange={setText} />
      </header>
      <div className="pane-body palette-list">
        {found.length === 0 && <p className="empty">{text ? "Nothing matches." : "What you draw is listed here."}</p>}
        {scene.kinds.map((kind) => {
          const things = found.filter((thing) => thing.kind === kind);
          return (
            things.length > 0 && (
              <Fragment key={kind.name}>
                <h3 className="palette-group">{kind.plural}</h3>
                <ul aria-label={kind.plural}>{things.slice(0, MOST_ROWS).map(row)}</ul>
                {things.length > MOST_ROWS && <p className="palette-group">and {things.length - MOST_ROWS} more</p>}
              </Fragment>
            )
          );
        })}
      </div>
    </section>
  );
}
