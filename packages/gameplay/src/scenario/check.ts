import { type JsonPath, type Project, quote, reachable, splitKey } from "@rehearse/bt-core";
import { checkSubjects, type Report } from "../items/index.ts";
import { readLevel } from "../level/index.ts";
import type { Scenario, Trigger } from "./scenario.ts";

function checkTrigger(project: Project, trigger: Trigger, regions: string[], at: JsonPath, report: Report): void {
  const { on, region, event, when, who, actor, repeat, commands } = trigger;
  if (on === "enter" || on === "leave") {
    const mend =
      regions.length > 0 ? `Pick one of the level's, such as ${quote(regions[0] ?? "")}.` : "Draw one in the level.";
    if (region === "") report([...at, "region"], `is needed for a trigger on ${on}. ${mend}`);
  }
  if (on === "event" && event === "") report([...at, "event"], "is needed for a trigger on an event. Name one.");
  if (on === "condition" && when === true)
    report([...at, "when"], "always holds, so the trigger fires at once. Give it a condition.", "warning");
  if (on === "time" && repeat && trigger.at === 0)
    report([...at, "at"], "is 0, so the trigger fires on every tick. Give it an interval.", "warning");
  if (who === "actor" && actor === "") report([...at, "actor"], 'is needed, since "who" is actor. Pick one.');
  if (who !== "actor" && actor !== "")
    report([...at, "actor"], `does not limit who sets it off, since "who" is ${who}. Set that to actor.`, "warning");
  checkSubjects(project, commands, [...at, "commands"], report);
}

export function checkTriggers(project: Project, { triggers, level }: Scenario, report: Report): void {
  if (triggers.length === 0) return;
  const regions = readLevel(project, project.resolve("level", level)).regions.map(({ name }) => name);
  for (const [index, trigger] of triggers.entries())
    checkTrigger(project, trigger, regions, ["triggers", index], report);
}

/** The tests that are played before one, the earliest first, and itself. If they form a loop, each is there once. */
export function testsLeadingTo(project: Project, key: string): string[] {
  return [...reachable([key], (each) => [project.resolve("scenario", project.inherited(each)?.after)])].reverse();
}

/** Why a test cannot be played after the one that it names, as the rest of a sentence that starts with "after". */
export function faultOfAfter(project: Project, key: string): string | undefined {
  const after = project.inherited(key)?.after;
  const before = project.resolve("scenario", after);
  if (before === undefined)
    return after ? `names the scenario ${quote(String(after))}, which does not exist.` : undefined;
  const name = quote(splitKey(before).id);
  if (testsLeadingTo(project, before).includes(key))
    return `leads back to this test by way of ${name}. Let the first test of the line name none.`;
  const next = project.resolve("scenario", project.inherited(before)?.next);
  if (next === undefined)
    return `names ${name}, whose "next" names no scenario that exists. Mend that, or pick another test.`;
  if (reachable([key], (heir) => [project.baseOf(heir)]).has(next)) return undefined;
  return `names ${name}, whose next level is ${quote(splitKey(next).id)}. Let this test extend that.`;
}

export function checkSuccession(project: Project, { key, after }: Scenario, report: Report): void {
  const fault = project.resolve("scenario", after) === undefined ? undefined : faultOfAfter(project, key);
  if (fault) report(["after"], fault, "warning");
}
