import "./ability-bar.css";
import { own, toTicks } from "@rehearse/bt-core";
import type { AbilityView } from "@rehearse/gameplay";
import type { Gallery } from "../art/gallery.ts";
import { drawPicture, paintCanvas } from "../art/raster.ts";
import type { Run } from "../run/run.ts";
import { element, setText, slot } from "./element.ts";

const ICON_PIXELS = 128;
const FLASH_TICKS = toTicks(0.3);
const REASON_TICKS = toTicks(1.5);

/** A cooldown shorter than this is over before its seconds could be read. */
const LEAST_COUNTED_SECONDS = 0.75;

/** A longer caption does not fit in a slot's corner. */
const MOST_CORNER_LETTERS = 3;

/** The longer captions that a slot has no room for. */
const SHORT_CAPTIONS: Readonly<Record<string, string>> = {
  Click: "LMB",
  "Right click": "RMB",
  "Middle click": "MMB",
};

function secondsOf({ cooldown, cooldownLeft }: AbilityView): string {
  if (cooldownLeft <= 0 || cooldown < LEAST_COUNTED_SECONDS) return "";
  return cooldownLeft > 0.9 ? String(Math.ceil(cooldownLeft)) : (Math.ceil(cooldownLeft * 10) / 10).toFixed(1);
}

function stateOf({ locked, active, cooldownLeft, allowed }: AbilityView): string {
  if (locked) return "locked";
  if (active) return "active";
  if (cooldownLeft > 0) return "cooling down";
  return allowed ? "ready" : "not now";
}

function faceOf({ icon, title }: AbilityView, gallery: Gallery): Node | string {
  const picture = icon ? gallery.picture(icon) : undefined;
  if (picture === "loading") return "";
  if (!picture) return [...title][0] ?? "";
  const zoom = ICON_PIXELS / Math.max(picture.width, picture.height);
  const to = { x: 0, y: 0, width: picture.width * zoom, height: picture.height * zoom };
  return paintCanvas(to.width, to.height, (brush) => drawPicture(brush, picture, to));
}

/** One ability. It keeps its elements while the game runs, and with them the pointer's hover. */
class Socket {
  private readonly face = element("span", "face");
  private readonly seconds = element("span", "seconds");
  private readonly key = element("kbd", "");
  private readonly tip = element("span", "tip");
  readonly box = element("li", "", this.face, this.seconds, this.key, this.tip);
  private painted = "";

  show(ability: AbilityView, refused: boolean, gallery: Gallery): void {
    const { box } = this;
    const { title, icon, keys, locked, allowed, cooldown, cooldownLeft } = ability;
    const painted = JSON.stringify([icon, title, gallery.revision]);
    if (painted !== this.painted) this.face.replaceChildren(faceOf(ability, gallery));
    this.painted = painted;
    const [key = ""] = keys;
    const state = stateOf(ability);
    const caption = own(SHORT_CAPTIONS, key) ?? key;
    setText(this.key, caption);
    this.key.classList.toggle("word", caption.length > MOST_CORNER_LETTERS);
    setText(this.seconds, locked ? "" : secondsOf(ability));
    setText(this.tip, [title, locked ? "locked" : keys.join(" or ")].filter(Boolean).join(" · "));
    box.style.setProperty("--left", (cooldown > 0 ? cooldownLeft / cooldown : 0).toFixed(3));
    box.classList.toggle("refused", refused);
    box.classList.toggle("barred", !allowed);
    const ariaLabel = `${title}: ${state}`;
    if (box.ariaLabel === ariaLabel) return;
    box.ariaLabel = ariaLabel;
    box.dataset.state = state;
  }
}

/** The player's abilities. All that it shows follows the world's ticks, so it pauses and steps with the game. */
export class AbilityBar {
  private readonly list = Object.assign(element("ul", ""), { ariaLabel: "Abilities" });
  private readonly reason = element("div", "reason");
  readonly box = Object.assign(element("div", "abilities", this.reason, this.list), { hidden: true });
  private readonly sockets: Socket[] = [];
  private readonly showReason = slot<string>(this.reason, (text) =>
    text ? [Object.assign(element("p", "plate", text), { role: "status" })] : [],
  );

  constructor(private readonly gallery: Gallery) {}

  show(run: Run | undefined): void {
    const abilities = run?.world.abilities(run.world.player, run.devices.usesPad) ?? [];
    const refusal = run?.recent.findLast((happening) => happening.type === "refusal");
    const age = run && refusal ? run.world.tick - refusal.tick : Number.POSITIVE_INFINITY;
    const refused = abilities.find(({ id }) => id === refusal?.ability);
    this.box.toggleAttribute("hidden", abilities.length === 0);
    for (const { box } of this.sockets.splice(abilities.length)) box.remove();
    for (const [index, ability] of abilities.entries()) {
      const socket = this.sockets[index] ?? this.add();
      socket.show(ability, ability === refused && age < FLASH_TICKS, this.gallery);
    }
    this.showReason(refused && age < REASON_TICKS ? `${refused.title}: ${refusal?.reason}` : "");
  }

  private add(): Socket {
    const socket = new Socket();
    this.sockets.push(socket);
    this.list.append(socket.box);
    return socket;
  }
}
