import fc from "fast-check";
import { expect, test } from "vitest";
import { play } from "../world/world.fixture.ts";
import { closestSpot, decorationsOf, pointOnTrack, trackOf } from "./track.ts";

const lay = (points: number[][], more = {}) =>
  trackOf({ points: points.map(([x, y, z = 0]) => ({ x, y, z })), closed: false, smooth: true, ...more });

test("a repeated point adds nothing: the spot nearest the end of (0,0), (0,0), (30,40) is at 50", () => {
  const track = lay([
    [0, 0],
    [0, 0],
    [30, 40],
  ]);
  expect(closestSpot(track, { x: 30, y: 40, z: 0 })).toBeCloseTo(50, 9);
  expect(pointOnTrack(track, 25)).toMatchObject({ x: expect.closeTo(15, 9), y: expect.closeTo(20, 9) });
});

test("a closed spline through twelve points of a circle is that circle, with no kink where it closes", () => {
  const points = Array.from({ length: 12 }, (_, hour) => [
    5 * Math.cos((hour * Math.PI) / 6),
    5 * Math.sin((hour * Math.PI) / 6),
  ]);
  const track = lay(points, { closed: true });
  expect(track.length).toBeCloseTo(10 * Math.PI, 1);
  for (const distance of [0.01, -0.01]) expect(Math.abs(pointOnTrack(track, distance).heading - 90)).toBeLessThan(1.5);
});

test("without smoothing it runs straight, and height counts towards its length", () => {
  expect(
    lay(
      [
        [0, 0],
        [3, 0, 4],
        [3, 2, 4],
      ],
      { smooth: false },
    ).length,
  ).toBe(7);
});

test("any spline is finite, passes through its points, and never goes further than the distance says", () => {
  const point = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 }));
  fc.assert(
    fc.property(
      fc.array(point, { minLength: 1, maxLength: 7 }),
      fc.boolean(),
      fc.double({ min: 0, max: 1, noNaN: true }),
      (points, closed, share) => {
        const track = lay(points, { closed });
        for (const [index, [x, y]] of points.entries())
          expect(pointOnTrack(track, track.knots[index])).toMatchObject({
            x: expect.closeTo(x, 6),
            y: expect.closeTo(y, 6),
          });
        const [a, b] = [0, 0.3].map((more) => pointOnTrack(track, share * track.length + more));
        expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeLessThan(0.3 + 1e-9);
      },
    ),
  );
});

test("a decoration stands at its distance along the rail, to the side, and has the track's heading", () => {
  const rails = [
    {
      name: "down",
      points: [
        [5, 5],
        [5, 15],
      ],
      decorations: [{ distance: 4, aside: 1 }],
    },
  ];
  const [{ position, heading }] = decorationsOf(play([], {}, { rails }).level);
  expect([position.x, position.y, heading]).toEqual([4, 9, 90].map((value) => expect.closeTo(value, 9)));
});
