import { type Document, type DocumentKey, readNode } from "@rehearse/bt-core";
import { Tabs } from "radix-ui";
import { type ReactNode, useState } from "react";
import { BreakpointsPanel } from "../debug/breakpoints-panel.tsx";
import { ValuesPanel } from "../debug/values-panel.tsx";
import { VisitsPanel } from "../debug/visits-panel.tsx";
import { WhyBox } from "../debug/why-box.tsx";
import type { Form } from "../fields/model/slot.ts";
import { useForm } from "../fields/use-form.ts";
import { DocumentPanel } from "../forms/document-panel.tsx";
import { MapInspector } from "../map/map-inspector.tsx";
import { useMapIsOpen, useTimelineIsOpen } from "../map/map-store.ts";
import { ScheduleInspector } from "../schedule/schedule-inspector.tsx";
import { useDebug } from "../state/debug-store.ts";
import { useGame, useTrace } from "../state/game-store.ts";
import { useIsPast, useShownProject } from "../state/past-store.ts";
import { useView } from "../state/view-store.ts";
import { GraphPanel } from "./graph-panel.tsx";
import { NodePanel } from "./node-panel.tsx";
import { WatchedName } from "./watched-name.tsx";
import "./inspector.css";

const DEBUG_TABS = [
  { value: "values", title: "Values", Panel: ValuesPanel },
  { value: "visits", title: "Visits", Panel: VisitsPanel },
  { value: "breakpoints", title: "Breakpoints", Panel: BreakpointsPanel },
];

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
  const debugTab = useDebug((state) => state.tab);
  const isPast = useIsPast(form.key);
  const choose = (next: string): void => {
    useDebug.setState({ tab: DEBUG_TABS.some(({ value }) => value === next) ? next : undefined });
    setChoice({ ...choice, tab: next });
  };
  const tab = debugTab ?? (choice.tab || (nodes.length > 0 ? "node" : "graph"));
  const order = useTrace(({ trace }) => trace?.orders.find(({ state }) => state === "running")?.sequence);
  const watched = agent && [agent.graph, order].some((graph) => graph && form.project.joinedBy(graph).has(form.key));
  return (
    <Tabs.Root className="pane" value={tab} onValueChange={choose}>
      <div className="pane-header">
        <Tabs.List className="tabs" aria-label="What to inspect">
          <Tabs.Trigger value="node">Node</Tabs.Trigger>
          <Tabs.Trigger value="graph">Blackboard</Tabs.Trigger>
          {DEBUG_TABS.map(({ value, title }) => (
            <Tabs.Trigger key={value} value={value}>
              {title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {tab === "graph" && watched && <WatchedName label={agent.label} />}
      </div>
      <Tabs.Content key={selected} className="pane-body" value="node" tabIndex={-1}>
        {nodes.length > 0 ? (
          <fieldset className="past-lock" role="presentation" disabled={isPast}>
            <NodePanel form={form} nodes={nodes} />
          </fieldset>
        ) : (
          <p className="empty">Select a node to edit it.</p>
        )}
      </Tabs.Content>
      <Tabs.Content className="pane-body" value="graph" tabIndex={-1}>
        <fieldset className="past-lock" role="presentation" disabled={isPast}>
          <GraphPanel form={form} />
        </fieldset>
      </Tabs.Content>
      {DEBUG_TABS.map(({ value, Panel }) => (
        <Tabs.Content key={value} className="pane-body" value={value} tabIndex={-1}>
          <Panel />
        </Tabs.Content>
      ))}
      {nodes.length === 1 && (tab === "node" || tab === "visits") && (
        <WhyBox document={form.key} node={nodes[0]?.id ?? ""} />
      )}
    </Tabs.Root>
  );
}

function OpenDocument({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  const form = useForm(documentKey);
  const isMap = useMapIsOpen();
  const isSchedule = useTimelineIsOpen();
  if (!form.project.documents.has(documentKey)) return null;
  if (isSchedule) return <ScheduleInspector form={form} />;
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
  const exists = useShownProject().documents.has(open ?? "");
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
