import "./shell.css";
import { Tooltip } from "radix-ui";
import type { ReactNode } from "react";
import { Group, type Layout, Panel, type PanelProps, Separator, usePanelRef } from "react-resizable-panels";
import { NodePalette } from "../canvas/node-palette.tsx";
import { useCommands } from "../commands/commands.ts";
import { DocumentList } from "../explorer/document-list.tsx";
import { GamePanel } from "../game-panel/game-panel.tsx";
import { helpCommands } from "../help/help-commands.ts";
import { useHelp } from "../help/help-store.ts";
import { closeShortcuts, ShortcutSheet } from "../help/shortcut-sheet.tsx";
import { endTour, Tour } from "../help/tour.tsx";
import { Welcome } from "../help/welcome.tsx";
import { AssetDrop } from "../importing/asset-drop.tsx";
import { Inspector } from "../inspector/inspector.tsx";
import { MapOutline } from "../map/map-outline.tsx";
import { useMapIsOpen } from "../map/map-store.ts";
import { BottomPanel } from "../problems/bottom-panel.tsx";
import { CommandPalette, closePalette } from "../search/command-palette.tsx";
import { readStored, writeStored } from "../state/browser-storage.ts";
import { useView } from "../state/view-store.ts";
import { cancelDialog, DialogHost } from "../ui/dialogs.tsx";
import { DocumentPane } from "./document-pane.tsx";
import { editorCommands } from "./editor-commands.ts";
import { PanelBoundary } from "./panel-boundary.tsx";
import { TopBar } from "./top-bar.tsx";

/** Resizable panels that remember their sizes. */
function Split({ id, vertical, children }: { id: string; vertical?: boolean; children: ReactNode }): ReactNode {
  return (
    <Group
      id={id}
      orientation={vertical ? "vertical" : "horizontal"}
      defaultLayout={readStored<Layout>(`split:${id}`)}
      onLayoutChanged={(layout, { isUserInteraction }) => isUserInteraction && writeStored(`split:${id}`, layout)}
    >
      {children}
    </Group>
  );
}

function Pane({ children, ...props }: PanelProps): ReactNode {
  return (
    <Panel minSize={100} {...props}>
      <PanelBoundary>{children}</PanelBoundary>
    </Panel>
  );
}

function Divider(): ReactNode {
  return <Separator className="divider" aria-label="Resize panels" />;
}

/** Below the documents: the things of a map, or else the nodes that a graph can take. */
function Palette(): ReactNode {
  const open = useView((view) => view.open);
  return useMapIsOpen() && open ? <MapOutline key={open} documentKey={open} /> : <NodePalette />;
}

/** Below the game. */
function Aside(): ReactNode {
  return useHelp((help) => help.welcomes) ? <Welcome /> : <Inspector />;
}

const COMMANDS = [...Object.values(editorCommands), ...Object.values(helpCommands)];

const ROOMY_PIXELS = 210;

export function App(): ReactNode {
  useCommands(COMMANDS);
  const bottom = usePanelRef();
  const makeRoom = (): void => {
    if (bottom.current && bottom.current.getSize().inPixels < ROOMY_PIXELS) bottom.current.resize(ROOMY_PIXELS);
  };
  return (
    <Tooltip.Provider delayDuration={450}>
      <div className="pane">
        <PanelBoundary>
          <TopBar />
        </PanelBoundary>
        <Split id="columns">
          <Pane id="left" defaultSize={216} minSize={160} collapsible groupResizeBehavior="preserve-pixel-size">
            <Split id="left-rows" vertical>
              <Pane id="documents" defaultSize="54%">
                <DocumentList />
              </Pane>
              <Divider />
              <Pane id="palette">
                <Palette />
              </Pane>
            </Split>
          </Pane>
          <Divider />
          <Pane id="middle" minSize={320}>
            <Split id="middle-rows" vertical>
              <Pane id="document">
                <DocumentPane />
              </Pane>
              <Divider />
              <Pane
                id="bottom"
                panelRef={bottom}
                defaultSize={108}
                minSize={32}
                groupResizeBehavior="preserve-pixel-size"
              >
                <BottomPanel onNeedRoom={makeRoom} />
              </Pane>
            </Split>
          </Pane>
          <Divider />
          <Pane id="right" defaultSize="34%" minSize={340}>
            <Split id="right-rows" vertical>
              <Pane id="game" defaultSize="51%" minSize={160}>
                <GamePanel />
              </Pane>
              <Divider />
              <Pane id="inspector">
                <Aside />
              </Pane>
            </Split>
          </Pane>
        </Split>
      </div>
      <PanelBoundary close={closePalette}>
        <CommandPalette />
      </PanelBoundary>
      <PanelBoundary close={closeShortcuts}>
        <ShortcutSheet />
      </PanelBoundary>
      <PanelBoundary close={endTour}>
        <Tour />
      </PanelBoundary>
      <PanelBoundary close={cancelDialog}>
        <DialogHost />
      </PanelBoundary>
      <AssetDrop />
    </Tooltip.Provider>
  );
}
