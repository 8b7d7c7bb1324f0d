import { type Size, sameJson } from "@rehearse/bt-core";
import { useReactFlow, useReactFlowStoreApi } from "@xyflow/react";
import { useCallback, useEffect, useMemo } from "react";
import type { Command } from "../../commands/commands.ts";
import { useHistory } from "../../state/history.ts";
import { useView } from "../../state/view-store.ts";
import { perform, setFolded } from "../canvas-actions.ts";
import { openGraph, SURFACE, storedCamera } from "../canvas-store.ts";
import { layOut } from "../edits/move-edits.ts";
import { type Camera, cameraOn, cameraShowing, seesAny, ZOOM } from "../model/camera.ts";
import { ancestorsOf, type Graph } from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";

/** Where the document was left, unless there is nothing to see there any more. */
export function firstCamera(graph: Graph, pane: Size): Camera {
  const stored = storedCamera(graph.key);
  return stored && seesAny(graph, stored, pane) ? stored : cameraOn(graph, pane, ZOOM.readable);
}

export type CameraCommands = Readonly<Record<"fit" | "zoomIn" | "zoomOut" | "layOut", Command>>;

/** Without the deeds, the commands serve to be listed. */
export function cameraCommands(deeds?: Record<keyof CameraCommands, () => unknown>): CameraCommands {
  const command = (name: keyof CameraCommands, title: string, key: string): Command => {
    return { title, group: "Graph", keys: [key], within: SURFACE, run: () => deeds?.[name]() };
  };
  return {
    fit: command("fit", "Fit the graph in view", "Mod+0"),
    zoomIn: command("zoomIn", "Zoom in", "Mod+="),
    zoomOut: command("zoomOut", "Zoom out", "Mod+-"),
    layOut: command("layOut", "Lay out automatically", "Mod+Shift+L"),
  };
}

/** Answers `useView.reveal`, and gives the commands that move the camera. `pane` is the size at the start. */
export function useCamera(pane: Size): CameraCommands {
  const flow = useReactFlow();
  const { viewportStore } = useReactFlowStoreApi();
  const reveal = useView((view) => view.reveal);
  const isReady = flow.viewportInitialized;

  const { move, commands } = useMemo(() => {
    const glide = {
      duration: matchMedia("(prefers-reduced-motion)").matches ? 0 : 140,
      interpolate: "linear",
    } as const;
    const move = (aim: (graph: Graph, size: Size) => Camera | undefined): void => {
      const graph = openGraph();
      const size = viewportStore.getState();
      const camera = graph && aim(graph, size.width > 0 ? size : pane);
      if (camera && !sameJson({ ...camera }, { ...flow.getViewport() })) void flow.setViewport(camera, glide);
    };
    const commands = cameraCommands({
      fit: () => move((graph, size) => cameraOn(graph, size, ZOOM.least)),
      zoomIn: () => flow.zoomIn(glide),
      zoomOut: () => flow.zoomOut(glide),
      layOut() {
        perform("lay out", layOut);
        move((graph, size) => {
          const camera = cameraOn(graph, size, ZOOM.readable);
          const box = boxesOf(graph).get(useView.getState().selection[0] ?? "");
          return (camera && box && cameraShowing(box, camera, size)) ?? camera;
        });
      },
    });
    return { move, commands };
  }, [flow, viewportStore, pane]);

  const show = useCallback(
    (id: string | undefined): void => {
      const graph = openGraph();
      if (!graph || id === undefined) return;
      if (!boxesOf(graph).has(id)) setFolded(graph.key, ancestorsOf(graph, id), false);
      move((unfolded, size) => {
        const box = boxesOf(unfolded).get(id);
        return box && cameraShowing(box, flow.getViewport(), size);
      });
    },
    [flow, move],
  );

  useEffect(() => {
    if (isReady) show(reveal?.node);
  }, [reveal, isReady, show]);

  // Undo and redo bring back a selection just after they change the history, and it may be far out of view.
  useEffect(() => {
    const { open } = useView.getState();
    const follow = (): void => {
      const view = useView.getState();
      if (view.open === open && view.selection.length === 1) show(view.selection[0]);
    };
    return useHistory.subscribe(({ undone }, before) => {
      if (undone.length !== before.undone.length) queueMicrotask(follow);
    });
  }, [show]);

  return commands;
}
