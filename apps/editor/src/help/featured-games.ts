import { compareText, type Document, type DocumentKey, documentKey, objectOr, objectsIn } from "@rehearse/bt-core";
import { hasExpectations } from "@rehearse/gameplay";
import { gamesIn } from "../documents/games.ts";
import type { ProjectState } from "../state/project-store.ts";

export interface FeaturedGame {
  readonly id: string;
  readonly title: string;
  readonly goal: string;
  /** The player's, or else the first spawn's. */
  readonly actor: DocumentKey | undefined;
}

/** One scenario to play for each game of the project. Variants and later levels are left out. */
export function featuredGames({ project, paths }: Pick<ProjectState, "project" | "paths">): FeaturedGame[] {
  const played = project.documentsOf("scenario").filter((scenario) => !hasExpectations(project, scenario.id));
  const later = new Set(played.map(({ next, id }) => next !== id && next));
  const firsts = played.filter(
    (scenario) => scenario.opensFirst === true || !(scenario.extends || later.has(scenario.id)),
  );
  const games = gamesIn({ project, paths });
  const homeOf = (scenario: Document): string => games.of(documentKey(scenario)) ?? scenario.id;
  const rank = (scenario: Document): number =>
    scenario.opensFirst === true ? 0 : homeOf(scenario) === `${scenario.id}/` ? 1 : 2;
  const sorted = firsts.sort((a, b) => rank(a) - rank(b) || compareText(a.id, b.id));
  return sorted
    .filter((scenario) => sorted.find((other) => homeOf(other) === homeOf(scenario)) === scenario)
    .map((scenario) => {
      const { goal, spawns, player } = objectOr(project.inherited(documentKey(scenario)));
      const cast = objectsIn(spawns);
      const star = cast.find(({ name, actor }) => (name || actor) === player) ?? cast[0];
      return {
        id: scenario.id,
        title: typeof scenario.name === "string" && scenario.name ? scenario.name : scenario.id,
        goal: typeof goal === "string" ? goal : "",
        actor: project.resolve("actor", star?.actor),
      };
    });
}
