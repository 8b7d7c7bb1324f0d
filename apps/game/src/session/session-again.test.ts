import { expect, test } from "vitest";
import { DOCUMENTS, linkedSession, yard } from "./session.fixture.ts";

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
    session.playAgain();
    return seed;
  });
  expect(seeds).toEqual(expected);
});
