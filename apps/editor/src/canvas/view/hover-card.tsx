import { mutedNodes, TICKS_PER_SECOND } from "@rehearse/bt-core";
import { useReactFlow } from "@xyflow/react";
import { Tooltip } from "radix-ui";
import { type ReactNode, useEffect, useState } from "react";
import { useTrace } from "../../state/game-store.ts";
import { useProject } from "../../state/project-store.ts";
import { ToneIcon } from "../../ui/icons.tsx";
import { bottomOf, rightOf } from "../model/boxes.ts";
import { cardOf } from "../model/cards.ts";
import { ancestorsOf, calleeOf, type Graph, kindOf, nodeOf } from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";
import type { Mark } from "../model/marks.ts";
import { problemsByNode } from "./flow-elements.ts";
import { markOf } from "./live-status.ts";

const DELAY_MS = 350;
const MOST_PROBLEMS = 4;

const RESULTS = { success: "Succeeded", failure: "Failed", halted: "Halted" };

/** Where all act at once, a node that does not run has not failed: it has nothing to say, or was not asked. */
function mixInWords({ status, reason }: Mark): string {
  if (status === "running") return "Has an answer now";
  return status === "failure" ? `No answer now${reason ? `: ${reason}` : ""}` : "Not asked now";
}

function silenceInWords(graph: Graph, id: string): string {
  if (!kindOf(graph)?.mixes || !mutedNodes(graph.shape).has(id)) return "";
  if (nodeOf(graph, id).mute) return "Muted, so it has no effect.";
  const isBelowMute = ancestorsOf(graph, id).some((each) => nodeOf(graph, each).mute);
  return isBelowMute ? "Muted with its branch." : "Muted, since another node is solo.";
}

function statusInWords(graph: Graph, id: string): string {
  const mark = markOf(id);
  if (!mark) return "";
  if (kindOf(graph)?.mixes) return mixInWords(mark);
  if (mark.status === "running") return mark.inside ? `Running ${mark.inside}` : "Running";
  const seconds = Math.floor(mark.ticksAgo / TICKS_PER_SECOND);
  const isCancelled = mark.status === "halted" && graph.document.kind === "commands";
  return `${isCancelled ? "Cancelled" : RESULTS[mark.status]}${seconds > 0 ? ` ${seconds} s ago` : ""}${mark.reason ? `: ${mark.reason}` : ""}`;
}

/** What does not fit on a node: its problems, why it failed, and text that is cut short. One serves all nodes. */
export function HoverCard({ graph, id }: { readonly graph: Graph; readonly id: string }): ReactNode {
  const flow = useReactFlow();
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  const status = useTrace(() => statusInWords(graph, id));
  const all = useProject((state) => state.problems);
  const box = boxesOf(graph).get(id);
  if (!isDue || !box) return null;

  const problems = problemsByNode(graph, all).get(id) ?? [];
  const card = cardOf(graph, id);
  const texts = card.isClipped ? [card.label, card.detail, card.note].filter(Boolean).join("\n") : "";
  const isCall = calleeOf(graph, id) !== undefined;
  const silence = silenceInWords(graph, id);
  if (problems.length === 0 && !silence && !status && !texts && !isCall) return null;
  const from = flow.flowToScreenPosition(box);
  const to = flow.flowToScreenPosition({ x: rightOf(box), y: bottomOf(box) });
  return (
    <Tooltip.Root open disableHoverableContent>
      <Tooltip.Trigger asChild>
        <span
          className="hover-anchor"
          style={{ left: from.x, top: from.y, width: to.x - from.x, height: to.y - from.y }}
        />
      </Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="floating node-hover" side="top" sideOffset={10} collisionPadding={6}>
          {texts && <p>{texts}</p>}
          {status && <p>{status}</p>}
          {silence && <p>{silence}</p>}
          {problems.slice(0, MOST_PROBLEMS).map(({ severity, message, path }) => (
            <p key={`${path.join("/")} ${message}`}>
              <ToneIcon tone={severity} />
              {message}
            </p>
          ))}
          {problems.length > MOST_PROBLEMS && <p className="soft">And {problems.length - MOST_PROBLEMS} more.</p>}
          {isCall && <p className="soft">Double-click to step into it.</p>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
