import { type DocumentKey, NONE, slotOf, spell, type Trace } from "@rehearse/bt-core";
import { type ReactNode, useEffect, useRef } from "react";
import { useTrace } from "../state/game-store.ts";
import { currentProject } from "../state/project-store.ts";

function liveText(trace: Trace | undefined, key: DocumentKey, name: string): string {
  const runs = trace && (!currentProject().isGraph(key) || currentProject().joinedBy(trace.graph).has(key));
  const entry = runs ? trace.blackboard.find((each) => each.name === name) : undefined;
  if (!entry) return "";
  const { type, value, label } = entry;
  if (type === "text") return JSON.stringify(value);
  if (type !== "entity") return spell(value).replace(/(\.\d\d)\d/g, "$1");
  return value === NONE ? "none" : value === trace?.agent ? "self" : (label ?? `#${slotOf(value as number)}`);
}

/** The selected agent's value of a key. It changes on every frame, so it is written past React. */
export function LiveValue({ document, name }: { readonly document: DocumentKey; readonly name: string }): ReactNode {
  const output = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    const draw = (): void => {
      const text = liveText(useTrace.getState().trace, document, name);
      if (!output.current || output.current.textContent === text) return;
      output.current.textContent = text;
      output.current.title = `Now ${text}`;
    };
    draw();
    return useTrace.subscribe(draw);
  }, [document, name]);
  return <output ref={output} className="live clipped" aria-label={`${name} now`} aria-live="off" />;
}
