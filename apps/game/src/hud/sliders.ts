import type { HudValue } from "@rehearse/gameplay";
import { element, setText } from "./element.ts";

interface Slider {
  readonly box: HTMLElement;
  readonly name: HTMLElement;
  readonly input: HTMLInputElement;
  readonly reading: HTMLElement;
  key: string;
}

/** Gives the function that shows the scenario's sliders. Their elements stay, since one may be under the pointer. */
export function createSliders(
  parent: HTMLElement,
  set: (key: string, value: number) => void,
): (items: readonly HudValue[]) => void {
  const sliders: Slider[] = [];
  const build = (): Slider => {
    const [name, reading] = [element("span", "name"), element("strong", "")];
    const input = Object.assign(element("input", ""), { type: "range" });
    const slider = { box: element("label", "plate slider", name, input, reading), name, input, reading, key: "" };
    input.addEventListener("input", () => set(slider.key, input.valueAsNumber));
    // With the focus it would take the arrow keys from the player.
    input.addEventListener("pointerup", () => input.blur());
    parent.append(slider.box);
    return slider;
  };
  return (items) => {
    for (const { box } of sliders.splice(items.length)) box.remove();
    for (const [index, { label, key = "", min, max = 1, step, value, text, color }] of items.entries()) {
      sliders[index] ??= build();
      const { name, input, reading } = Object.assign(sliders[index], { key });
      for (const [attribute, bound] of Object.entries({ min, max, step }))
        if (input.getAttribute(attribute) !== String(bound)) input.setAttribute(attribute, String(bound));
      if (input.valueAsNumber !== value) input.valueAsNumber = value;
      input.style.accentColor = color;
      setText(name, label);
      setText(reading, text);
    }
  };
}
