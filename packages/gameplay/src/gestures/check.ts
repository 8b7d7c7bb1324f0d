import { didYouMean, own, type Project, quote } from "@rehearse/bt-core";
import type { Controls } from "../controls/index.ts";
import { checkSubjects, type Report } from "../items/index.ts";

type Rule = Controls["gestures"][number];

/** Whether a rule takes every gesture that a later one could. */
function covers(first: Rule, later: Rule): boolean {
  const inWorld = later.on !== "inventory item";
  const wider =
    first.on === "the world" || (first.on === "any thing" && later.on !== "the world" && later.actor === "");
  return (
    first.when === true &&
    first.gesture === later.gesture &&
    (first.on === later.on || (inWorld && wider)) &&
    ["", later.item].includes(first.item) &&
    (first.actor === later.actor || (first.actor === "" && ["the world", "inventory item"].includes(first.on)))
  );
}

export function checkGestures(project: Project, { gestures, buttons }: Controls, report: Report): void {
  for (const [index, rule] of gestures.entries()) {
    const { action, item, gesture, commands } = rule;
    const at = ["gestures", index];
    if (typeof action === "string" && action !== "" && !own(buttons, action)) {
      const advice = didYouMean(action, Object.keys(buttons), "Add it to the buttons. It needs no keys.");
      report([...at, "action"], `names ${quote(action)}, which is not a button of these controls.${advice}`);
    }
    if (item !== "" && gesture !== "drag")
      report([...at, "item"], 'never fits, since only a drag has an item. Use "actor" for what is clicked.', "warning");
    const first = gestures.findIndex((each, earlier) => earlier < index && covers(each, rule));
    if (first >= 0) report(at, `never applies, since rule ${first + 1} fits first. Move it up.`, "warning");
    checkSubjects(project, commands, [...at, "commands"], report);
  }
}
