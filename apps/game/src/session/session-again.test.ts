import { expect, test } from "vitest";
import { DOCUMENTS, document, linkedSession, playing, yard } from "./session.fixture.ts";

test.each([
  ["a game on its own takes the next seed", true, {}, [7, 8, 9]],
  ["a test keeps its seed", true, { expectedOutcome: "won" }, [7, 7, 7]],
  ["a game beside the editor keeps its seed", false, {}, [7, 7, 7]],
])("played again, %s", (_, isAlone, fields, expected) => {
  const { session, edit } = linkedSession({ isAlone });
  edit([...DOCUMENTS, yard({ seed: 7, ...fields })], { whole: true });
  session.receive({ type: "start", scenario: "yard", paused: false });
  const seeds = expected.map(() => {
    const { seed } = session.world;
    session.follow("again");
    return seed;
  });
  expect(seeds).toEqual(expected);
});

test("a slider stays where it was put through a restart, but not in a test or on coming back from another game", () => {
  const dial = { label: "Pace", style: "slider", value: { expr: "world.pace" }, max: 9 };
  const { session } = playing([
    yard({ blackboard: { "world.pace": { type: "number", default: 1 } }, hud: [dial] }),
    document("scenario", "trial", { extends: "yard", expectedOutcome: "won" }),
  ]);
  const paceIn = (scenario) => {
    session.receive({ type: "start", scenario, paused: false });
    return session.world?.hud()[0]?.value;
  };
  session.slide("world.pace", 7);
  expect([paceIn("yard"), paceIn("trial"), paceIn("yard"), paceIn("trial")]).toEqual([7, 1, 1, 1]);
  session.slide("world.pace", 7);
  expect(paceIn("trial")).toBe(1);
});
