import { type Ending, keyCaption } from "@rehearse/gameplay";
import type { Sequel, Session } from "../session/session.ts";
import { element } from "./element.ts";
import { PAD_GO_ON } from "./hints.ts";
import "./ending.css";

function buildButton(className: string, text: string, run: () => void): HTMLElement {
  const button = element("button", className, text);
  button.addEventListener("click", run);
  return button;
}

export type EndScreen = Ending & { readonly sequels: readonly Sequel[] };

const WORDS: Readonly<Record<Sequel, { readonly label: string; readonly does: string }>> = {
  next: { label: "Next level", does: " starts the next level" },
  on: { label: "Keep going", does: " keeps going, without an end" },
  again: { label: "Play again", does: " plays again" },
};

export function buildEnding({ outcome, title, text, sequels }: EndScreen, session: Session): HTMLElement {
  const buttons = sequels.map((sequel, index) =>
    buildButton(index > 0 ? "lesser" : "", WORDS[sequel].label, () => session.follow(sequel)),
  );
  const enter = element("kbd", "", session.run?.devices.usesPad ? keyCaption(PAD_GO_ON) : "Enter");
  const hint = element("small", "", enter, WORDS[sequels[0] ?? "again"].does);
  const parts = [element("h1", "", title), element("p", "", text), element("div", "choices", ...buttons), hint];
  return Object.assign(element("div", `card ${outcome}`, ...parts), { role: "dialog", ariaLabel: title });
}
