import { expect, test } from "vitest";
import { DOCUMENTS, document, linkedSession, playing, walker, yard } from "./session.fixture.ts";

const hurt = document("commands", "hurt", {
  parameters: { target: { type: "entity" } },
  root: "start",
  nodes: {
    start: { type: "commandSequence", children: ["hit"] },
    hit: { type: "damage", params: { target: { expr: "target" }, amount: 1 } },
  },
});

/** The walker loses 1 of its 10 health every 0.25 s, and wins at 0.4 s. */
const level = yard({
  player: "first",
  triggers: [{ on: "time", at: 0.25, repeat: true, commands: "hurt" }],
  win: { when: { expr: "self.x > 3.35" } },
  next: "cellar",
  carry: { health: true },
});
const cellar = (fields = {}) => document("scenario", "cellar", { extends: "yard", next: "yard", ...fields });
const won = (next = cellar()) => {
  const link = playing([hurt, walker({ health: 10 }), level, next]);
  link.frames(100);
  return link;
};

test("the next level is a new run with what the player had on winning, and so is each restart of it", () => {
  const { session, first, frames, last } = won();
  expect(first()?.health).toBe(9);
  session.world?.stage.combat.setHealth(0, 2);
  session.follow();
  expect([last("advanced")?.scenario, last("state")?.state.tick, first()?.health]).toEqual(["cellar", 0, 9]);
  frames(20);
  expect([first()?.health, last("state")?.state.triggers?.[0]?.fired]).toEqual([8, 1]);
  session.restart();
  expect(first()?.health).toBe(9);
  frames(100);
  session.follow("next");
  expect([session.state.scenario, first()?.health]).toEqual(["yard", 8]);
  session.receive({ type: "start", scenario: "cellar", paused: false });
  expect(first()?.health).toBe(10);
});

test("a next level that cannot run says why, and starts with what was carried once it is mended", () => {
  const { session, first, edit } = won(cellar({ level: "nowhere" }));
  session.follow("next");
  expect(session.state).toMatchObject({ scenario: "cellar", error: expect.stringContaining("nowhere") });
  edit([cellar()]);
  expect([session.state.error, first()?.health]).toEqual([null, 9]);
});

test("an edit of what is carried counts even on the win screen", () => {
  const { session, first, edit } = won();
  edit([{ ...level, carry: {} }]);
  session.follow("next");
  expect(first()?.health).toBe(10);
});

const opener = (fields = {}) => document("scenario", "first", { extends: "yard", expectedOutcome: "won", ...fields });
const second = document("scenario", "second", { extends: "cellar", after: "first" });

test("a test that comes after another starts with what that one hands on", () => {
  const link = playing([hurt, walker({ health: 10 }), level, cellar(), opener(), second]);
  link.session.receive({ type: "start", scenario: "second", paused: false });
  expect([link.session.state.tick, link.first()?.health]).toEqual([0, 9]);
  link.edit([opener({ carry: { health: false } })]);
  link.session.restart();
  expect(link.first()?.health).toBe(10);
});

test("a test that comes after one that is not won says so", () => {
  const { session } = playing([hurt, walker({ health: 10 }), level, cellar(), opener({ duration: 0.1 }), second]);
  session.receive({ type: "start", scenario: "second", paused: false });
  expect(session.state.error).toContain('comes after "first", which is undecided');
});

test("a player who has won the last level plays again from the first, with nothing carried", () => {
  const { session, edit, frames, first } = linkedSession({ isAlone: true });
  edit([DOCUMENTS[0], hurt, walker({ health: 10 }), level, cellar({ next: "" })], { whole: true });
  session.receive({ type: "start", scenario: "yard", paused: false });
  const played = [1, 2].map(() => {
    frames(100);
    session.follow();
    return [session.state.scenario, first()?.health];
  });
  expect(played).toEqual([
    ["cellar", 9],
    ["yard", 10],
  ]);
});

test.each([
  [10, ["on", "again"]],
  [1, ["again", "on"]],
])("a designer who loses with a player of %i health is offered %j", (health, sequels) => {
  const lost = { ...level, win: {}, loss: { when: { expr: "time() > 0.4" } } };
  const { session, frames } = playing([hurt, walker({ health }), lost, cellar()]);
  frames(100);
  expect([session.state.outcome, session.sequels]).toEqual(["lost", sequels]);
});
