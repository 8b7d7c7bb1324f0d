import "../slots/slots.css";
import type { DocumentKey } from "@rehearse/bt-core";
import { type ReactNode, useLayoutEffect } from "react";
import { Group, type Layout, Panel, Separator } from "react-resizable-panels";
import { startSlots } from "../slots/slot-store.ts";
import { SlotView } from "../slots/slot-view.tsx";
import { readStored, writeStored } from "../state/browser-storage.ts";
import { useSize } from "../ui/use-size.ts";
import { GraphEditor } from "./graph-editor.tsx";

/** A graph grows to the right, so in a narrower pane the slots go below it. */
const SIDE_BY_SIDE_PIXELS = 1600;

export function FormationEditor({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  const [frame, size] = useSize();
  useLayoutEffect(() => startSlots(documentKey), [documentKey]);
  return (
    <div ref={frame} className="formation-editor">
      {size && (
        <Group
          orientation={size.width < SIDE_BY_SIDE_PIXELS ? "vertical" : "horizontal"}
          defaultLayout={readStored<Layout>("split:formation")}
          onLayoutChanged={(layout, { isUserInteraction }) =>
            isUserInteraction && writeStored("split:formation", layout)
          }
        >
          <Panel id="pattern" defaultSize="40%" minSize={80}>
            <GraphEditor documentKey={documentKey} />
          </Panel>
          <Separator className="divider" aria-label="Resize the graph and the slots" />
          <Panel id="slots" minSize={140}>
            <SlotView />
          </Panel>
        </Group>
      )}
    </div>
  );
}
