// What each page downloads. A library is known by its content, so one that slips into another chunk is found too.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "../../scripts/steps/processes.js";
import { untilDrawn } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { openPaused } from "./game-actions.ts";

const SIGNS = { phaser: "phaser.io", rapier: "rawrigidbodyset", importers: "main_tree_to_execute" };

function librariesIn(app: string, files = readdirSync(join(ROOT, "dist", app, "assets"))): string[] {
  const code = files.map((file) => readFileSync(join(ROOT, "dist", app, "assets", file), "utf8")).join();
  return Object.keys(SIGNS).filter((library) => code.includes(SIGNS[library]));
}

/** Gives the libraries that each app has fetched so far, with its workers. */
function watchDownloads(page: Page) {
  const files = { editor: [], game: [] };
  page.context().on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (/\/assets\/.*\.js$/.test(pathname))
      files[pathname.startsWith("/game/") ? "game" : "editor"].push(basename(pathname));
  });
  return () => ({ editor: librariesIn("editor", files.editor), game: librariesIn("game", files.game) });
}

test("the editor fetches neither Phaser, Rapier nor the importers, and a game fetches Rapier only for props", async ({
  page,
}) => {
  expect([librariesIn("editor"), librariesIn("game")]).toEqual([
    ["rapier", "importers"],
    ["phaser", "rapier"],
  ]);
  const downloads = watchDownloads(page);
  await page.goto("/");
  await untilDrawn(page);
  await openPaused(page, "rail-garden");
  expect(downloads()).toEqual({ editor: [], game: ["phaser"] });
  await openPaused(page, "cargo-bay");
  expect(downloads()).toEqual({ editor: [], game: ["phaser", "rapier"] });
});
