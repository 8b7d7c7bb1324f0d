import { type Json, sameJson } from "@rehearse/bt-core";
import { Ban, Ellipsis, Funnel, Sparkles, StickyNote } from "lucide-react";
import { type CSSProperties, memo, type PointerEvent, type ReactNode } from "react";
import { FamilyIcon, MACHINE_ICONS } from "../../../ui/icons.tsx";
import { useCanvas } from "../../canvas-store.ts";
import type { Box } from "../../model/boxes.ts";
import { useReadoutRef, useStatusRef } from "../../view/live-status.ts";
import { STATUS_MARK } from "../../view/node-card.tsx";
import { TextEditor } from "../../view/text-editor.tsx";
import type { Shape } from "../model/chart.ts";
import type { Row } from "../model/panels.ts";
import type { Look } from "./looks.ts";

const REMARK_ICONS = { forbids: Ban, guard: Funnel, note: StickyNote, folded: Ellipsis };
const SIDES = ["top", "right", "bottom", "left"];

function NodeIcon({ type, part, family }: Look): ReactNode {
  const Icon = MACHINE_ICONS.get(type) ?? (part === "attachment" ? Sparkles : undefined);
  return type !== "state" && (Icon ? <Icon /> : <FamilyIcon family={family} />);
}

export function placed({ x, y, width, height }: Box): CSSProperties {
  return { left: x, top: y, width, height };
}

function Problems({ problems, severity }: Look): ReactNode {
  if (!severity) return null;
  return (
    <span className="node-problems" data-severity={severity} role="img" aria-label={severity}>
      {problems > 1 ? problems : "!"}
    </span>
  );
}

function Editor({ id }: { readonly id: string }): ReactNode {
  const field = useCanvas(({ editing }) => (editing?.id === id ? editing.field : undefined));
  return field && <TextEditor key={field} id={id} field={field} />;
}

/** A node as it is to be drawn now. */
export interface Shown extends Look {
  readonly isSelected: boolean;
  readonly isTarget: boolean;
}

function marksOf({ id, part, type, idle, severity, isSelected, isTarget }: Shown): Record<string, unknown> {
  return {
    "data-node-id": id,
    "data-part": part,
    "data-type": type,
    "data-idle": idle,
    "data-severity": severity,
    "data-selected": isSelected || undefined,
    "data-target": isTarget || undefined,
  };
}

/** Text that is cut short gets a tooltip with all of it. */
function tellIfCut({ currentTarget: text }: PointerEvent<HTMLElement>): void {
  if (text.scrollHeight > text.clientHeight + 2 || text.scrollWidth > text.clientWidth) text.title = text.textContent;
  else text.removeAttribute("title");
}

function RowText({ text, lines }: Row): ReactNode {
  return (
    <span
      className="chart-text"
      style={lines > 1 ? { WebkitLineClamp: lines } : undefined}
      data-lines={lines}
      onPointerEnter={tellIfCut}
    >
      {text}
    </span>
  );
}

function NodeRow({ row, shown }: { readonly row: Row; readonly shown: Shown }): ReactNode {
  return (
    <div ref={useStatusRef(row.id)} className="chart-row" style={placed(row)} {...marksOf(shown)}>
      <NodeIcon {...shown} />
      <RowText {...row} />
      {shown.part === "transition" && (
        <span className="chart-priority" data-grip="target" title="Its priority. Drag it to a state to lead there.">
          {shown.priority}
        </span>
      )}
      {shown.part !== "transition" && STATUS_MARK}
      <Problems {...shown} />
      <Editor id={row.id} />
    </div>
  );
}

function Remark({ row }: { readonly row: Row }): ReactNode {
  const Icon = REMARK_ICONS[row.kind as keyof typeof REMARK_ICONS];
  const title = row.kind === "forbids" ? `Forbids ${row.text}` : undefined;
  return (
    <div className="chart-row" data-remark={row.kind} style={placed(row)} title={title}>
      <Icon />
      <RowText {...row} />
    </div>
  );
}

interface ShapeProps {
  readonly shape: Shape;
  readonly shown: Shown;
  /** For each of the panel's rows that is a node. */
  readonly rows: readonly (Shown | undefined)[];
  /** It is in the hand. */
  readonly isLifted: boolean;
  /** It is the transition that fired last. */
  readonly isLast: boolean;
}

function ShapeBox({ shape: { id, role, box, panel }, shown, rows, isLifted, isLast }: ShapeProps): ReactNode {
  const isState = role === "state" || role === "group";
  return (
    <div
      ref={useStatusRef(id)}
      className={isState ? "chart-shape chart-state" : "chart-shape chart-label"}
      style={placed(box)}
      {...marksOf(shown)}
      data-role={role}
      data-initial={shown.isInitial || undefined}
      data-region={shown.isRegion || undefined}
      data-lifted={isLifted || undefined}
      data-last={isLast || undefined}
    >
      <div className="chart-panel" style={{ height: panel.height }}>
        <div className="chart-head" style={{ height: panel.head.height }} data-any={shown.isFromAny || undefined}>
          {shown.isFromAny && <span className="chart-any">from any state</span>}
          {role === "label" && <span className="chart-priority">{shown.priority ?? "–"}</span>}
          <NodeIcon {...shown} />
          <span className="chart-title chart-text" onPointerEnter={tellIfCut}>
            {panel.title}
          </span>
          {panel.badges.map((badge) => (
            <span key={badge} className="chart-badge">
              {badge}
            </span>
          ))}
          <Editor id={id} />
        </div>
        {panel.rows.map((row, index) => {
          const node = rows[index];
          return node ? <NodeRow key={`node ${row.id}`} row={row} shown={node} /> : <Remark key={row.kind} row={row} />;
        })}
      </div>
      {shown.isInitial && (
        <svg className="chart-initial" viewBox="0 0 18 10" role="img" aria-label="Initial">
          <circle cx="3.5" cy="5" r="3.5" />
          <path d="M6 4.3h6.5V1.5L18 5l-5.5 3.5V5.7H6z" />
        </svg>
      )}
      {isState && SIDES.map((side) => <span key={side} className="chart-grip" data-grip="connect" data-side={side} />)}
      <span ref={useReadoutRef(id, "node")} className="node-readout clipped" />
      {isState && STATUS_MARK}
      <Problems {...shown} />
    </div>
  );
}

/** The chart is made anew on every edit and every step of a drag, and few of its shapes change. */
export const SteadyShape = memo(ShapeBox, (a, b) => sameJson(a as unknown as Json, b as unknown as Json));
