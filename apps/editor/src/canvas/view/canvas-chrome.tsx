// What lies over the canvas: its buttons, its menu and what it says when it is empty.
import { CornerLeftUp, type LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Command } from "../../commands/commands.ts";
import { useView } from "../../state/view-store.ts";
import { Button, IconButton } from "../../ui/buttons.tsx";
import { RightClickMenu } from "../../ui/menus.tsx";
import { graphCommands } from "../canvas-commands.ts";
import { focusCanvas, useCanvas } from "../canvas-store.ts";
import { solosOf } from "../edits/mix-edits.ts";
import { labelOf } from "../model/cards.ts";
import { fixedRootOf, type Graph, kindNoun, kindOf } from "../model/graph.ts";
import type { CanvasView, ChromeProps } from "./canvas-view.ts";

const { add, clearSolo } = graphCommands;

export function CommandButton({ command, icon }: { readonly command: Command; readonly icon: LucideIcon }): ReactNode {
  const onClick = (): void => {
    focusCanvas();
    command.run();
  };
  const { title, keys, enabled } = command;
  return <IconButton icon={icon} label={title} keys={keys?.[0]} disabled={enabled?.() === false} onClick={onClick} />;
}

export function Toolbar({ view, ...chrome }: ChromeProps & { readonly view: CanvasView }): ReactNode {
  const isInside = useView(({ trail }) => trail.length > 0);
  return (
    <div className="canvas-toolbar" role="toolbar" aria-label="Canvas">
      {isInside && <CommandButton command={graphCommands.stepOut} icon={CornerLeftUp} />}
      <view.Tools {...chrome} />
    </div>
  );
}

/** Lists what applies to the selection, which a right click makes first. */
export function CanvasMenu(props: { readonly items: () => Command[]; readonly children: ReactElement }): ReactNode {
  useView((view) => view.selection);
  useCanvas((canvas) => canvas.selectedWire);
  const items = props.items().filter(({ enabled }) => enabled?.() ?? true);
  return <RightClickMenu items={items}>{props.children}</RightClickMenu>;
}

/** A solo silences nodes that may be far out of view, so it is always said. */
export function SoloBanner({ graph }: { readonly graph: Graph }): ReactNode {
  const solos = kindOf(graph)?.mixes ? solosOf(graph) : [];
  if (solos.length === 0) return null;
  const onClick = (): void => {
    focusCanvas();
    clearSolo.run();
  };
  return (
    <div className="solo-banner" role="status" aria-label="Solo">
      <span className="clipped">Solo: {solos.map((id) => labelOf(graph, id)).join(", ")}</span>
      <Button onClick={onClick}>{clearSolo.title}</Button>
    </div>
  );
}

/** Shown while the graph has nothing, or nothing but its fixed root. */
export function EmptyGraph({ graph }: { readonly graph: Graph }): ReactNode {
  const hasRoot = fixedRootOf(graph) !== undefined;
  if (graph.nodes.size > Number(hasRoot)) return null;
  return (
    <div className="empty canvas-empty" data-rooted={hasRoot || undefined}>
      <h3>This {kindNoun(graph.project, graph.document.kind)} is empty</h3>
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
