import { slotFor } from "../entities/index.ts";
import { actor, at, expr, node, play, sequence } from "../world/world.fixture.ts";

export const prop = (id: string, values = {}, fields = {}) =>
  actor(id, { team: "", speed: 0, hittable: false, prop: { shape: "box", ...values }, ...fields });

const onPress = (action: string, ...steps) => node("forceSuccess", {}, sequence(node("onInput", { action }), ...steps));

/** A solid player that walks, faces its aim and does what each button is named for. */
export const worker = (fields = {}, turning = 540) =>
  [
    actor("worker", {
      solid: true,
      controls: "hands",
      speed: 3,
      root: node(
        "parallel",
        {},
        node("moveByInput"),
        node("keepFacing", { target: expr('aim("aim")'), speed: turning }),
        node(
          "keepRunningUntilFailure",
          {},
          sequence(
            onPress("grab", node("grab")),
            onPress("drop", node("dropProp")),
            onPress("throw", node("throwProp")),
            onPress("hurl", node("throwProp", { speed: 40, rise: 0 })),
            onPress("out", node("changeHoldDistance", { by: 0.5 })),
            onPress("in", node("changeHoldDistance", { by: -0.5 })),
            onPress("jump", node("jump")),
          ),
        ),
      ),
      ...fields,
    }),
    {
      format: 1,
      kind: "controls",
      id: "hands",
      moves: { move: {} },
      aims: { aim: {} },
      buttons: Object.fromEntries(["grab", "drop", "throw", "hurl", "out", "in", "jump"].map((name) => [name, {}])),
    },
  ].flat();

/** The worker stands at (10, 10) and faces +x, unless the spawns have it. */
export function workshop(documents, spawns, level = {}, hands = worker()) {
  const all = spawns.some(({ name }) => name === "worker") ? spawns : [at("worker", 10, 10), ...spawns];
  const world = play([hands, ...documents], { spawns: all, player: "worker" }, level);
  const events: string[] = [];
  world.stage.hear = (event) => events.push(event);
  return Object.assign(world, {
    events,
    press: (action: string) =>
      world.step([
        { type: "press", action },
        { type: "release", action },
      ]),
    walk: (x: number, y: number) => world.apply({ type: "move", action: "move", x, y }),
    /** At a point so far off that walking does not change the bearing. */
    face(degrees: number) {
      const radians = (degrees * Math.PI) / 180;
      world.apply({ type: "aim", action: "aim", x: 1e7 * Math.cos(radians), y: 1e7 * Math.sin(radians) });
    },
    fling(name: string, x: number, y: number, spin = 0) {
      const { velocityX, velocityY, spin: spins } = world.stage.props.motion;
      const slot = slotFor(world.named(name));
      [velocityX[slot], velocityY[slot], spins[slot]] = [x, y, spin];
    },
  });
}
