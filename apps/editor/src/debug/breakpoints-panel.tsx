import {
  type Breakpoint,
  checkExpression,
  type DocumentKey,
  documentKey,
  type Project,
  splitKey,
} from "@rehearse/bt-core";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePlayer } from "../game/player-store.ts";
import { useDebug } from "../state/debug-store.ts";
import { useGame } from "../state/game-store.ts";
import { isLinked } from "../state/linked-store.ts";
import { useShownProject } from "../state/past-store.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { addBreakpoint, agentLabels, breakpointInWords, removeBreakpoints, watchedAlone } from "./breakpoints.ts";
import { showPlace } from "./places.ts";

/** Why none of some actors can be asked an expression. */
function faultOf(
  project: Project,
  source: string,
  scenario: DocumentKey,
  actors: readonly DocumentKey[],
): string | undefined {
  const faults = [...actors, undefined].map(
    (actor) => checkExpression(source, "boolean", project.scopeOf(scenario, actor)).fault,
  );
  return faults.every(Boolean) ? faults[0]?.message : undefined;
}

function ExpressionForm(): ReactNode {
  const project = useShownProject();
  const agent = useGame((game) => game.agent);
  const { scenario, dropped } = usePlayer();
  const [source, setSource] = useState("");
  const [whom, setWhom] = useState("alone");
  const [fault, setFault] = useState<string>();
  const isAlone = agent !== undefined && whom === "alone";
  const add = (): void => {
    const key = `scenario:${scenario}`;
    const cast = isAlone
      ? []
      : [...project.dependenciesOf([key, ...dropped])].filter((each) => splitKey(each).kind === "actor");
    const graphs = isAlone ? [agent.graph ?? ""] : project.documentsOf("graph").map(documentKey);
    const found = isLinked()
      ? faultOf(project, source, "", graphs)
      : faultOf(project, source, key, agent?.actor ? [agent.actor, ...cast] : cast);
    setFault(found);
    if (found !== undefined) return;
    addBreakpoint({ on: "expression", expr: source.trim() }, isAlone ? watchedAlone() : undefined);
    setSource("");
  };
  return (
    <form
      className="debug-form"
      onSubmit={(submit) => {
        submit.preventDefault();
        add();
      }}
    >
      <input
        className="input"
        aria-label="Break when"
        aria-invalid={fault !== undefined}
        placeholder="When, such as self.health < 2"
        spellCheck={false}
        value={source}
        onChange={({ target }) => setSource(target.value)}
      />
      <select
        className="input"
        aria-label="Whose expression"
        value={isAlone ? "alone" : "all"}
        onChange={({ target }) => setWhom(target.value)}
      >
        {agent && <option value="alone">{agent.label} alone</option>}
        <option value="all">Any agent</option>
      </select>
      <Button type="submit">Add</Button>
      {fault && (
        <p className="tone-error" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}

function Line({ breakpoint }: { readonly breakpoint: Breakpoint }): ReactNode {
  const words = breakpointInWords(useShownProject(), breakpoint);
  const show = breakpoint.on === "expression" ? undefined : () => showPlace({ ...breakpoint, calls: [] });
  return (
    <li className="breakpoint">
      <button type="button" className="list-row" disabled={!show} onClick={show} title={words}>
        <span className="clipped">{words}</span>
        <span className="soft clipped">
          {breakpoint.agent === undefined ? "any agent" : agentLabels.get(breakpoint.agent)}
        </span>
      </button>
      <IconButton
        icon={Trash2}
        label={`Remove: ${words}`}
        onClick={() => removeBreakpoints((each) => each === breakpoint)}
      />
    </li>
  );
}

export function BreakpointsPanel(): ReactNode {
  const breakpoints = useDebug((state) => state.breakpoints);
  return (
    <>
      <ExpressionForm />
      <ul aria-label="Breakpoints that are set">
        {breakpoints.map((breakpoint) => (
          <Line key={breakpoint.id} breakpoint={breakpoint} />
        ))}
      </ul>
      {breakpoints.length === 0 && (
        <p className="soft debug-form">
          The game pauses when an expression turns true. To pause at a node, a state or a transition, select it and
          press F9.
        </p>
      )}
    </>
  );
}
