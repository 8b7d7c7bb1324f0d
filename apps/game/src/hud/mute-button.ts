import "./sound.css";
import type { Speaker } from "../sound/speaker.ts";
import { element } from "./element.ts";

const SVG = "http://www.w3.org/2000/svg";
const HORN = "M2.5 6h2.5l3.5-3v10l-3.5-3h-2.5z";
const WAVES = "M11 6a3 3 0 0 1 0 4M12.8 4a6 6 0 0 1 0 8";
const CROSS = "M11 6.2l3.6 3.6m0-3.6-3.6 3.6";

/** Makes the button that mutes, and gives the function that brings it up to date. */
export function createMuteButton(parent: Element, speaker: Pick<Speaker, "muted" | "toggle">): () => void {
  const [icon, path] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "path")];
  icon.setAttribute("viewBox", "0 0 16 16");
  icon.append(path);
  const button = Object.assign(element("button", "mute", icon), { ariaLabel: "Mute" });
  button.addEventListener("click", ({ detail }) => {
    speaker.toggle();
    // A button that kept the focus after a click would take Space from the player.
    if (detail > 0) button.blur();
  });
  parent.append(element("div", "view-buttons", button));
  return () => {
    const { muted } = speaker;
    if (button.ariaPressed === String(muted)) return;
    Object.assign(button, { ariaPressed: String(muted), title: muted ? "Turn the sound on" : "Mute the sound" });
    path.setAttribute("d", HORN + (muted ? CROSS : WAVES));
  };
}
