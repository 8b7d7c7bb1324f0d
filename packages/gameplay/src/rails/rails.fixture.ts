import { actor, at, play } from "../world/world.fixture.ts";

/** From (10, 10) to (20, 10). Its riders make 0.1 m a tick. */
export const line = (fields = {}) => ({
  name: "line",
  points: [
    [10, 10],
    [20, 10],
  ],
  speed: 6,
  ...fields,
});

export const rider = (name: string, x: number, y = 10, ride = {}, more = {}) =>
  at("cart", x, y, { name, ride: { rail: "line", ...ride }, ...more });

/** `heard` lists the events as "tick event". */
export function railway(rails, spawns, documents = [], level = {}, scenario = {}) {
  const world = play(
    [actor("cart", { solid: true, radius: 0.5 }), ...documents],
    { spawns, ...scenario },
    { rails, ...level },
  );
  const heard: string[] = [];
  world.stage.hear = (event) => heard.push(`${world.tick} ${event}`);
  return Object.assign(world, { heard, xOf: (name: string) => world.place(name)[0] });
}
