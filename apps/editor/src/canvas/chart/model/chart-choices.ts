// What the picker offers on a statechart.
import { type Part, partOf } from "@rehearse/bt-core";
import { allWordsOf } from "../../../fields/model/vocabulary.ts";
import { type Choice, choicesFor, typeChoice } from "../../model/choices.ts";
import { ancestorsOf, type Graph, typeOf } from "../../model/graph.ts";
import { actionsFor } from "./input-table.ts";
import { captionOf } from "./panels.ts";

function preset({ project }: Graph, type: string, param: string, word: string, title: string): Choice[] {
  const known = project.nodeTypes.get(type);
  if (!known) return [];
  return [{ ...typeChoice(known), id: `${type}:${word}`, title, keywords: [word], params: { [param]: word } }];
}

/** Every kind of trigger, and then one for each input and each event that the project knows. */
export function triggerChoices(graph: Graph): Choice[] {
  const types = graph.project.manifest.nodes.filter((type) => partOf(type) === "transition");
  const events = allWordsOf(graph.project, "event");
  return [
    ...types.map(typeChoice),
    ...actionsFor(graph).flatMap((action) => preset(graph, "inputTransition", "action", action, `${action} pressed`)),
    ...events.flatMap(({ label }) => preset(graph, "eventTransition", "event", label, `On ${label}`)),
  ];
}

/** What belongs to machines comes first, and each input can be allowed by its name. */
export function chartChoices(graph: Graph): Choice[] {
  const all = choicesFor(graph.project, graph.key);
  const isOwn = ({ type }: Choice): boolean => partOf(type) !== "activity";
  const inputs = actionsFor(graph).flatMap((action) =>
    preset(graph, "allowInput", "action", action, `Allow ${action}`),
  );
  return [
    ...all.filter(isOwn),
    ...all.filter((choice) => !isOwn(choice)),
    ...inputs.map((choice) => ({ ...choice, group: "Inputs" })),
  ];
}

const LISTS: readonly Part[] = ["entry", "exit", "input"];

/** Whether a node can change from one part to another and stay where it is. */
export function isAlike(a: Part, b: Part): boolean {
  return a === b || (LISTS.includes(a) && LISTS.includes(b));
}

/** States as answers of the picker, each with its id as the parameter `to`. */
export function stateChoices(graph: Graph, ids: readonly string[]): Choice[] {
  return ids.flatMap((id) => {
    const type = typeOf(graph, id);
    const around = ancestorsOf(graph, id).map((each) => captionOf(graph, each));
    const help = around.length > 0 ? `In ${around.toReversed().join(" › ")}` : "The top of the machine";
    const group = around.length > 1 ? (around[0] as string) : "";
    return type
      ? [{ id: `state:${id}`, title: captionOf(graph, id), group, help, keywords: [], type, params: { to: id } }]
      : [];
  });
}
