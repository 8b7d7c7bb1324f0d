import type { Size } from "@rehearse/bt-core";
import type { ReactFlowInstance } from "@xyflow/react";
import type { ComponentType, DOMAttributes } from "react";
import type { Command } from "../../commands/commands.ts";
import type { Graph } from "../model/graph.ts";
import type { Mark } from "../model/marks.ts";
import type { CameraCommands } from "./use-camera.ts";

export interface DrawingProps {
  readonly graph: Graph;
  /** Its size when the document was opened. */
  readonly pane: Size;
}

export interface ChromeProps {
  readonly graph: Graph;
  readonly camera: CameraCommands;
}

export type Projector = Pick<ReactFlowInstance, "screenToFlowPosition">;

/**
 * How one kind of graph is drawn and handled on the canvas. Its layout is in `model/own-layouts.ts`, and its edits are
 * in `edits/edit-rules.ts`.
 */
export interface CanvasView {
  /** Renders a `Sheet`. */
  readonly Drawing: ComponentType<DrawingProps>;
  /** The buttons of the toolbar. */
  readonly Tools: ComponentType<ChromeProps>;
  /** What lies over the canvas while the picker is closed, such as the hint in an empty graph. */
  readonly Overlay?: ComponentType<ChromeProps>;
  /** Another way to see the graph, which may hide the canvas but not its toolbar or the picker. */
  readonly Cover?: ComponentType<ChromeProps>;
  /** All that the keys and the command palette offer. */
  commands(camera: CameraCommands): Command[];
  /** For a right click, which has already made its selection. Those that are not enabled are left out. */
  menu(camera: CameraCommands): Command[];
  /** The marks of a trace that it shows, if not all. */
  readonly shownMarks?: (graph: Graph, marks: ReadonlyMap<string, Mark>) => ReadonlyMap<string, Mark>;
  /** Double clicks, right clicks and drops from the palette. */
  surfaceHandlers(flow: Projector): DOMAttributes<HTMLDivElement>;
}
