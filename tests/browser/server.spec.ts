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

test("the editor is served at the top and the game below it, each with its scripts", async ({ request, baseURL }) => {
  const scripts = [];
  for (const path of ["/", "/game/"]) {
    const [, source] = /<script[^>]* src="([^"]+)"/.exec(await (await request.get(path)).text()) ?? [];
    const address = new URL(source, new URL(path, baseURL));
    expect((await request.get(address.href)).headers()["content-type"]).toContain("javascript");
    scripts.push(address.pathname);
  }
  expect(scripts).toEqual([expect.stringMatching(/^\/assets\//), expect.stringMatching(/^\/game\/assets\//)]);
});
