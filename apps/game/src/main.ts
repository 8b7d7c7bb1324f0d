import { type GameMessage, messageOf } from "@rehearse/bt-core";
import { hireWorker } from "./debug/hire-worker.ts";
import { showCrash } from "./hud/crash-card.ts";
import { createTimings } from "./hud/timings.ts";
import "./hud/hud.css";
import { Gallery } from "./art/gallery.ts";
import { loadPicture } from "./art/picture.ts";
import { Desk } from "./devices/desk.ts";
import { Pad } from "./devices/gamepad.ts";
import { Gestures } from "./devices/gestures.ts";
import { createHud } from "./hud/hud.ts";
import { createMuteButton } from "./hud/mute-button.ts";
import { playAlone } from "./link/alone.ts";
import { createPacer } from "./link/pacer.ts";
import { findPeer } from "./link/peer.ts";
import { Prints } from "./photos/prints.ts";
import { createProbe } from "./probe.ts";
import { Session } from "./session/session.ts";
import { Speaker } from "./sound/speaker.ts";
import type { Stage } from "./stage/stage.ts";
import { Viewport } from "./view/viewport.ts";

function logNotes(message: GameMessage): void {
  if (message.type !== "notes") return;
  for (const { kind, document, node, text } of message.notes) {
    console[kind === "fault" ? "warn" : "info"](`${document} ${node}: ${text}`);
  }
}

const surface = document.getElementById("stage") as HTMLElement;
const peer = findPeer();
const gallery = new Gallery(loadPicture);
const session: Session = new Session({
  send: peer?.send ?? logNotes,
  groundAt: (spot) => viewport.groundAt(spot),
  changeView: (how) => viewport.change(how),
  reveal: () => viewport.reveal(),
  useAssets(urls) {
    gallery.setUrls(urls);
    speaker.setUrls(urls);
  },
  toggleSound: () => speaker.toggle(),
  isAlone: !peer,
  hire: peer && hireWorker,
});
const speaker = new Speaker(session);
const viewport = new Viewport(session, gallery, () => ({ width: innerWidth, height: innerHeight }));
const prints = new Prints();
const updateHud = createHud(document.body, session, viewport, prints);
const gestures = new Gestures(
  surface,
  document.querySelector(".hud .tray") as Element,
  session,
  viewport,
  peer !== undefined,
);
const desk = new Desk(surface, session, viewport, gestures, peer);
const pad = new Pad(document.body, session, viewport, gestures);
const updateMute = createMuteButton(document.querySelector(".hud .top") as Element, speaker);
const showTimings = createTimings(document.querySelector(".hud .dials") as HTMLElement);
const isPreview = new URLSearchParams(location.search).has("preview");
document.body.classList.toggle("preview", isPreview);
const projectNotice = peer ? () => "" : playAlone(session, new URLSearchParams(location.search));
let stage: Stage | undefined;
let stageNotice = "";
let hasCrashed = false;

window.rehearse = createProbe(session, viewport, !peer, () => stage, speaker, prints);
peer?.listen((message) => hasCrashed || session.receive(message));
session.greet();

// Phaser is most of the download, and the editor need not wait for it.
import("./stage/stage.ts")
  .then(({ openStage }) => openStage(surface, session, viewport, prints))
  .then(
    (opened) => {
      stage = opened;
    },
    (error: Error) => {
      stageNotice = `The game cannot be drawn: ${error.message}`;
    },
  );

const mayDraw = createPacer();
let lastTime: number | undefined;

function playFrame(time: number): void {
  const seconds = (time - (lastTime ?? time)) / 1000;
  lastTime = time;
  const start = performance.now();
  peer?.collect();
  desk.update();
  pad.update(seconds);
  // A preview plays its cue only once, so it waits for all that the cue needs.
  const waits = isPreview && (!stage || gallery.isLoading || speaker.isLoading);
  const [tick, beforeSteps] = [session.state.tick, performance.now()];
  session.advance(waits ? 0 : seconds);
  const stepping = performance.now() - beforeSteps;
  viewport.follow(seconds);
  pad.draw();
  updateHud(stageNotice || projectNotice());
  gestures.draw();
  speaker.update(viewport.camera.visible);
  updateMute();
  const drawing = (mayDraw(seconds, peer?.isDragging() ?? false) && stage?.draw(time)) || 0;
  const script = performance.now() - start - stepping - drawing;
  const isTimed = session.overlays || session.world?.scenario.timings;
  showTimings(isTimed ? { ticks: Math.max(0, session.state.tick - tick), stepping, script, drawing } : undefined, time);
}

requestAnimationFrame(function frame(time) {
  try {
    playFrame(time);
    requestAnimationFrame(frame);
  } catch (error) {
    hasCrashed = true;
    const cause = messageOf(error);
    showCrash(document.body, cause);
    peer?.send({ type: "state", state: { ...session.state, error: `the game has crashed. ${cause}` } });
    throw error;
  }
});
