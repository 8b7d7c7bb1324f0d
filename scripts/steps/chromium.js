import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, run, runNode, toolScript } from "./processes.js";

/** Chromium without the interface of a browser, which it would build for each page. The tests take half as long in it. */
const SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];
const APT_PACKAGES = ["chromium-headless-shell", "fonts-liberation"];

/** They keep the browser off the network. */
export const CHROMIUM_ARGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** @param {string} file */
function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

function usualPlaces() {
  if (process.platform === "darwin") {
    return ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      ["Chromium", "Google Chrome"].map((name) => join(folder, `${name}.app/Contents/MacOS`, name)),
    );
  }
  if (process.platform === "win32") {
    return [process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA].flatMap((folder) =>
      folder ? ["Chromium", "Google/Chrome"].map((name) => join(folder, name, "Application/chrome.exe")) : [],
    );
  }
  return ["/usr/bin/chromium", "/usr/bin/chromium-browser", "/opt/google/chrome/chrome", "/snap/bin/chromium"];
}

/** The browser that REHEARSE_CHROMIUM names, or else one on PATH, in a usual place, or installed by Playwright. */
export async function findChromium() {
  const setting = process.env.REHEARSE_CHROMIUM;
  if (setting) {
    const found = [setting, ...onPath([setting])].find(isProgram);
    return found ?? fail(`REHEARSE_CHROMIUM is "${setting}", which is not a program. Correct it or unset it.`);
  }
  const found = [...onPath(SHELLS), ...onPath(NAMES), ...usualPlaces()].find(isProgram);
  if (found) return found;
  const { chromium } = await import("@playwright/test");
  return [chromium.executablePath()].find(isProgram);
}

async function installWithApt() {
  if (process.getuid?.() !== 0 || !onPath(["apt-get"]).some(isProgram)) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  await run("apt-get", ["update", "-qq"], { env });
  await run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...APT_PACKAGES], { env });
}

/** Finds a browser, and installs one if there is none. Gives undefined if that fails too. */
export async function provideChromium() {
  if (!process.env.REHEARSE_CHROMIUM && !onPath(SHELLS).some(isProgram)) await installWithApt();
  if (!(await findChromium()))
    await runNode([toolScript("@playwright/test", "playwright"), "install", "--no-shell", "chromium"]);
  return findChromium();
}
