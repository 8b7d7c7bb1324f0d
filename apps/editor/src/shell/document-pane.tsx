import { type DocumentKey, splitKey, type Trace } from "@rehearse/bt-core";
import { ChevronRight, Ellipsis, Eye, X } from "lucide-react";
import { Fragment, type ReactNode, useMemo } from "react";
import { useCommands } from "../commands/commands.ts";
import { CueEditor } from "../cues/cue-editor.tsx";
import { DebugToggles, PastNotice } from "../debug/time-controls.tsx";
import { createDocument } from "../documents/document-actions.ts";
import { DocumentIcon } from "../documents/document-icon.tsx";
import { creationItems, documentItems } from "../explorer/document-commands.ts";
import { MeshView } from "../explorer/mesh-view.tsx";
import { DocumentForm } from "../forms/document-form.tsx";
import { gameCommands } from "../game/game-commands.ts";
import { MapEditor } from "../map/map-editor.tsx";
import { useMapIsOpen, useTimelineIsOpen } from "../map/map-store.ts";
import { hasMap } from "../map/model/scene.ts";
import { ViewSwitch } from "../map/view-switch.tsx";
import { SaveNotices } from "../saving/save-notices.tsx";
import { ScheduleEditor } from "../schedule/schedule-editor.tsx";
import { ChangesPanel, ChangesToggle } from "../sharing/changes.tsx";
import { useGame, useTrace } from "../state/game-store.ts";
import { useShownProject } from "../state/past-store.ts";
import { openDocument, useView } from "../state/view-store.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { DropMenu } from "../ui/menus.tsx";
import { FormationEditor } from "./formation-editor.tsx";
import { GraphEditor } from "./graph-editor.tsx";
import { PanelBoundary } from "./panel-boundary.tsx";

/** The kinds that are more than a graph or a form. */
const EDITORS = new Map([
  ["cue", CueEditor],
  ["formation", FormationEditor],
  ["mesh", MeshView],
]);

/** A steering graph or a formation stays open while its agent does something else, and would seem to be broken. */
function isTunedIdly({ nodes, visits }: Trace, open: DocumentKey): boolean {
  return (
    ["steering", "formation"].includes(splitKey(open).kind) &&
    !nodes.some(({ document, status }) => document === open && status === "running") &&
    !visits.some(({ document }) => document === open)
  );
}

/** Whose status the graph shows, or how to get one. */
function Watching({ open, isGraph }: { readonly open: DocumentKey; readonly isGraph: boolean }): ReactNode {
  const agent = useGame((game) => game.agent);
  const isElsewhere = useTrace(({ trace }) => trace !== undefined && isTunedIdly(trace, open));
  const running = useGame(({ state }) => Boolean(state?.scenario));
  if (!agent) return isGraph && running && <span className="soft clipped">Click an agent in the game to watch it</span>;
  return (
    <span className="watching">
      <button
        type="button"
        title="Open its graph"
        onClick={() => openDocument(agent.graph ?? agent.actor ?? undefined)}
      >
        <Eye />
        <span className="clipped">
          Watching {agent.label}
          {isElsewhere && ", not in this graph"}
        </span>
      </button>
      <IconButton icon={X} label={gameCommands.unwatch.title} onClick={gameCommands.unwatch.run} />
    </span>
  );
}

function Header({ open, isGraph }: { readonly open: DocumentKey; readonly isGraph: boolean }): ReactNode {
  const trail = useView((view) => view.trail);
  const { id } = splitKey(open);
  return (
    <header className="pane-header document-header">
      <DocumentIcon of={open} />
      {trail.map(({ document, node }, depth) => (
        <Fragment key={`${document} ${node}`}>
          <button
            type="button"
            className="crumb clipped"
            onClick={() => openDocument(document, { node, trail: trail.slice(0, depth) })}
          >
            {splitKey(document).id}
          </button>
          <ChevronRight className="soft" />
        </Fragment>
      ))}
      <h2 className="clipped">{id}</h2>
      <DropMenu items={documentItems(open)}>
        <IconButton icon={Ellipsis} label="Document actions" />
      </DropMenu>
      {hasMap(open) && <ViewSwitch isScenario={splitKey(open).kind === "scenario"} />}
      <span className="toolbar-gap" />
      <Watching open={open} isGraph={isGraph} />
      <span className="debug-toggles">
        {isGraph && <DebugToggles />}
        <ChangesToggle />
      </span>
    </header>
  );
}

/** The open document, in the editor of its kind. */
export function DocumentPane(): ReactNode {
  const wanted = useView((view) => view.open);
  const project = useShownProject();
  const open = wanted !== undefined && project.documents.has(wanted) ? wanted : undefined;
  const isGraph = open !== undefined && project.isGraph(open);
  const commands = useMemo(
    () => [...(open ? documentItems(open) : []), ...creationItems()].map((item) => ({ ...item, group: "Document" })),
    [open],
  );
  useCommands(commands);
  const isMap = useMapIsOpen();
  const isSchedule = useTimelineIsOpen();
  const Editor =
    (isSchedule ? ScheduleEditor : EDITORS.get(splitKey(open ?? "").kind)) ??
    (isMap ? MapEditor : isGraph ? GraphEditor : DocumentForm);
  return (
    <main className="pane">
      {open && <Header open={open} isGraph={isGraph} />}
      <SaveNotices />
      {open && <ChangesPanel documentKey={open} />}
      <div className="document-body">
        {open ? (
          <PanelBoundary key={open}>
            <Editor documentKey={open} />
          </PanelBoundary>
        ) : (
          <div className="empty">
            Open a document from the list, or click an agent in the game.
            <Button primary onClick={() => createDocument("tree")}>
              Create a tree
            </Button>
          </div>
        )}
      </div>
      {/* Below the document, so that nothing moves as scrubbing brings it and takes it away. */}
      {open && <PastNotice documentKey={open} />}
    </main>
  );
}
