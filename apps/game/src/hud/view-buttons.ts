import type { ViewChange } from "@rehearse/bt-core";
import { element } from "./element.ts";

export interface ViewState {
  readonly hasSelection: boolean;
  readonly follows: boolean;
  readonly isPlain: boolean;
}

/** Makes the buttons that change the view, and gives the function that shows those which would do something. */
export function createViewButtons(parent: HTMLElement, change: (how: ViewChange) => void): (state: ViewState) => void {
  const button = (how: ViewChange, text: string, ariaLabel: string, keys: string): HTMLButtonElement => {
    const made = Object.assign(element("button", "", text), { ariaLabel, title: `${ariaLabel} (${keys})` });
    made.addEventListener("click", ({ detail }) => {
      change(how);
      // A button that kept the focus after a click would take Space from the player.
      if (detail > 0) made.blur();
    });
    return made;
  };
  const reset = button("reset", "Reset", "Reset the view", "0");
  const follow = button("follow", "Follow", "Follow the agent", "F");
  const zooms = [
    button("farther", "−", "Zoom out", "− or the wheel"),
    button("closer", "+", "Zoom in", "+ or the wheel"),
  ];
  const bar = Object.assign(element("div", "view-buttons", reset, follow, ...zooms), {
    role: "group",
    ariaLabel: "View",
  });
  parent.append(bar);
  return ({ hasSelection, follows, isPlain }) => {
    bar.toggleAttribute("hidden", isPlain && !hasSelection);
    reset.toggleAttribute("hidden", isPlain);
    follow.toggleAttribute("hidden", !hasSelection);
    if (follow.ariaPressed !== String(follows)) follow.ariaPressed = String(follows);
  };
}
