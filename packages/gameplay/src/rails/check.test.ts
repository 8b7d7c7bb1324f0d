import { checkProject, Project } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { checkWorldDocuments, gameManifest } from "../world/index.ts";
import { actor, game } from "../world/world.fixture.ts";
import { line, rider } from "./rails.fixture.ts";

function problemsOf(rails, level = {}) {
  const project = new Project(
    game([actor("cart", { radius: 0.5 })], { spawns: [rider("a", 10), rider("b", 12)] }, { rails, ...level }),
    gameManifest,
  );
  return [...checkProject(project), ...checkWorldDocuments(project)].map(
    ({ severity, message }) => `${severity}: ${message}`,
  );
}

const beside = { walls: [{ x: 15, y: 10.4, width: 1, height: 1 }] };

test.each([
  [[line({ endLink: "line" })], {}, /^warning.*names its own rail/],
  [[line({ endLink: "lime" })], {}, /^warning.*"lime".*Did you mean "line"/],
  [[line({ behaviour: "go to the end", atEnd: "move to the linked rail" })], {}, /^warning.*has no link/],
  [
    [
      line({
        speed: {
          expr: "self.railShare",
          curve: [
            [0, 0],
            [1, 3],
          ],
        },
      }),
    ],
    {},
    /^warning.*never get past/,
  ],
  [[line({ onHit: "wait" })], beside, /^warning.*Cart meets a wall after 4.5 m and waits for ever/],
  [[line(), line()], {}, /^error.*"line", as an earlier one's is/],
  [[line({ points: [] })], {}, /^error.*[Pp]oints/],
])("rails such as %j are reported once", (rails, level, message) => {
  expect(problemsOf(rails, level)).toEqual([expect.stringMatching(message)]);
});

test("a wall at which riders turn round, and a speed that falls to 0 with something else, are as meant", () => {
  expect(
    problemsOf(
      [
        line({
          speed: {
            expr: "time()",
            curve: [
              [0, 0],
              [1, 3],
            ],
          },
        }),
      ],
      beside,
    ),
  ).toEqual([]);
});

test.each([
  [null],
  [{ name: "line", points: 3, onHit: "wait" }],
  [line({ onHit: "wait", points: [["a", {}], 7, [1e308, -1e308]], decorations: 2, speed: [] })],
])("a rail that is %j is an error, and no crash", (rail) => {
  expect(problemsOf([rail], beside).some((problem) => problem.startsWith("error"))).toBe(true);
});
