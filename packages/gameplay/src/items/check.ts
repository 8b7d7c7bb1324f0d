import { type JsonPath, type Project, quote, type Severity, typeInWords } from "@rehearse/bt-core";
import { type Actor, isInteractable, isPickup } from "../actors/index.ts";
import { SUBJECT_TYPES } from "./host.ts";

/** `fault` is the rest of a sentence that starts with the field's name. */
export type Report = (path: JsonPath, fault: string, severity?: Severity) => void;

/** A sequence that the game gives as an order must take what it is given. */
export function checkSubjects(project: Project, sequence: string, path: JsonPath, report: Report): void {
  const key = project.resolve("commands", sequence);
  for (const [name, wanted] of key === undefined ? [] : Object.entries(SUBJECT_TYPES)) {
    const type = project.parametersOf(key as string).get(name)?.type ?? wanted;
    if (type === wanted) continue;
    const fault = `gives ${quote(sequence)} ${typeInWords(wanted)} as ${quote(name)}, but that parameter is ${typeInWords(type)}.`;
    report(path, `${fault} Retype or rename it.`);
  }
}

export function checkItem(project: Project, actor: Actor, report: Report): void {
  const { contains, investigated, uses } = actor.item;
  if (contains !== "" && !isPickup(actor))
    report(
      ["item", "contains"],
      'has no effect, since it is no pickup. Set its type to "pickup" or "both".',
      "warning",
    );
  if (investigated !== "" && !isInteractable(actor)) {
    const fault = 'has no effect, since it is no interactable. Set its type to "interactable" or "both".';
    report(["item", "investigated"], fault, "warning");
  }
  checkSubjects(project, investigated, ["item", "investigated"], report);
  for (const [index, use] of uses.entries())
    checkSubjects(project, use.commands, ["item", "uses", index, "commands"], report);
}
