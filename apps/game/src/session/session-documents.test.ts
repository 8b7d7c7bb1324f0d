import { expect, test } from "vitest";
import { DOCUMENTS, document, linkedSession, playing, walker, yard } from "./session.fixture.ts";

const BROKEN = walker({ graph: "nowhere" });
const RENAME = { what: "document", kind: "scenario", from: "yard", to: "garden" } as const;

test("a game greets with its manifest, and says that nothing runs yet", () => {
  const { session, last } = linkedSession();
  session.receive({ type: "hello" });
  expect(last("hello")?.manifest.kinds.map(({ kind }) => kind)).toContain("scenario");
  expect(last("hello")?.state).toMatchObject({ version: 0, scenario: null, tick: 0, error: null });
});

test("documents that arrive before any scenario are held and acknowledged", () => {
  const { edit, last } = linkedSession();
  edit(DOCUMENTS, { whole: true });
  expect(last("reloaded")).toMatchObject({ version: 1, report: { applied: true } });
  expect(last("state")?.state).toMatchObject({ version: 1, scenario: null });
});

test("an edit reaches a paused game at once, and the walker goes on from where it stood", () => {
  const { session, edit, last, frames, first } = playing();
  frames(10);
  session.receive({ type: "pause" });
  edit([walker({ speed: 12 })]);
  expect(last("state")?.state).toMatchObject({ version: 2, tick: 10, paused: true });
  session.receive({ type: "step", ticks: 10 });
  expect(first()?.x).toBeCloseTo(1 + 10 * 0.1 + 10 * 0.2);
});

test("a refused batch leaves the old version running, and is part of the next that is sound", () => {
  const { edit, last, frames, first } = playing();
  edit([BROKEN, yard({ goal: "Walk" })]);
  expect(last("reloaded")).toMatchObject({ version: 2, report: { applied: false } });
  expect(last("state")?.state).toMatchObject({ version: 1, error: null });
  frames(10);
  expect(first()?.x).toBeCloseTo(2);

  edit([document("tree", "nowhere", { root: "rest", nodes: { rest: { type: "wait" } } })]);
  expect(last("state")?.state.version).toBe(3);
  expect(first()?.graph).toBe("tree:nowhere");
});

test("a restart while the newest documents are refused runs the last good ones", () => {
  const { session, edit, frames } = playing();
  frames(10);
  edit([BROKEN]);
  session.restart();
  expect(session.state).toMatchObject({ version: 1, scenario: "yard", tick: 0, error: null });
});

test("a whole set replaces what was held", () => {
  const { session, edit } = playing([document("scenario", "other")]);
  edit(DOCUMENTS, { whole: true });
  session.receive({ type: "start", scenario: "other", paused: false });
  expect(session.state.error).toContain('There is no scenario "other"');
});

test("a scenario that cannot start says why, and starts once it can", () => {
  const { session, edit } = linkedSession();
  session.receive({ type: "start", scenario: "yard", paused: true });
  expect(session.state).toMatchObject({ scenario: "yard", error: expect.stringContaining("no scenario") });
  edit(DOCUMENTS);
  expect(session.state).toMatchObject({ version: 1, scenario: "yard", paused: true, error: null });
});

test("the running scenario is followed through a rename, even one that came in a refused batch", () => {
  const { session, edit, frames } = playing();
  frames(10);
  edit([yard({ id: "garden" }), BROKEN], { removed: ["scenario:yard"], renames: [RENAME] });
  expect(session.state.scenario).toBe("yard");
  edit([walker()]);
  expect(session.state).toMatchObject({ version: 3, scenario: "garden", tick: 10 });
});

test("a scenario that waits to start is followed through a rename", () => {
  const { session, edit } = playing([BROKEN]);
  edit([yard({ id: "garden" }), walker()], { removed: ["scenario:yard"], renames: [RENAME] });
  expect(session.state).toMatchObject({ scenario: "garden", error: null });
});

test("a changed seed asks for a restart, which settles it", () => {
  const { session, edit, last } = playing();
  edit([yard({ seed: 7 })]);
  expect(last("state")?.state.needsRestart).toContain("seed");
  session.restart();
  expect(last("state")?.state.needsRestart).toBeNull();
});

test("a drop appears under the pointer without a tick, and an unknown actor is named in a note", () => {
  const { session, last } = playing();
  session.receive({ type: "pause" });
  session.receive({ type: "drop", actor: "walker", x: 80, y: 30 });
  session.receive({ type: "drop", actor: "stranger", x: 80, y: 30 });
  expect(session.world?.listEntities().slice(1)).toMatchObject([{ actor: "walker", x: 8, y: 3 }]);
  expect(session.state.tick).toBe(0);
  expect(last("notes")?.notes[0]?.text).toContain("stranger");
});
