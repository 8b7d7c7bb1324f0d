import { PROJECT_ROUTES } from "@rehearse/bt-core";
import { expect, onTestFinished, test } from "vitest";
import { projectOf, rehearse, tree } from "./command.fixture.ts";
import { dice } from "./mashing.fixture.ts";
import { DevServer } from "./project.fixture.ts";
import { serve } from "./server.fixture.ts";

const IDS = ["a", "b", "c", "d"];
const pathOf = (id: string) => `${id}.tree.json`;
/** Long enough that a write takes a while. */
const textOf = (id: string, version: number) =>
  JSON.stringify(tree(id, undefined, { name: String(version), note: "x".repeat(200_000) }));

test("killed in a burst of saves, 50 times, the server leaves each file whole and no older than it said", async () => {
  const { server, project, save, list } = await serve(Object.fromEntries(IDS.map((id) => [pathOf(id), textOf(id, 0)])));
  const random = dice(5);
  for (let round = 0; round < 50; round++) {
    const { files } = await list();
    expect(files.map(({ path }) => path)).toEqual(IDS.map(pathOf));
    let answersLeft = 1 + random.below(12);
    let killed: Promise<void> | undefined;
    /** Saves one version after another until the server is gone, and gives the last that was confirmed. */
    const burst = async (id: string, index: number) => {
      let [base, version] = [files[index].revision, Number(JSON.parse(files[index].text).name)];
      for (;;) {
        const [result] = await save({ path: pathOf(id), text: textOf(id, version + 1), base }).catch(() => []);
        if (!result) return version;
        expect(result.outcome).toBe("saved");
        [base, version] = [result.revision, version + 1];
        if (--answersLeft === 0) killed = server.stop("SIGKILL");
      }
    };
    const confirmed = await Promise.all(IDS.map(burst));
    expect(killed).toBeDefined();
    await killed;
    for (const [index, id] of IDS.entries()) {
      const allowed = [0, 1].map((more) => textOf(id, confirmed[index] + more));
      expect(allowed.includes(project.read(pathOf(id))), `${id} in round ${round}`).toBe(true);
    }
    await server.start(["--port", "0"]);
  }
}, 300_000);

test("a project whose path has spaces, accents and signs is made, served, tested, packed and built", async () => {
  const project = projectOf();
  const folder = "Mes jeux/Forêt #1 (100%) 森";
  const statuses = [
    ["init", folder],
    ["test", folder],
    ["pack", "yard", "--project", folder, "--out", `${folder} é.rehearse.json`],
    ["build", folder, "--out", `${folder} site`],
  ].map((args) => rehearse(project, ...args).status);
  expect(statuses).toEqual([0, 0, 0, 0]);
  expect(project.exists(`${folder} site/index.html`)).toBe(true);
  const server = new DevServer(project.path(folder));
  onTestFinished(() => server.stop());
  await server.start();
  const listing = await (await fetch(new URL(PROJECT_ROUTES.project, server.url))).json();
  expect(listing.name).toBe("Forêt #1 (100%) 森");
  expect(listing.files.map(({ path }) => path)).toContain("guard.tree.json");
});
