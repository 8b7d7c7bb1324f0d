import { Handle, type NodeProps, Position } from "@xyflow/react";
import { Check, ChevronLeft, ChevronRight, Flag, Minus, Play, Square, X } from "lucide-react";
import { type CSSProperties, memo, type ReactNode } from "react";
import { FamilyIcon } from "../../ui/icons.tsx";
import { toggleFolds } from "../canvas-actions.ts";
import { focusCanvas, openGraph, useCanvas } from "../canvas-store.ts";
import type { FlowNode, NodeLook } from "./flow-elements.ts";
import { useLevelRef, useReadoutRef, useStatusRef } from "./live-status.ts";
import { MixButtons } from "./mix-buttons.tsx";
import { TextEditor } from "./text-editor.tsx";

/** The style sheet shows the one that `data-status` names. */
export const STATUS_MARK = (
  <span className="node-status">
    <Play className="when-running" />
    <Check className="when-success" />
    <X className="when-failure" />
    <Square className="when-halted" />
    <Minus className="when-silent" />
  </span>
);

function FoldButton({ id, hidden }: NodeLook): ReactNode {
  const toggle = (): void => {
    const graph = openGraph();
    if (graph) toggleFolds(graph, [id]);
    focusCanvas();
  };
  return (
    <button
      type="button"
      className="node-fold nodrag"
      tabIndex={-1}
      aria-label={hidden ? "Unfold" : "Fold"}
      onClick={(event) => {
        event.stopPropagation();
        toggle();
      }}
      onDoubleClick={(event) => event.stopPropagation()}
    >
      {hidden ? <ChevronRight /> : <ChevronLeft />}
    </button>
  );
}

function lines(count: number): CSSProperties {
  return count > 1 ? { WebkitLineClamp: count } : { display: "block", whiteSpace: "nowrap" };
}

function Card({ look, selected }: { readonly look: NodeLook; readonly selected: boolean }): ReactNode {
  const { id, family, hidden, problems } = look;
  const editing = useCanvas(({ editing }) => (editing?.id === id ? editing.field : undefined));
  return (
    <div
      ref={useStatusRef(id)}
      className="node-card"
      style={{ "--family": look.color } as CSSProperties}
      data-node-id={id}
      data-colored={look.color !== undefined || undefined}
      data-muted={look.isSilenced || undefined}
      data-family={family ?? "unknown"}
      data-selected={selected || undefined}
      data-root={look.isRoot || undefined}
      data-idle={look.idle}
      data-folded={hidden > 0 || undefined}
      data-target={look.isTarget || undefined}
    >
      <span ref={useLevelRef(id)} className="node-level" />
      <FamilyIcon family={family} />
      <div className="node-text">
        <div className="node-label" style={lines(look.labelLines)}>
          {look.label}
        </div>
        {look.detail && (
          <div className="node-detail" style={lines(look.detailLines)}>
            {look.detail}
          </div>
        )}
        {look.note && (
          <div className="node-note" style={lines(look.noteLines)}>
            {look.note}
          </div>
        )}
        {hidden > 0 && <div className="node-hidden clipped">{hidden === 1 ? "1 node" : `${hidden} nodes`} folded</div>}
      </div>
      {look.canSilence && <MixButtons ids={[id]} isSolo={look.isSolo} isMute={look.isMute} onCard />}
      {look.tag && <span className="node-tag clipped">{look.tag}</span>}
      <span ref={useReadoutRef(id, "wire")} className="wire-readout clipped" />
      <span ref={useReadoutRef(id, "node")} className="node-readout clipped" />
      <Handle type="target" position={Position.Left} className="node-in" title={look.isRoot ? "The root" : undefined}>
        {look.isRoot ? <Flag /> : look.number}
      </Handle>
      <Handle type="source" position={Position.Right} className="node-out" isConnectable={look.takesChildren} />
      {look.isParent && <FoldButton {...look} />}
      {problems > 0 && (
        <span className="node-problems" data-severity={look.severity} role="img" aria-label={look.severity}>
          {problems > 1 ? problems : "!"}
        </span>
      )}
      {STATUS_MARK}
      {editing && <TextEditor key={editing} id={id} field={editing} />}
    </div>
  );
}

const SteadyCard = memo(Card);

/** A node that only moves is not rendered again. */
export function NodeCard({ data, selected }: NodeProps<FlowNode>): ReactNode {
  return <SteadyCard look={data} selected={selected} />;
}
