import type { Document } from "@rehearse/bt-core";
import { document, playing, walker } from "../session/session.fixture.ts";

export const VIEW = { left: 0, top: 0, right: 8, bottom: 6 };

/** The walker plays the cue "c" on tick 0 and walks on, or holds it for the 30 ticks of its first state. */
export function cued(fields: object, how: "once" | "held" = "once") {
  const walk = { type: "moveTo", params: { target: [19, 5] } };
  const nodes = {
    once: {
      top: { type: "sequence", children: ["cue", "walk"] },
      cue: { type: "playCue", params: { cue: "c" } },
      walk,
    },
    held: {
      top: { type: "machine", children: ["first", "second"] },
      first: { type: "state", children: ["cue", "walk", "leave"] },
      cue: { type: "stateCue", params: { cue: "c" } },
      walk,
      leave: { type: "timedTransition", params: { seconds: 0.5, to: "second" } },
      second: { type: "state" },
    },
  }[how];
  const graph: Document = document(how === "once" ? "tree" : "machine", "cued", { root: "top", nodes });
  const link = playing([graph, walker({ graph: "cued" }), document("cue", "c", fields)]);
  const { run } = link.session;
  if (!run) throw new Error(link.session.state.error ?? "");
  const step = (ticks: number): void => {
    for (let tick = 0; tick < ticks; tick++) run.step();
  };
  return { ...link, run, step };
}
