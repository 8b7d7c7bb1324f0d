import { busyGame, DOCUMENTS_A_GAME, gamesOf } from "../projects.ts";
import type { Result } from "../results.ts";
import { launch } from "./browser.ts";
import { measureCrowdEdit } from "./crowd-edit.ts";
import { compareDrags, TREE_NODES } from "./drag.ts";
import { measureOpening, type Opening } from "./opening.ts";
import { measureReload } from "./reload.ts";

const OPENINGS: readonly Opening[] = [
  { name: "editor-open-graph", documents: busyGame(TREE_NODES), what: `${TREE_NODES} nodes`, atMost: 1000 },
  { name: "editor-open-project", documents: gamesOf(500 / DOCUMENTS_A_GAME), what: "500 documents", atMost: 2000 },
];

export async function benchmarkEditor(quick: boolean): Promise<Result[]> {
  console.error("Editor");
  const browser = await launch();
  try {
    const results = [...(await compareDrags(browser, quick ? 3 : 11)), await measureReload(browser, quick ? 7 : 21)];
    for (const opening of OPENINGS) results.push(await measureOpening(browser, opening, quick ? 1 : 5));
    return [...results, measureCrowdEdit()];
  } finally {
    await browser.close();
  }
}
