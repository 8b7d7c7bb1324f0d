import type { Actor, EntityView, HelpLine, HudValue, World } from "@rehearse/gameplay";
import { createSliders } from "./sliders.ts";
import "./dials.css";
import { NONE, sameJson, spell, TICKS_PER_SECOND, toTicks, valueAt } from "@rehearse/bt-core";
import type { Prints } from "../photos/prints.ts";
import type { Run } from "../run/run.ts";
import type { Session } from "../session/session.ts";
import type { Viewport } from "../view/viewport.ts";
import { AbilityBar } from "./ability-bar.ts";
import { Clipboard } from "./clipboard.ts";
import { element, slot } from "./element.ts";
import { buildEnding, type EndScreen } from "./ending.ts";
import { createLatestPrint } from "./latest-print.ts";
import { createViewButtons } from "./view-buttons.ts";

type Gauge = Pick<HudValue, "label" | "style" | "color" | "fill" | "text">;

interface Deed {
  readonly label: string;
  readonly allowed: boolean;
}

/** Some keys, and all that they do. */
type Help = Pick<HelpLine, "keys"> & { readonly deeds: readonly Deed[] };

const GOAL_TICKS = toTicks(5);
const WAVE_TICKS = toTicks(2.5);

/** A bar is redrawn when it has moved by one part in this many. */
const BAR_STEPS = 200;

const OWN_HEALTH = /(\bself|\bplayer\(\))\.health\b/;

/** An effect that a node holds has no end to count down to, and is left out. */
function effectGauges({ spells }: EntityView, now: number): Gauge[] {
  return spells.flatMap(({ effect, ends, grips }) => {
    const left = (ends.at(-1) ?? now) - now;
    if (grips.length > 0 || left <= 0) return [];
    const label = ends.length > 1 ? `${effect.title} × ${ends.length}` : effect.title;
    const fill = Math.min(1, left / toTicks(effect.seconds));
    return {
      label,
      style: "bar",
      color: effect.tint || "#cfc9ee",
      fill,
      text: `${Math.ceil(left / TICKS_PER_SECOND)} s`,
    };
  });
}

/** Whether the scenario's HUD has the player's health in it. */
function showsHealth({ scenario }: World): boolean {
  return scenario.hud.some(({ value }) => OWN_HEALTH.test(String(valueAt(value, ["expr"]))));
}

function gaugesOf(world: World, items: readonly HudValue[]): Gauge[] {
  const gauges: Gauge[] = items.filter(({ style }) => style !== "slider");
  const player = world.view(world.player);
  // A scenario with bars of its own has said what is at stake, so the player's health joins them only once it matters.
  const matters = player && (player.hitAt >= 0 || gauges.every(({ style }) => style !== "bar"));
  if (matters && player.actor.hittable && !showsHealth(world)) {
    const health = Math.max(0, player.health);
    const text = `${spell(health)} / ${spell(player.maxHealth)}`;
    gauges.unshift({
      label: player.actor.title,
      style: "bar",
      color: "#ff6b7a",
      fill: health / player.maxHealth,
      text,
    });
  }
  const film = world.cameraGear?.filmLeft;
  if (film !== undefined) gauges.push({ label: "Film", style: "counter", color: "", fill: 0, text: String(film) });
  if (player) gauges.push(...effectGauges(player, world.tick));
  return gauges.map(({ label, style, color, fill, text }) => ({
    label,
    style,
    color,
    fill: Math.round(fill * BAR_STEPS) / BAR_STEPS,
    text,
  }));
}

function buildGauge({ label, style, color, fill, text }: Gauge): HTMLElement {
  const name = element("span", "name", label);
  if (style === "counter") return element("li", "plate", name, element("strong", "", text));
  const filled = element("span", "filled");
  Object.assign(filled.style, { width: `${fill * 100}%`, backgroundColor: color });
  const bar = element("span", "bar", filled);
  Object.assign(bar, { role: "meter", ariaLabel: label, ariaValueNow: String(fill * 100), ariaValueText: text });
  return element("li", "plate", name, bar);
}

function buildHelp({ keys, deeds }: Help): HTMLElement {
  const isBarred = deeds.every(({ allowed }) => !allowed);
  const labels = deeds.flatMap(({ label, allowed }, index) => [
    index > 0 ? " · " : "",
    element("span", allowed || isBarred ? "" : "barred", label),
  ]);
  const line = element("li", "", ...keys.map((caption) => element("kbd", "", caption)), element("span", "", ...labels));
  return Object.assign(line, { ariaDisabled: String(isBarred) });
}

