import { type Document, type DocumentKey, readNode } from "@rehearse/bt-core";
import { Tabs } from "radix-ui";
import { type ReactNode, useState } from "react";
import type { Form } from "../fields/slot.ts";
import { useForm } from "../fields/use-form.ts";
import { MapInspector } from "../map/map-inspector.tsx";
import { useMapIsOpen } from "../map/map-store.ts";
import { useGame, useTrace } from "../state/game-store.ts";
import { useProject } from "../state/project-store.ts";
import { useView } from "../state/view-store.ts";
import { DocumentPanel } from "./document-panel.tsx";
import { GraphPanel } from "./graph-panel.tsx";
import { NodePanel } from "./node-panel.tsx";
import "./inspector.css";

function GraphInspector({ form }: { readonly form: Form }): ReactNode {
  const selection = useView((view) => view.selection);
  const reveal = useView((view) => view.reveal);
  const agent = useGame((game) => game.agent);
  const document = form.project.documents.get(form.key) as Document;
  const nodes = selection.flatMap((id) => readNode(document, id) ?? []);
  const selected = JSON.stringify(nodes.map(({ id }) => id));
  // A tab that was chosen holds until something else is selected or asked for.
  const [choice, setChoice] = useState({ tab: "", selected, reveal });
  if (choice.selected !== selected || choice.reveal !== reveal) setChoice({ tab: "", selected, reveal });
  const tab = choice.tab || (nodes.length > 0 ? "node" : "graph");
  const order = useTrace(({ trace }) => trace?.orders.find(({ state }) => state === "running")?.sequence);
  const watched = agent && [agent.graph, order].some((graph) => graph && form.project.joinedBy(graph).has(form.key));
  return (
    <Tabs.Root className="pane" value={tab} onValueChange={(next) => setChoice({ ...choice, tab: next })}>
      <div className="pane-header">
        <Tabs.List className="tabs" aria-label="What to inspect">
          <Tabs.Trigger value="node">Node</Tabs.Trigger>
          <Tabs.Trigger value="graph">Blackboard</Tabs.Trigger>
        </Tabs.List>
        {tab === "graph" && watched && <span className="watched clipped">Live: {agent.label}</span>}
      </div>
      <Tabs.Content key={selected} className="pane-body" value="node" tabIndex={-1}>
        {nodes.length > 0 ? (
          <NodePanel form={form} nodes={nodes} />
        ) : (
          <p className="empty">Select a node to edit it.</p>
        )}
      </Tabs.Content>
      <Tabs.Content className="pane-body" value="graph" tabIndex={-1}>
        <GraphPanel form={form} />
      </Tabs.Content>
    </Tabs.Root>
  );
}

function OpenDocument({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  const form = useForm(documentKey);
  const isMap = useMapIsOpen();
  if (!form.project.documents.has(documentKey)) return null;
  if (isMap) return <MapInspector form={form} />;
  if (form.project.isGraph(documentKey)) return <GraphInspector form={form} />;
  return (
    <div className="pane-body document-panel">
      <DocumentPanel form={form} />
    </div>
  );
}

export function Inspector(): ReactNode {
  const open = useView((view) => view.open);
  const exists = useProject(({ project }) => open !== undefined && project.documents.has(open));
  return (
    <section className="pane inspector" aria-label="Inspector">
      {open !== undefined && exists ? (
        <OpenDocument key={open} documentKey={open} />
      ) : (
        <p className="empty">Open a document to inspect it.</p>
      )}
    </section>
  );
}
