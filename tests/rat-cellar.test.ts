import { runScenario, testScenario, World } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { readExample } from "./example.fixture.ts";
import { isOnFloor, shiversOf } from "./tracks.fixture.ts";

const { documents, diagnostics, untidyFiles, testScenarios, edited, project } = readExample("rat-cellar");
const level = project.documents.get("level:rat-cellar");
const CORNER = "thirty-rats-in-a-corner";

/** Each test scenario, a node that it is about, and the words with which it must fail when that node is disabled. */
const SUBJECTS = [
  ["catcher-clears-the-cellar", "machine:rat-catcher", "bag", "should be won, but it is lost"],
  ["idle-catcher-loses", "tree:rat", "sit", "Rats that are left alone sit still"],
  ["rats-scatter-and-go-home", "steering:rat-home", "home", "All sit at home again"],
  [CORNER, "steering:rat-scatter", "edges", "All slip out past the catcher"],
];

test("the example has no problems, its files are canonical, and every test scenario is shown to be able to fail", () => {
  expect([diagnostics, untidyFiles]).toEqual([[], []]);
  expect(testScenarios).toEqual(SUBJECTS.map(([id]) => id).sort());
});

test.each(SUBJECTS)("%s passes, and fails once %s loses its node %s", (id, graph, node, words) => {
  expect(testScenario(documents, id)).toEqual({ id, passed: true });
  expect(testScenario(edited(graph, { [`nodes.${node}.disabled`]: true }), id).message).toContain(words);
});

test("a won game gives the same hashes when it is restored into fresh worlds along the way", () => {
  const result = runScenario(documents, "catcher-clears-the-cellar", { verify: true });
  expect([result.outcome, result.divergence]).toEqual(["won", undefined]);
});

test("the rat needs nothing of the cellar, and scatters and goes home in an empty room", () => {
  const own = [...project.dependenciesOf(["actor:rat"])].flatMap((key) => project.documents.get(key) ?? []);
  const room = {
    format: 1,
    kind: "scenario",
    id: "room",
    player: "guest",
    spawns: [
      { actor: "guest", position: [9, 6] },
      { actor: "rat", position: [10, 6] },
    ],
  };
  const world = new World({
    documents: [...own, { format: 1, kind: "actor", id: "guest", draggable: true }, room],
    scenario: "room",
  });
  const fromHome = (seconds) => {
    while (world.tick < seconds * 60) world.step();
    const { x, y } = world.listEntities()[1];
    return Math.hypot(x - 10, y - 6);
  };
  expect(fromHome(1)).toBeGreaterThan(2);
  world.step([{ type: "place", entity: world.player, x: 0, y: 0 }]);
  expect(fromHome(15)).toBeLessThan(0.2);
});

/** Ten seconds in the corner: the track of each rat and of the catcher. */
function herd(played, seed) {
  const world = new World({ documents: played, scenario: CORNER, seed });
  const frames = Array.from({ length: 600 }, () => {
    world.step();
    return world.listEntities();
  });
  expect(frames.filter((frame) => frame.length !== 31)).toEqual([]);
  const [catcher, ...rats] = frames[0].map((_, index) => frames.map((frame) => frame[index]));
  return { catcher, rats };
}

const walk = (expr, at = 0) => ({ action: "move", at, hold: 10, point: { expr } });
const TIP = 'marker("Sharp corner")';

/** How the catcher plays, and how near it must come to a rat. Their bodies touch at 0.55 m. */
const HERDINGS = [
  ["walks to the tip", [walk(TIP)], 0.35],
  ["blocks the way out", [walk(`${TIP} - point(2.5, 0.4)`)], 0.55],
  ["treads on the nearest", [walk(TIP), walk('nearest("rat")', 1.5)], 0.1],
];

test.each(HERDINGS)("when the catcher %s, no rat of 30 vanishes, shivers or leaves the floor", (_, inputs, near) => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { catcher, rats } = herd(edited(`scenario:${CORNER}`, { inputs }), seed);
    const gaps = rats.flatMap((rat) => rat.map(({ x, y }, at) => Math.hypot(x - catcher[at].x, y - catcher[at].y)));
    expect(Math.min(...gaps)).toBeLessThan(near);
    expect(rats.flatMap(shiversOf), `seed ${seed}`).toEqual([]);
    expect(rats.flat().filter((place) => !isOnFloor(level, place))).toEqual([]);
  }
});

test("cornered rats get out sooner by the curve of the overlap than by its highest weight throughout", () => {
  const inputs = [walk(`${TIP} - point(3.5, 0.56)`)];
  const ticksCornered = (values) => {
    const played = edited("steering:rat-scatter", values).map((each) =>
      each.id === CORNER ? { ...each, inputs } : each,
    );
    return [1, 2, 3].flatMap((seed) => herd(played, seed).rats.flat()).filter(({ x, y }) => x > 18.5 && y > 12.3)
      .length;
  };
  expect(ticksCornered({})).toBeLessThan(0.8 * ticksCornered({ "nodes.mix.params.weights.flee": 2.3 }));
});

test("the measure finds both kinds of shivering in rats whose pulls take turns", () => {
  const twitchy = edited("steering:rat-scatter", {
    "nodes.drive.params.acceleration": 200,
    "nodes.drive.params.turnAcceleration": 100_000,
    "nodes.edges.params.hold": 0,
    "nodes.mix.params.weights.flee": 3,
  });
  expect(new Set(herd(twitchy, 1).rats.flatMap(shiversOf))).toEqual(new Set(["velocity", "facing"]));
});
