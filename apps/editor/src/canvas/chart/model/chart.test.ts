import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { graphFrom } from "../../graphs.fixture.ts";
import { bottomOf, grown, holds, overlap, rightOf } from "../../model/boxes.ts";
import { SMALL_PRINT, wrap } from "../../model/cards.ts";
import { ancestorsOf } from "../../model/graph.ts";
import { boxesOf } from "../../model/layout.ts";
import { chartFrom, machineOf } from "../machines.fixture.ts";
import { arrowsOf } from "./arrows.ts";
import { chartOf } from "./chart.ts";
import { isInitial, priorityOf } from "./parts.ts";
import { stretchOf } from "./router.ts";

const contains = (outer, inner) =>
  inner.x >= outer.x && inner.y >= outer.y && rightOf(inner) <= rightOf(outer) && bottomOf(inner) <= bottomOf(outer);
const isOnBorder = (box, spot) => holds(box, spot, 0.5) && !holds(box, spot, -0.5);

/** All that would make a chart hard to read. */
function flawsOf(graph) {
  const chart = chartOf(graph);
  const shapes = [...chart.shapes.values()];
  const flaws = [];
  for (const { id, box, scope } of shapes) {
    const group = chart.shapes.get(scope);
    const isHeld = !group || (contains(group.box, box) && box.y >= group.box.y + group.panel.height);
    if (!isHeld) flaws.push(`${id} sticks out of ${scope}`);
    const covered = shapes.filter((other) => other.id !== id && other.scope === scope && overlap(other.box, box));
    flaws.push(...covered.map((other) => `${id} covers ${other.id}`));
  }
  for (const { id, tail, head } of arrowsOf(graph, chart)) {
    const { source, target, to } = chart.links.find((link) => link.id === id);
    if (tail.length > 0 && !isOnBorder(chart.shapes.get(source).box, tail[0])) flaws.push(`${id} starts astray`);
    if (to !== undefined && !isOnBorder(chart.shapes.get(target).box, head.at(-1))) flaws.push(`${id} ends astray`);
    const stretches = [tail, head].flatMap((line) => line.slice(1).map((spot, index) => stretchOf(line[index], spot)));
    if (stretches.some(({ width, height }) => width > 0 && height > 0)) flaws.push(`${id} is askew`);
    const solid = shapes.filter(({ role }) => role !== "group");
    const crossed = solid.filter(({ box }) => stretches.some((stretch) => overlap(grown(box, -1), stretch)));
    flaws.push(...crossed.map((other) => `${id} crosses ${other.id}`));
  }
  return flaws;
}

const KNIGHT = `Ground(Idle(go>Run again>Idle twice>Idle) Run(stop>Idle back>Ground) jump>Leap hit>Stun reset>Idle)
  Leap(fall land>Run) Stun(wake>Ground) Both:parallelState(Arms(Up Down) Legs) Dead:finalState die>Dead`;

/** States in a random nesting, with random transitions, of which some or all have random stored places. */
const machines = fc
  .record({
    parents: fc.array(fc.nat(), { minLength: 1, maxLength: 9 }),
    arrows: fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 14 }),
    spots: fc.array(fc.option(fc.tuple(fc.integer({ min: -300, max: 300 }), fc.integer({ min: -300, max: 300 })))),
  })
  .map(({ parents, arrows, spots }) => {
    const ids = ["top", ...parents.map((_, index) => `s${index}`)];
    const nodes = { top: { type: "machine", children: [] } };
    for (const [index, parent] of parents.entries()) {
      nodes[`s${index}`] = { type: "state", name: "w".repeat(1 + (parent % 13)), children: [] };
      nodes[ids[parent % (index + 1)]].children.push(`s${index}`);
    }
    for (const [index, [from, to]] of arrows.entries()) {
      const params = { event: "e".repeat(1 + (from % 20)), to: ids[1 + (to % parents.length)] };
      nodes[`t${index}`] = { type: "eventTransition", params };
      nodes[ids[from % ids.length]].children.push(`t${index}`);
    }
    const layout = Object.fromEntries(Object.keys(nodes).flatMap((id, at) => (spots[at] ? [[id, spots[at]]] : [])));
    return { format: 1, kind: "machine", id: "main", root: "top", nodes, layout };
  });

