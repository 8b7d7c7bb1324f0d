import { readNodes } from "@rehearse/bt-core";
import { gameManifest, runScenario, testScenario, World } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { readExample } from "./example.fixture.ts";

const { documents, diagnostics, untidyFiles, testScenarios, edited, project } = readExample("steering-lab");

/** For each family's test scenario: a pen, the node that it is about, and what must fail without that node. */
const SUBJECTS = {
  goal: [
    ["seek", "seek", "Seek runs through"],
    ["arrive", "arrive", "Arrive stands by"],
    ["pursue", "pursue", "Pursue aims ahead"],
    ["match-velocity", "match", "Match velocity keeps in step"],
    ["interpose", "interpose", "Interpose stays halfway"],
    ["hide", "hide", "Hide keeps the tank"],
    ["flee", "flee", "Flee keeps clear"],
    ["evade", "evade", "Evade gives way"],
    ["wander", "wander", "Wander keeps roaming"],
    ["leash", "leash", "Leash keeps it"],
    ["follow-path", "follow", "Follow a path comes"],
  ],
  flocking: [
    ["separation", "apart", "Separation keeps them"],
    ["queue", "wait", "Queue keeps them"],
    ["cohesion", "together", "Cohesion gathers"],
    ["flock-alignment", "along", "Flock alignment sends"],
  ],
  turning: [
    ["align", "align", "Align points"],
    ["face", "face", "Face points"],
    ["look-ahead", "look", "Looking ahead turns"],
  ],
  avoidance: [
    ["avoid-agents", "dodge", "Avoid agents keeps"],
    ["avoid-walls", "walls", "Avoid walls keeps"],
    ["avoid-edges", "edges", "Avoid edges keeps"],
  ],
  combiner: [
    ["blend", "right", "The blend leans right"],
    ["priority", "flee", "Flee wins"],
    ["switch", "front", "The switch aligns"],
    ["steering-graph", "wide", "One call goes wide"],
  ],
};
const scenarioOf = (family) => `${family}-pens-show-their-behaviours`;
const PENS = Object.entries(SUBJECTS).flatMap(([family, pens]) => pens.map((pen) => [...pen, scenarioOf(family)]));

test("the example has no problems, its files are canonical, and every test scenario is shown to be able to fail", () => {
  expect([diagnostics, untidyFiles]).toEqual([[], []]);
  expect(testScenarios).toEqual(Object.keys(SUBJECTS).map(scenarioOf).sort());
});

test("there is a pen for each type of steering node, with a note that explains it", () => {
  const graphs = PENS.map(([pen]) => project.documents.get(`steering:pen-${pen}`));
  const shown = new Set(graphs.flatMap((graph) => [...readNodes(graph).values()].map(({ type }) => type)));
  const types = gameManifest.nodes.filter(({ usedIn }) => usedIn === "steering").map(({ type }) => type);
  expect([...shown].sort()).toEqual(types.sort());
  expect(PENS).toHaveLength(types.filter((type) => type !== "drive").length);
  expect(graphs.filter(({ note }) => !note)).toEqual([]);
});

test.each(testScenarios)("%s passes", (id) => {
  expect(testScenario(documents, id)).toEqual({ id, passed: true });
});

/** A scenario cut down to one pen, which is quicker to run. */
function onlyPen(played, id, pen) {
  const isOf = (name = "") => name === `pen-${pen}` || name.split(" ")[0] === pen;
  const spawns = project.documents
    .get("scenario:steering-lab")
    .spawns.filter(({ name, actor }) => name === "visitor" || isOf(name) || isOf(actor));
  const own = ({ spawn, actor }) => isOf(spawn) || isOf(actor);
  return played.map((each) =>
    each.id === id ? { ...each, spawns, expectations: each.expectations.filter(own) } : each,
  );
}

test.each(PENS)("the pen %s passes alone, and fails without its node %s", (pen, node, words, id) => {
  expect(testScenario(onlyPen(documents, id, pen), id)).toEqual({ id, passed: true });
  const broken = edited(`steering:pen-${pen}`, { [`nodes.${node}.disabled`]: true });
  expect(testScenario(onlyPen(broken, id, pen), id).message).toContain(words);
});

test("a drone that is dragged rests there while its robot comes, and then flies on", () => {
  const world = new World({ documents, scenario: "steering-lab" });
  const [drone, robot] = [world.named("arrive drone"), world.named("arrive")];
  const spot = { x: world.view(drone).x - 2.5, y: world.view(drone).y - 1.5 };
  const awayAt = (seconds, entity) => {
    while (world.tick < seconds * 60) world.step();
    return Math.hypot(world.view(entity).x - spot.x, world.view(entity).y - spot.y);
  };
  expect(awayAt(2, robot)).toBeGreaterThan(2);
  world.step([{ type: "place", entity: drone, ...spot }]);
  expect(awayAt(9.5, drone)).toBeLessThan(0.01);
  expect(awayAt(9.5, robot)).toBeLessThanOrEqual(0.8);
  expect(awayAt(12, drone)).toBeGreaterThan(1);
});

test("the lab gives the same hashes when it is restored into fresh worlds along the way", () => {
  expect(runScenario(documents, "steering-lab", { ticks: 600, verify: true }).divergence).toBeUndefined();
});
