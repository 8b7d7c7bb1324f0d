import { FilterBox } from "../ui/filter-box.tsx";
import "./node-palette.css";
import { splitKey } from "@rehearse/bt-core";
import { Fragment, memo, type ReactNode, useMemo, useState } from "react";
import { gamesIn } from "../documents/games.ts";
import { useProject } from "../state/project-store.ts";
import { useView } from "../state/view-store.ts";
import { Hint } from "../ui/buttons.tsx";
import { FamilyIcon } from "../ui/icons.tsx";
import { add, placementBySelection } from "./canvas-actions.ts";
import { graphOf, openGraph, useCanvas } from "./canvas-store.ts";
import { rulesOf } from "./edits/edit-rules.ts";
import { type Choice, misfitNamed, rankChoices } from "./model/choices.ts";

function addBySelection(choice: Choice | undefined): void {
  const graph = openGraph();
  if (graph && choice) add(choice, placementBySelection(graph));
}

function Entry({ choice }: { readonly choice: Choice }): ReactNode {
  return (
    <li>
      <Hint text={choice.help} side="right">
        <button
          type="button"
          className="list-row palette-entry"
          draggable
          onClick={() => addBySelection(choice)}
          onDragStart={({ dataTransfer }) => {
            dataTransfer.setData("application/x-rehearse-node", choice.id);
            dataTransfer.effectAllowed = "copy";
            useCanvas.setState({ carried: choice });
          }}
          onDragEnd={() => useCanvas.setState({ carried: undefined, targetNode: undefined, targetWire: undefined })}
        >
          <FamilyIcon family={choice.type.family} type={choice.type.type} />
          <span className="clipped">{choice.title}</span>
        </button>
      </Hint>
    </li>
  );
}

/** The project changes on every step of a slider, and the list hardly ever. */
const Groups = memo(
  ({ choices }: { readonly choices: readonly Choice[] }): ReactNode =>
    [...new Set(choices.map(({ group }) => group))].map((group) => (
      <Fragment key={group}>
        <h3 className="palette-group">{group}</h3>
        <ul aria-label={group}>
          {choices.map((choice) => choice.group === group && <Entry key={choice.id} choice={choice} />)}
        </ul>
      </Fragment>
    )),
  (before, after) => isSameList(before.choices, after.choices),
);

function isSameList(a: readonly Choice[], b: readonly Choice[]): boolean {
  const same = ({ id, title, help, type }: Choice, other: Choice | undefined): boolean =>
    id === other?.id && title === other.title && help === other.help && type === other.type;
  return a.length === b.length && a.every((choice, index) => same(choice, b[index]));
}

/** All that can be added to the open graph, by a click or a drag. */
export function NodePalette(): ReactNode {
  const project = useProject((state) => state.project);
  const open = useView((view) => view.open);
  const [text, setText] = useState("");
  const graph = graphOf(open);
  const choices = useMemo(() => graph && rulesOf(graph).choices(graph), [graph]);
  const { apart } = gamesIn({ project, paths: useProject((state) => state.paths) });
  // Another game's graphs are listed only for one who looks for them.
  const matching = choices && rankChoices(choices, text).filter(({ callee }) => text !== "" || !apart(callee, open));
  return (
    <section className="pane" aria-label="Palette">
      <header className="pane-header palette-header">
        <h2>Nodes</h2>
        {matching && (
          <FilterBox
            of="nodes"
            value={text}
            onChange={setText}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || text === "") return;
              event.preventDefault();
              addBySelection(matching[0]);
            }}
          />
        )}
      </header>
      <div key={graph?.document.kind} className="pane-body palette-list">
        {!matching && <p className="empty">Open a graph to add nodes to it.</p>}
        {matching?.length === 0 && (
          <p className="empty">{misfitNamed(project, splitKey(open ?? "").kind, text) ?? "No node matches."}</p>
        )}
        {matching && <Groups choices={matching} />}
      </div>
    </section>
  );
}