/** Actions with the same keys share a line, on which gestures come first. */
function controlsOf(world: World, usesPad: boolean): Help[] {
  const gestures = new Set(world.controls.gestures.map(({ action }) => action));
  const lines = world.helpLines(usesPad);
  return lines.flatMap((line) => {
    const alike = lines.filter(({ keys }) => sameJson(keys, line.keys));
    if (alike[0] !== line) return [];
    alike.sort((a, b) => Number(gestures.has(b.action)) - Number(gestures.has(a.action)));
    return { keys: line.keys, deeds: alike.map(({ label, allowed }) => ({ label, allowed })) };
  });
}

function isDraggable({ draggable, look }: Actor): boolean {
  return draggable && look.visible;
}

/** The controls, and what the mouse can drag. */
function helpOf({ world, devices }: Run): Help[] {
  const { entities } = world.stage;
  const actors = new Set(entities.having(isDraggable).map((slot) => entities.actorAt(slot)));
  const [title, another] = Array.from(actors, ({ title }) => title);
  const label = another === undefined ? `Move ${title}` : `Move ${title} and others`;
  const drags = title === undefined ? [] : [{ keys: ["Drag"], deeds: [{ label, allowed: true }] }];
  return [...(world.view(world.player) ? controlsOf(world, devices.usesPad) : []), ...drags];
}

/** The wave that has just begun, or at first the goal. */
function announcementOf({ world, recent }: Run): string {
  if (world.outcome) return "";
  const wave = recent.findLast((happening) => happening.type === "wave");
  if (wave && world.tick - wave.tick < WAVE_TICKS) return wave.title || `Wave ${wave.number}`;
  return world.tick < GOAL_TICKS ? world.scenario.goal : "";
}

function whyKeysDoNothing({ run, paused }: Session): string {
  if (!run || run.world.outcome || run.devices.usesPad || Object.keys(run.world.controls.moves).length === 0) return "";
  if (document.hasFocus()) return paused ? "Paused" : "";
  return paused ? "" : "Click to play";
}

/** Puts the page's text over the canvas, and gives the function that brings it up to date. */
export function createHud(
  parent: HTMLElement,
  session: Session,
  viewport: Viewport,
  prints: Prints,
): (notice: string) => void {
  const gauges = Object.assign(element("ul", "gauges"), { ariaLabel: "Progress" });
  const announcement = Object.assign(element("div", "announcement"), { role: "status" });
  const help = Object.assign(element("ul", "help"), { ariaLabel: "Controls" });
  const silence = element("div", "silence");
  const ending = element("div", "ending");
  const trouble = Object.assign(element("div", "trouble"), { role: "alert" });
  const dials = element("div", "dials");
  const top = element("div", "top", element("div", "readings", gauges, dials));
  const showViewButtons = createViewButtons(top, (how) => viewport.change(how));
  const abilities = new AbilityBar(viewport.gallery);
  const showSliders = createSliders(dials, (key, value) => session.slide(key, value));
  const hud = element("div", "hud", top, announcement, trouble, silence, element("div", "tray"), abilities.box, help);
  const clipboard = new Clipboard(prints);
  const showLatestPrint = createLatestPrint(hud, prints);
  parent.append(hud, element("div", "overlay", clipboard.box, ending));

  const plate = (text: string): Node[] => (text ? [element("p", "plate", text)] : []);
  const showGauges = slot<Gauge[]>(gauges, (all) => all.map(buildGauge));
  const showAnnouncement = slot(announcement, plate);
  const showTrouble = slot(trouble, plate);
  const showSilence = slot(silence, plate);
  const showHelp = slot<Help[]>(help, (lines) => lines.map(buildHelp));
  const showEnding = slot<EndScreen | null>(ending, (end) => (end ? [buildEnding(end, session)] : []));

  let shown = "";
  return (notice) => {
    const { run, revision, state } = session;
    showTrouble([state.error, notice].filter(Boolean).join("\n"));
    const { camera, lens } = viewport;
    const bounds = run && viewport.terrainOf(run.world).bounds;
    const width = bounds ? `${Math.round((bounds.right - bounds.left) * camera.scale)}px` : "100%";
    hud.style.setProperty("--level-width", width);
    showViewButtons({ hasSelection: session.selected !== NONE, follows: lens.follows, isPlain: lens.isPlain });
    showSilence(whyKeysDoNothing(session));
    const showing = `${revision} ${run?.devices.usesPad} ${viewport.gallery.revision} ${prints.revision}`;
    if (showing === shown) return;
    shown = showing;
    const items = run?.world.hud() ?? [];
    showGauges(run ? gaugesOf(run.world, items) : []);
    showSliders(items.filter(({ style }) => style === "slider"));
    showAnnouncement(run ? announcementOf(run) : "");
    abilities.show(run);
    clipboard.show(run?.world.cameraGear?.clipboard);
    showLatestPrint(run?.world);
    const end = run?.world.ending;
    showHelp(run && !end ? helpOf(run) : []);
    showEnding(end ? { ...end, sequels: session.sequels } : null);
    const title = run?.world.scenario.title ?? "Rehearse";
    if (document.title !== title) document.title = title;
  };
}
