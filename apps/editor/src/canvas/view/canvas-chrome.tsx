// What lies over the canvas: its buttons, its minimap, its menu and what it says when it is empty.
import { MiniMap, useReactFlow, useViewportStore } from "@xyflow/react";
import { ArrowDown, ArrowUp, CornerLeftUp, type LucideIcon, Maximize, Plus, WandSparkles } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo } from "react";
import type { Command } from "../../commands/commands.ts";
import { useView } from "../../state/view-store.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { RightClickMenu } from "../../ui/menus.tsx";
import { graphCommands } from "../canvas-commands.ts";
import { focusCanvas, useCanvas } from "../canvas-store.ts";
import { bottomOf, boundsOf, rightOf } from "../model/boxes.ts";
import { areaSeen } from "../model/camera.ts";
import type { Graph } from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";
import type { FlowNode } from "./flow-elements.ts";
import type { CameraCommands } from "./use-camera.ts";

function CommandButton({ command, icon }: { readonly command: Command; readonly icon: LucideIcon }): ReactNode {
  const onClick = (): void => {
    focusCanvas();
    command.run();
  };
  const { title, keys, enabled } = command;
  return <IconButton icon={icon} label={title} keys={keys?.[0]} disabled={enabled?.() === false} onClick={onClick} />;
}

export function Toolbar({ graph, camera }: { readonly graph: Graph; readonly camera: CameraCommands }): ReactNode {
  const selection = useView((view) => view.selection);
  const isInside = useView((view) => view.trail.length > 0);
  return (
    <div className="canvas-toolbar" role="toolbar" aria-label="Canvas">
      {isInside && <CommandButton command={graphCommands.stepOut} icon={CornerLeftUp} />}
      <CommandButton command={graphCommands.add} icon={Plus} />
      <CommandButton command={camera.layOut} icon={WandSparkles} />
      <CommandButton command={camera.fit} icon={Maximize} />
      {selection.some((id) => graph.above.has(id)) && (
        <>
          <hr />
          <CommandButton command={graphCommands.earlier} icon={ArrowUp} />
          <CommandButton command={graphCommands.later} icon={ArrowDown} />
        </>
      )}
    </div>
  );
}

function familyColour({ data }: FlowNode): string {
  return `var(--${data.family ?? "error"})`;
}

/** It is there only while some of the graph is out of view. */
export function Overview({ graph }: { readonly graph: Graph }): ReactNode {
  const flow = useReactFlow();
  const bounds = useMemo(() => boundsOf(boxesOf(graph).values()), [graph]);
  const isNeeded = useViewportStore(({ transform: [x, y, zoom], width, height }) => {
    const seen = areaSeen({ x, y, zoom }, { width, height });
    const fits =
      bounds.x >= seen.x &&
      bounds.y >= seen.y &&
      rightOf(bounds) <= rightOf(seen) &&
      bottomOf(bounds) <= bottomOf(seen);
    return !fits && bounds.width > 0 && height > 220;
  });
  if (!isNeeded) return null;
  return (
    <MiniMap<FlowNode>
      ariaLabel="Minimap"
      position="bottom-left"
      width={104}
      height={72}
      nodeColor={familyColour}
      nodeBorderRadius={8}
      pannable
      onClick={(_, { x, y }) => flow.setCenter(x, y, { zoom: flow.getZoom() })}
    />
  );
}

const { add, paste, selectAll, unfoldAll, stepIn, stepOut, insert, removeWire } = graphCommands;
const { rename, note, changeType, wrap, extract, earlier, later, disable, makeRoot, fold } = graphCommands;
const { cut, copy, duplicate, remove, removeBranch } = graphCommands;

const NODE_MENU = [stepIn, add, rename, note, changeType, wrap, extract, earlier, later, disable, fold, makeRoot];
const CLIPBOARD_MENU = [cut, copy, paste, duplicate, remove, removeBranch];

/** Lists what applies to the selection, which a right click makes first. */
export function CanvasMenu(props: { readonly camera: CameraCommands; readonly children: ReactElement }): ReactNode {
  const { camera, children } = props;
  const selection = useView((view) => view.selection);
  const wire = useCanvas((canvas) => canvas.selectedWire);
  const forPane = [add, paste, selectAll, unfoldAll, camera.layOut, camera.fit, stepOut];
  const items = wire ? [insert, removeWire] : selection.length > 0 ? [...NODE_MENU, ...CLIPBOARD_MENU] : forPane;
  return <RightClickMenu items={items.filter(({ enabled }) => enabled?.() ?? true)}>{children}</RightClickMenu>;
}

export function EmptyGraph({ graph }: { readonly graph: Graph }): ReactNode {
  return (
    <div className="empty canvas-empty">
      <h3>This {graph.project.kinds.get(graph.document.kind)?.title.toLowerCase()} is empty</h3>
      <p>
        Type a node's name and press Enter, or drag one from the palette.
        <br />
        Keep typing: each new node is wired to the one that is selected.
      </p>
      <Button primary onClick={add.run}>
        Add the first node
      </Button>
    </div>
  );
}
