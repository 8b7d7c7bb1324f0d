import { MAX_CATCH_UP_TICKS, MOST_NOTES_A_BATCH, NONE, type Note, Outbox } from "@rehearse/bt-core";
import { NO_PAD } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { AFTERMATH_TICKS } from "../run/run.ts";
import { document, FRAME, playing, tree, walker, yard } from "./session.fixture.ts";

function watching(changed = []) {
  const link = playing(changed);
  link.session.receive({ type: "select", entity: link.first().entity });
  return link;
}

test.each([30, 60, 144])("a second at %i frames a second is sixty ticks", (rate) => {
  const { session } = playing();
  for (let frame = 0; frame < rate; frame++) session.advance(1 / rate);
  expect(session.state.tick).toBe(60);
});

test("one frame of 30 s is cut short, and the rest is not owed", () => {
  const { session, first } = playing();
  session.advance(30);
  session.advance(FRAME);
  expect(session.state.tick).toBe(MAX_CATCH_UP_TICKS + 1);
  expect(first()?.x).toBeCloseTo(1 + (MAX_CATCH_UP_TICKS + 1) * 0.1);
});

test("time spent paused is not made up for", () => {
  const { session, frames, sent } = playing();
  session.receive({ type: "pause" });
  sent.length = 0;
  frames(100);
  expect(sent).toEqual([]);
  session.receive({ type: "play" });
  frames(1);
  expect(session.state.tick).toBe(1);
});

test("the tick is reported about ten times a second, and exactly on a pause or a step", () => {
  const { session, frames, all, last } = playing();
  frames(121);
  expect(all("state").length).toBeGreaterThanOrEqual(15);
  expect(all("state").length).toBeLessThanOrEqual(20);
  session.receive({ type: "pause" });
  expect(last("state")?.state.tick).toBe(121);
  session.receive({ type: "step", ticks: 2 });
  expect(last("state")?.state).toMatchObject({ tick: 123, paused: true });
});

test("a win is reported on its frame, and play stands still soon after", () => {
  const { session, frames, last } = playing([yard({ win: { when: true } })]);
  frames(1);
  expect(last("state")?.state.outcome).toBe("won");
  frames(200);
  expect(session.state.tick).toBe(1 + AFTERMATH_TICKS);
});

test("a key tapped between two ticks still moves the player for one tick", () => {
  const { session, frames, first } = playing([
    tree("walk", "moveByInput"),
    document("controls", "keys", { moves: { move: { right: ["KeyD"] } } }),
    walker({ controls: "keys" }),
    yard({ player: "first" }),
  ]);
  session.run?.devices.press("KeyD");
  session.run?.devices.release("KeyD");
  session.advance(FRAME / 4);
  frames(10);
  expect(first()?.x).toBeCloseTo(1.1);
});

test.each([
  ["a restart", "yard"],
  ["another level", "cellar"],
])("a key that is held into %s goes on moving the player, and a held button waits for a new press", (_, scenario) => {
  const { session, frames, first } = playing([
    tree("walk", "moveByInput"),
    document("controls", "keys", {
      moves: { move: { right: ["KeyD"] } },
      buttons: { fire: { keys: ["Space", "PadStart"] } },
    }),
    walker({ controls: "keys" }),
    yard({ player: "first" }),
    document("scenario", "cellar", { extends: "yard" }),
  ]);
  const holdPad = () => session.run.devices.feel({ ...NO_PAD, down: ["PadStart"] }, session.world.controls);
  const fires = () => session.world.actions.get("fire").held;
  session.run.devices.press("KeyD");
  session.run.devices.press("Space");
  holdPad();
  frames(5);
  expect(fires()).toBe(true);
  session.receive({ type: "start", scenario, paused: false });
  holdPad();
  frames(10);
  expect([first().x, fires(), session.run.devices.usesPad]).toEqual([expect.closeTo(2), false, true]);
  session.run.devices.release("KeyD");
  session.run.devices.release("Space");
  session.run.devices.press("Space");
  frames(10);
  expect([first().x, fires()]).toEqual([expect.closeTo(2), true]);
});

test("a selected agent is named, and traced at once and after each frame that ran a tick", () => {
  const { session, frames, all, last } = watching();
  expect(last("selected")?.agent).toMatchObject({ label: "Walker 1", actor: "actor:walker", graph: "tree:walk" });
  expect(all("trace")).toHaveLength(1);
  frames(3);
  session.advance(FRAME / 4);
  expect(all("trace")).toHaveLength(4);
  expect(last("trace")).toMatchObject({ version: 1, trace: { nodes: [{ node: "only", status: "running" }] } });
  expect(all("selected")).toHaveLength(1);
});

test("when the selected agent's graph is swapped, it is named again and traced under the new version", () => {
  const { edit, last } = watching();
  edit([tree("rest", "wait"), walker({ graph: "rest" })]);
  expect(last("selected")?.agent?.graph).toBe("tree:rest");
  expect(last("trace")).toMatchObject({ version: 2, trace: { graph: "tree:rest" } });
});

test("the selection ends when the last of its actor dies", () => {
  const { session, frames, last } = watching([tree("walk", "die")]);
  frames(1);
  expect(last("selected")).toMatchObject({ agent: null, asked: false });
  expect(session.selected).toBe(NONE);
});

test("when the selected agent is gone, another of its actor is watched, also after a restart", () => {
  const nodes = {
    walk: { type: "sequence", children: ["go", "end"] },
    go: { type: "moveTo", params: { target: [3, 5] } },
    end: { type: "die" },
  };
  const { session, frames, last } = watching([document("tree", "walk", { root: "walk", nodes })]);
  session.receive({ type: "drop", actor: "walker", x: 190, y: 50 });
  frames(60);
  expect(last("selected")).toMatchObject({ agent: { label: "Walker 2" }, asked: false });
  expect(last("trace")?.trace.agent).toBe(session.selected);
  session.restart();
  expect(last("selected")?.agent?.label).toBe("Walker 1");
});

test.each([{ type: "play" }, { type: "drop", actor: "walker", x: 50, y: 20 }])(
  "a lost game goes on without an end after $type",
  (message) => {
    const { session, frames } = playing([yard({ loss: { when: true } })]);
    frames(100);
    expect(session.state.outcome).toBe("lost");
    session.receive(message);
    frames(100);
    expect(session.state).toMatchObject({ outcome: null, tick: 1 + AFTERMATH_TICKS + 100 });
  },
);

test("selecting an entity that is not there selects nobody", () => {
  const { session, last } = watching();
  session.receive({ type: "select", entity: 4242 });
  expect(last("selected")?.agent).toBeNull();
  expect(session.state.error).toBeNull();
});

test("a flood of log lines is cut short and counted, and does not crowd out a fault", () => {
  const sent = [];
  const outbox = new Outbox((message) => sent.push(message));
  const line: Note = { kind: "log", tick: 0, agent: 0, document: "tree:walk", node: "only", text: "step" };
  for (let count = 0; count < MOST_NOTES_A_BATCH + 50; count++) outbox.note(line);
  outbox.note({ ...line, kind: "fault", text: "broke" });
  outbox.report(playing().session.state);
  const { notes } = sent.at(-1);
  expect(notes).toHaveLength(MOST_NOTES_A_BATCH + 1);
  expect(notes.slice(-2).map(({ text }) => text)).toEqual(["broke", "… and 51 more, left out."]);
});
