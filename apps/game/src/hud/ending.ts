import { type Ending, keyCaption } from "@rehearse/gameplay";
import type { Session } from "../session/session.ts";
import { element } from "./element.ts";
import { PAD_GO_ON } from "./hints.ts";
import "./ending.css";

function buildButton(className: string, text: string, run: () => void): HTMLElement {
  const button = element("button", className, text);
  button.addEventListener("click", run);
  return button;
}

export type EndScreen = Ending & { readonly leadsOn: boolean };

/** The first button is the big one. Beside an editor it goes on, since starting again throws away what has been dropped in. */
export function buildEnding(
  { outcome, title, text, leadsOn }: EndScreen,
  session: Session,
  hasEditor: boolean,
): HTMLElement {
  const choices = [
    ...(leadsOn ? [{ label: "Next level", run: () => session.nextLevel() }] : []),
    ...(hasEditor ? [{ label: "Keep going", run: () => session.receive({ type: "play" }) }] : []),
    { label: "Play again", run: () => session.playAgain() },
  ];
  const buttons = element(
    "div",
    "choices",
    ...choices.map(({ label, run }, index) => buildButton(index > 0 ? "lesser" : "", label, run)),
  );
  const enter = element("kbd", "", session.run?.devices.usesPad ? keyCaption(PAD_GO_ON) : "Enter");
  const does = leadsOn ? " starts the next level" : hasEditor && " keeps going, without an end";
  const hint = element("small", "", ...(does ? [enter, does] : ["or press ", enter]));
  const card = element("div", `card ${outcome}`, element("h1", "", title), element("p", "", text), buttons, hint);
  return Object.assign(card, { role: "dialog", ariaLabel: title });
}
