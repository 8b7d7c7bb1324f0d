import type { DialogueView } from "@rehearse/gameplay";
import type { Gallery } from "../art/gallery.ts";
import { element, setText } from "./element.ts";
import { Icon } from "./icon.ts";

/** The line that is being said, with who says it. */
export class DialogueBox {
  readonly box = Object.assign(element("div", "dialogue"), { role: "log", ariaLabel: "Dialogue" });
  private readonly face: Icon;
  private readonly name = element("strong", "");
  private readonly text = element("p", "");
  private readonly goOn = element("button", "go-on");
  private readonly line: HTMLElement;

  constructor(gallery: Gallery, dismiss: () => void) {
    this.face = new Icon(gallery);
    this.line = element("div", "line", this.face.box, element("div", "words", this.name, this.text), this.goOn);
    this.line.addEventListener("click", dismiss);
    this.goOn.title = "Click, Space or Enter";
  }

  show(dialogue: DialogueView | null): void {
    if (!dialogue) {
      this.line.remove();
      return;
    }
    if (!this.line.isConnected) this.box.append(this.line);
    this.face.show(dialogue.actor);
    setText(this.name, dialogue.name);
    setText(this.text, dialogue.text);
    const label = dialogue.waiting > 0 ? "Next line" : "Close";
    if (this.goOn.ariaLabel !== label)
      Object.assign(this.goOn, { ariaLabel: label, textContent: dialogue.waiting > 0 ? "▸" : "×" });
  }
}
