import { type DocumentKey, NONE, slotOf, spell, type Trace, type TracedValue } from "@rehearse/bt-core";
import { type ReactNode, useEffect, useRef } from "react";
import { useTrace } from "../../state/game-store.ts";
import { shownProject } from "../../state/past-store.ts";

export function spellTraced({ type, value, label }: TracedValue, { agent }: Trace): string {
  if (type === "text") return JSON.stringify(value);
  if (type !== "entity") return spell(value).replace(/(\.\d\d)\d/g, "$1");
  return value === NONE ? "none" : value === agent ? "self" : (label ?? `#${slotOf(value as number)}`);
}

function liveText(trace: Trace | undefined, key: DocumentKey, name: string, isParameter: boolean): string {
  if (!trace) return "";
  const project = shownProject();
  const order = trace.orders.find(({ state }) => state === "running");
  const graphs = [trace.graph, ...(order ? [order.sequence] : [])];
  const runs = !project.isGraph(key) || graphs.some((graph) => project.joinedBy(graph).has(key));
  const values = isParameter ? order?.sequence === key && order.args : runs && trace.blackboard;
  const entry = (values || []).find((each) => each.name === name);
  return entry ? spellTraced(entry, trace) : "";
}

interface LiveValueProps {
  readonly document: DocumentKey;
  readonly name: string;
  /** It then has a value while its document runs as an order. */
  readonly isParameter?: boolean;
}

/** The selected agent's value of a key. It changes on every frame, so it is written past React. */
export function LiveValue({ document, name, isParameter = false }: LiveValueProps): ReactNode {
  const output = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    const draw = (): void => {
      const text = liveText(useTrace.getState().trace, document, name, isParameter);
      if (!output.current || output.current.textContent === text) return;
      output.current.textContent = text;
      output.current.title = `Now ${text}`;
    };
    draw();
    return useTrace.subscribe(draw);
  }, [document, name, isParameter]);
  return <output ref={output} className="live clipped" aria-label={`${name} now`} aria-live="off" />;
}
