import { compareText, type Document, documentKey, objectOr, type Project } from "@rehearse/bt-core";
import { hasExpectations } from "./scenario-test.ts";

/** The scenario that `opensFirst`, and then by id: games before tests, and those with a player before others. */
export function scenariosInOrder(project: Project): Document[] {
  const rank = (scenario: Document): number =>
    2 * Number(hasExpectations(project, scenario.id)) +
    Number(!objectOr(project.inherited(documentKey(scenario))).player) -
    4 * Number(scenario.opensFirst === true);
  return project.documentsOf("scenario").sort((a, b) => rank(a) - rank(b) || compareText(a.id, b.id));
}

/** The one that the editor and a game on its own both start with. */
export function firstScenario(project: Project): string | undefined {
  return scenariosInOrder(project)[0]?.id;
}
