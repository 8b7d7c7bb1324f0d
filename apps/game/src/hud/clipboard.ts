import "./clipboard.css";
import { spell } from "@rehearse/bt-core";
import type { Box, ClipboardView, Photo } from "@rehearse/gameplay";
import type { Print, Prints } from "../photos/prints.ts";
import { element, slot } from "./element.ts";

/** The share of the board that a picture fills when it has come closer. */
const CLOSE_SHARE = 0.94;

function buildMark({ left, top, right, bottom }: Box): HTMLElement {
  const mark = element("span", "mark");
  const percent = (share: number): string => `${share * 100}%`;
  Object.assign(mark.style, {
    left: percent(left),
    top: percent(top),
    width: percent(right - left),
    height: percent(bottom - top),
  });
  return mark;
}

function buildVerdict({ score, found, missed }: NonNullable<ClipboardView["verdict"]>): Node[] {
  const tally = element(
    "p",
    "",
    `Found ${found.length} of ${found.length + missed.length} · Score `,
    element("strong", "", spell(score)),
  );
  const unseen = missed.map(({ description }) => description).join(" · ");
  return [tally, ...(unseen ? [element("p", "missed", `Missed: ${unseen}`)] : [])];
}

interface Pinned {
  readonly button: HTMLElement;
  readonly frame: HTMLElement;
  print?: Print;
}

/**
 * A board of pictures, for the day's photos and for the results alike. A picture glides by a CSS transition, so each has
 * its own, and one that is interrupted turns round from where it is.
 */
export class Clipboard {
  readonly box = Object.assign(element("section", "clipboard"), { hidden: true });
  private readonly title = element("h2", "");
  private readonly verdict = element("div", "verdict");
  private readonly board = element("div", "board");
  private readonly showVerdict = slot<ClipboardView["verdict"]>(this.verdict, (verdict) =>
    verdict ? buildVerdict(verdict) : [],
  );
  private pinned = new Map<Photo, Pinned>();
  private isResults = false;

  constructor(private readonly prints: Prints) {
    this.box.append(this.title, this.verdict, this.board);
    // A picture that kept the focus after a click would take Space from the player.
    this.box.addEventListener("mousedown", (event) => {
      event.preventDefault();
      window.focus();
    });
    new ResizeObserver(() => this.measure()).observe(this.board);
  }

  show(view: ClipboardView | undefined): void {
    const { photos = [], verdict } = view ?? {};
    if (this.isResults !== (verdict !== undefined)) this.pinned.clear();
    this.isResults = verdict !== undefined;
    const before = [...this.pinned.keys()];
    const isSame =
      this.box.hidden === !view && this.board.childElementCount === photos.length && before.length === photos.length;
    if (!isSame || photos.some((photo, index) => photo !== before[index]) || this.box.ariaLabel !== this.name)
      this.layOut(view);
    this.showVerdict(verdict);
    for (const [photo, pinned] of this.pinned) {
      const print = this.prints.of(photo);
      if (print === pinned.print) continue;
      pinned.print = print;
      pinned.frame.replaceChildren(...(print ? [print.canvas, ...(verdict ? print.marks.map(buildMark) : [])] : []));
    }
  }

  private get name(): string {
    return this.isResults ? "Results" : "Today's photos";
  }

  private layOut(view: ClipboardView | undefined): void {
    const { photos = [] } = view ?? {};
    this.pinned = new Map(photos.map((photo) => [photo, this.pinned.get(photo) ?? this.pin(photo)]));
    this.box.hidden = !view;
    this.box.ariaLabel = this.title.textContent = this.name;
    this.board.dataset.empty = this.isResults ? "No photo shows an anomaly." : "No photos yet.";
    const columns = Math.max(2, Math.ceil(Math.sqrt(photos.length)));
    this.board.style.setProperty("--columns", String(columns));
    this.board.style.setProperty("--rows", String(Math.max(1, Math.ceil(photos.length / columns))));
    this.board.replaceChildren(...[...this.pinned.values()].map(({ button }) => button));
    this.measure();
  }

  private pin(photo: Photo): Pinned {
    const caption = this.isResults
      ? photo.anomalies.map(({ description }) => description).join(" · ")
      : `Photo ${photo.id}`;
    const frame = element("span", "frame");
    const button = Object.assign(element("button", "print", frame, element("span", "caption", caption)), {
      ariaPressed: "false",
    });
    button.addEventListener("click", ({ detail }) => {
      const wasClose = button.ariaPressed === "true";
      for (const each of this.pinned.values()) each.button.ariaPressed = String(each.button === button && !wasClose);
      // While it is close, Enter sends it back and does not start the game again.
      if (!wasClose) button.focus({ preventScroll: true });
      else if (detail > 0) button.blur();
    });
    return { button, frame };
  }

  /** Tells each picture its way to the middle of the board. */
  private measure(): void {
    const { clientWidth, clientHeight } = this.board;
    for (const { button } of this.pinned.values()) {
      const { offsetLeft, offsetTop, offsetWidth, offsetHeight, style } = button;
      style.setProperty(
        "--way",
        `${(clientWidth - offsetWidth) / 2 - offsetLeft}px, ${(clientHeight - offsetHeight) / 2 - offsetTop}px`,
      );
      style.setProperty(
        "--zoom",
        String(CLOSE_SHARE * Math.min(clientWidth / offsetWidth, clientHeight / offsetHeight) || 1),
      );
    }
  }
}
