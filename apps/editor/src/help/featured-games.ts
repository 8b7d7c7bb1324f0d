import { compareText, type Document, type DocumentKey, documentKey, isList, objectOr } from "@rehearse/bt-core";
import { gamesIn } from "../documents/games.ts";
import { isTestScenario } from "../game/player-store.ts";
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
  const played = project.documentsOf("scenario").filter((scenario) => !isTestScenario(scenario));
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
      const cast = isList(spawns) ? spawns.map(objectOr) : [];
      const star = cast.find(({ name }) => name !== undefined && name === player) ?? cast[0];
      return {
        id: scenario.id,
        title: typeof scenario.name === "string" && scenario.name ? scenario.name : scenario.id,
        goal: typeof goal === "string" ? goal : "",
        actor: project.resolve("actor", star?.actor),
      };
    });
}
