import { expect, SERVER_DOWN, test } from "./fixture.ts";

const SCRIPTED_SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">
  <script>document.documentElement.setAttribute("data-ran", "yes")</script>
</svg>`;

test.use({ examples: false, files: { "art/scripted.svg": SCRIPTED_SVG } });

test("a script in an SVG asset does not run, even when the asset is opened as a page", async ({ page, errors }) => {
  errors.allow(/Blocked script execution/, /favicon/);
  await page.goto("/api/assets/art/scripted.svg");
  await expect(page.locator("svg")).toHaveAttribute("width", "8");
  await expect(page.locator("svg")).not.toHaveAttribute("data-ran");
});

test("a server that is started again has the same address and the same project", async ({ page, server, errors }) => {
  errors.allow(SERVER_DOWN, /favicon/);
  const before = await (await page.goto("/api/project"))?.json();
  await server.stop();
  await expect(page.request.get("/api/project")).rejects.toThrow(/ECONNREFUSED|ECONNRESET|hang up/);
  await server.start();
  expect(await (await page.goto("/api/project"))?.json()).toEqual(before);
});
