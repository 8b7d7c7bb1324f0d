import { ArrowRight, Ban, Check, Columns2, CornerDownRight, Eye, type LucideIcon, Minus, Undo2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { selectNodes, useView } from "../../../state/view-store.ts";
import { DropMenu, type MenuItem } from "../../../ui/menus.tsx";
import { perform, showNodes } from "../../canvas-actions.ts";
import { focusCanvas } from "../../canvas-store.ts";
import { typeChoice } from "../../model/choices.ts";
import { type Graph, typeOf } from "../../model/graph.ts";
import { useStatusRef } from "../../view/live-status.ts";
import { STATUS_MARK } from "../../view/node-card.tsx";
import { askToConnect } from "../chart-actions.ts";
import { useChartView } from "../chart-store.ts";
import { allowInput, listingsFor, setForbidden, stopAllowing } from "../edits/input-edits.ts";
import { type InputCell, type InputTable, inputTableOf } from "../model/input-table.ts";
import { captionOf } from "../model/panels.ts";
import { forbiddenBy } from "../model/parts.ts";

const RULES: Readonly<Record<InputCell["rule"], { readonly icon: LucideIcon; readonly words: string }>> = {
  allowed: { icon: Check, words: "allowed here" },
  transition: { icon: ArrowRight, words: "by a transition" },
  inherited: { icon: CornerDownRight, words: "inherited" },
  beside: { icon: Columns2, words: "up to another region" },
  forbidden: { icon: Ban, words: "forbidden" },
  closed: { icon: Minus, words: "not allowed" },
  open: { icon: Check, words: "not restricted" },
};

interface CellProps {
  readonly graph: Graph;
  readonly state: string;
  readonly action: string;
  readonly cell: InputCell;
}

function showInChart(ids: readonly string[]): void {
  useChartView.setState({ showsInputs: false });
  showNodes(ids);
  focusCanvas();
}

function itemsFor({ graph, state, action, cell }: CellProps): MenuItem[] {
  const forbids = forbiddenBy(graph, state).includes(action);
  const allows = listingsFor(graph, state, action, "allowInput").some((id) => graph.shape.live.has(id));
  const onInput = graph.project.nodeTypes.get("inputTransition");
  const { by, nodes } = cell;
  const items: (MenuItem | false | undefined)[] = [
    allows
      ? {
          title: "Stop allowing here",
          icon: Minus,
          run: () => perform(`stop allowing ${action}`, (now) => stopAllowing(now, state, action)),
        }
      : {
          title: "Allow here",
          icon: Check,
          run: () => perform(`allow ${action}`, (now) => allowInput(now, state, action)),
        },
    typeOf(graph, state)?.params.forbids && {
      title: forbids ? "Stop forbidding here" : "Forbid here",
      icon: forbids ? Undo2 : Ban,
      run: () =>
        perform(`${forbids ? "stop forbidding" : "forbid"} ${action}`, (now) =>
          setForbidden(now, state, action, !forbids),
        ),
    },
    onInput && {
      title: "Go to a state…",
      icon: ArrowRight,
      run: () => askToConnect(graph, state, { ...typeChoice(onInput), params: { action } }),
    },
    by !== undefined && {
      title: "Show in the chart",
      icon: Eye,
      run: () => showInChart(nodes.length > 0 ? nodes : [by]),
    },
  ];
  return items.filter((item) => item !== false && item !== undefined);
}

function Cell(props: CellProps): ReactNode {
  const { graph, state, action, cell } = props;
  const { icon: Icon, words } = RULES[cell.rule];
  const origin = cell.by !== undefined && cell.by !== state ? captionOf(graph, cell.by) : undefined;
  const said = `${words}${origin && cell.rule !== "beside" ? ` ${cell.rule === "forbidden" ? "by" : "from"} ${origin}` : ""}`;
  const effect = cell.rule === "transition" ? cell.effect.replace(/^→ /, "") : cell.effect;
  return (
    <td>
      <DropMenu items={itemsFor(props)}>
        <button
          type="button"
          data-rule={cell.rule}
          data-own={origin === undefined || undefined}
          aria-label={`${action} in ${captionOf(graph, state)}`}
          title={`${action} is ${said}${cell.effect ? `: ${cell.effect}` : ""}`}
        >
          <Icon />
          <span className="clipped">
            {effect || (cell.rule === "closed" || cell.rule === "open" ? "" : words.replace(" here", ""))}
          </span>
        </button>
      </DropMenu>
    </td>
  );
}

function StateRow({
  graph,
  actions,
  row,
}: {
  readonly graph: Graph;
  readonly actions: readonly string[];
  readonly row: InputTable["rows"][number];
}): ReactNode {
  const { id, depth, cells } = row;
  const isSelected = useView(({ selection }) => selection.includes(id));
  return (
    <tr ref={useStatusRef(id)} data-state={id} data-selected={isSelected || undefined}>
      <th scope="row">
        <button
          type="button"
          style={{ paddingLeft: 8 + depth * 12 }}
          onClick={() => selectNodes([id])}
          onDoubleClick={() => showInChart([id])}
        >
          <span className="clipped">{captionOf(graph, id)}</span>
          {STATUS_MARK}
        </button>
      </th>
      {cells.map((cell, column) => (
        <Cell key={actions[column]} graph={graph} state={id} action={actions[column] as string} cell={cell} />
      ))}
    </tr>
  );
}

/** The states against the input actions. */
export function InputsView({ graph }: { readonly graph: Graph }): ReactNode {
  const { actions, rows } = useMemo(() => inputTableOf(graph), [graph]);
  if (actions.length === 0) {
    return (
      <div className="inputs-view">
        <p className="empty">There are no input actions yet. Name some in a controls document.</p>
      </div>
    );
  }
  const isOpen = rows.some(({ cells }) => cells.some(({ rule }) => rule === "open"));
  return (
    <div className="inputs-view">
      <div className="inputs-scroll">
        <table aria-label="Inputs by state">
          <thead>
            <tr>
              <th scope="col">State</th>
              {actions.map((action) => (
                <th key={action} scope="col">
                  {action}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <StateRow key={row.id} graph={graph} actions={actions} row={row} />
            ))}
          </tbody>
        </table>
      </div>
      <footer>
        {isOpen && "This machine lists no input, so it restricts none. Once one is allowed, all others are not."}
        {Object.entries(RULES).map(
          ([rule, { icon: Icon, words }]) =>
            !isOpen &&
            rule !== "open" && (
              <span key={rule} data-rule={rule} data-own>
                <Icon />
                {words}
              </span>
            ),
        )}
      </footer>
    </div>
  );
}
