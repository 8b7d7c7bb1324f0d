import {
  type Document,
  type DocumentKey,
  documentKey,
  type JsonObject,
  objectOr,
  objectsIn,
  type Project,
  reachable,
} from "@rehearse/bt-core";
import { hasExpectations, scenariosInOrder } from "@rehearse/gameplay";

export interface ScenarioGroup {
  readonly title: string;
  readonly ids: readonly string[];
}

function usedBy(project: Project, scenario: Document): Set<DocumentKey> {
  return project.dependenciesOf([documentKey(scenario)]);
}

/** The games, and then the tests of each. A test belongs to the game with which it shares most documents. */
export function scenarioGroups(project: Project, isListed: (test: string) => boolean = () => true): ScenarioGroup[] {
  const scenarios = scenariosInOrder(project);
  const games = scenarios
    .filter((scenario) => !hasExpectations(project, scenario.id))
    .map((game) => ({ id: game.id, used: usedBy(project, game), tests: [] as string[] }));
  const others: string[] = [];
  for (const test of scenarios.filter(({ id }) => hasExpectations(project, id) && isListed(id))) {
    const keys = [...usedBy(project, test)];
    const shared = games.map(({ used }) => keys.filter((key) => used.has(key)).length);
    (games[shared.indexOf(Math.max(1, ...shared))]?.tests ?? others).push(test.id);
  }
  return [
    { title: "Games", ids: games.map(({ id }) => id) },
    ...games.map(({ id, tests }) => ({ title: `Tests of ${id}`, ids: tests })),
    { title: games.some(({ tests }) => tests.length > 0) ? "Other tests" : "Tests", ids: others },
  ].filter(({ ids }) => ids.length > 0);
}

/** The actors that have a graph, foes first: from a scenario's waves, then its spawns and spawners, and last the player. */
function thinkersOf(project: Project, scenario: string): { actor: DocumentKey; graph: DocumentKey }[] {
  const { waves, spawners, spawns, player } = objectOr(project.inherited(`scenario:${scenario}`));
  const isPlayer = ({ name }: JsonObject): number => Number(name !== undefined && name === player);
  return [...objectsIn(waves).flatMap((wave) => objectsIn(wave.spawners)), ...objectsIn(spawns), ...objectsIn(spawners)]
    .sort((a, b) => isPlayer(a) - isPlayer(b))
    .flatMap(({ actor }) => project.resolve("actor", actor) ?? [])
    .flatMap((actor) => {
      const graph = project.resolve("graph", project.inherited(actor)?.graph);
      return graph ? { actor, graph } : [];
    });
}

/** The first foe of those that are there from the start. */
export function leadingActor(project: Project, scenario: string): DocumentKey | undefined {
  const { spawns } = objectOr(project.inherited(`scenario:${scenario}`));
  const present = objectsIn(spawns).map(({ actor }) => project.resolve("actor", actor));
  return thinkersOf(project, scenario).find(({ actor }) => present.includes(actor))?.actor;
}

/** A graph that is borrowed from another game is passed over, since opening it would turn the list of documents to that game. */
export function leadingGraph(
  project: Project,
  scenario: string,
  isBorrowed: (graph: DocumentKey) => boolean = () => false,
): DocumentKey | undefined {
  return thinkersOf(project, scenario).find(({ graph }) => !isBorrowed(graph))?.graph;
}

/** The scenario in which to see a document at work, if the documents that are `inPlay` do not use it. */
export function scenarioToShow(project: Project, key: DocumentKey, inPlay: readonly DocumentKey[]): string | undefined {
  if (project.dependenciesOf(inPlay).has(key)) return undefined;
  const scenarios = scenariosInOrder(project);
  const itself = scenarios.find((scenario) => documentKey(scenario) === key);
  return (itself ?? scenarios.find((scenario) => usedBy(project, scenario).has(key)))?.id;
}

/** The earliest scenario from which next levels lead to this one. In a loop, or with none before it, that is itself. */
export function firstLevelOf(project: Project, key: DocumentKey): DocumentKey {
  const before = (level: DocumentKey): DocumentKey[] =>
    scenariosInOrder(project)
      .filter(({ id, next }) => project.resolve("scenario", next) === level && !hasExpectations(project, id))
      .map(documentKey);
  return [...reachable([key], before)].find((level) => before(level).length === 0) ?? key;
}