describe("the layout of a statechart", () => {
  it("keeps self-loops, two-way pairs and arrows of groups and of the root clear of everything", () => {
    const graph = chartFrom(KNIGHT);
    expect(chartOf(graph).links).toHaveLength(11);
    expect(flawsOf(graph)).toEqual([]);
  });

  it("does so for any machine, wherever its states and labels are stored", () => {
    fc.assert(
      fc.property(machines, (document) => {
        expect(flawsOf(graphFrom(document))).toEqual([]);
      }),
      { numRuns: 60 },
    );
  }, 60_000);

  it("leaves states where they are stored, and grows their group around them", () => {
    const boxes = boxesOf(chartFrom("Group(A B)", {}, { layout: { A: [0, 0], B: [400, 300], Group: [900, 900] } }));
    expect([boxes.get("A"), boxes.get("B")]).toMatchObject([
      { x: 0, y: 0 },
      { x: 400, y: 300 },
    ]);
    expect(contains(boxes.get("Group"), boxes.get("A")) && contains(boxes.get("Group"), boxes.get("B"))).toBe(true);
  });

  it("puts a new label beside the one that leads the other way, and a label without room beside its states", () => {
    const layout = { A: [0, 0], B: [0, 200], go: [0, 100] };
    const pair = boxesOf(chartFrom("A(go>B) B(back>A)", {}, { layout }));
    expect(pair.get("back").y).toBe(pair.get("go").y);
    const tight = boxesOf(chartFrom("A(go>B) B", {}, { layout: { A: [0, 0], B: [0, 60] } }));
    expect(tight.get("go").y).toBeGreaterThan(0);
    expect(tight.get("go").y).toBeLessThan(60);
  });

  it("lists entry, graph, inputs and exit in that order, with nested nodes indented", () => {
    const graph = chartFrom("A(bye:onExit key:allowInput seq(one two) hi:onEntry note:eventTransition)");
    const { rows } = chartOf(graph).shapes.get("A").panel;
    const listed = rows.map(({ id, depth }) => " ".repeat(depth) + id);
    expect(listed).toEqual(["hi", "seq", " one", " two", "key", "bye", "note"]);
    for (const { id } of rows) expect(contains(boxesOf(graph).get("A"), boxesOf(graph).get(id))).toBe(true);
  });

  it("has a box for every node of a broken machine", () => {
    const document = machineOf("A(lost>Gone up>top seq(B)) Odd:mystery(C)");
    const nodes = { ...document.nodes, stray: { type: "state", children: ["ghost"] }, loose: { type: "wait" } };
    const graph = graphFrom({ ...document, nodes });
    expect([...boxesOf(graph).keys()].sort()).toEqual([...graph.nodes.keys()].sort());
    expect(flawsOf(graph)).toEqual([]);
  });

  it("draws the arrows of a folded group's states from the group", () => {
    const graph = graphFrom(machineOf("Group(A(in>B out>C) B) C(back>B)"), { folds: ["Group"] });
    const { links, shapes } = chartOf(graph);
    expect(links.map(({ id, source, target }) => `${source} ${id} ${target}`)).toEqual(["Group out C", "C back Group"]);
    expect([...shapes.keys()].some((id) => ancestorsOf(graph, id).includes("Group") && id !== "out")).toBe(false);
  });
});

describe("the words on a statechart", () => {
  const panelOf = (graph, id) => chartOf(graph).shapes.get(id).panel;

  it("tell the arms of a branch apart", () => {
    const graph = chartFrom("A(pick:branch(one two))", { one: { name: "Bite" }, two: { name: "Flee" } });
    expect(panelOf(graph, "A").rows.map(({ text }) => text)).toEqual(["If true", "yes: Bite", "no: Flee"]);
  });

  it("say what sets off a transition without an expression, and one on an input at rest", () => {
    const graph = chartFrom(
      "A(one:conditionTransition(ask:condition) two:conditionTransition(act) three:inputTransition) B",
      {
        one: { params: { to: "B" } },
        two: { params: { to: "B" } },
        three: { params: { to: "B", action: "move", on: "up" } },
      },
    );
    expect(["one", "two", "three"].map((id) => panelOf(graph, id).title)).toEqual(["when", "always", "move not held"]);
  });

  it("have room for all of a long condition", () => {
    const expr = "inRange(player(), sight) and not inAir(player()) and canSee(player()) and canReach(player())";
    const graph = chartFrom("A(go:conditionTransition) B", { go: { params: { to: "B", when: { expr } } } });
    // Three lines show, beside 43 pixels of priority, icon and padding.
    expect(wrap(expr, panelOf(graph, "go").head.width - 43, SMALL_PRINT).lines).toBeLessThanOrEqual(3);
  });
});

describe("the marks on a statechart", () => {
  it("numbers only the transitions that can fire", () => {
    const graph = chartFrom("A(one>B rest two>B three>C four>A) B C", {
      two: { disabled: true },
      C: { disabled: true },
    });
    expect(["one", "two", "three", "four"].map((id) => priorityOf(graph, id))).toEqual([1, undefined, undefined, 2]);
  });

  it("takes the first enabled state for the initial one, and none among regions", () => {
    const graph = chartFrom("A B:parallelState(C D)", { A: { disabled: true } });
    expect(["A", "B", "C", "D"].filter((id) => isInitial(graph, id))).toEqual(["B"]);
  });
});
