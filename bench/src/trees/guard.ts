import { seededRandom } from "../random.ts";
import { type Statuses, selector, sequence, type Workload } from "./workload.ts";

interface Guard {
  readonly index: number;
  hp: number;
  ammo: number;
  timer: number;
}

const outline = selector(
  sequence("lowHealth", selector(sequence("hasPotion", "drink"), "flee")),
  sequence(
    "seesEnemy",
    selector(sequence("inMelee", "strike"), sequence("hasAmmo", "aim", "shoot"), sequence("takeCover", "reload")),
  ),
  sequence("heardNoise", "goToNoise", "lookAround"),
  sequence("onDuty", "walk", "nextWaypoint"),
  "idle",
);

/** The calls that any correct engine makes. */
export const GUARD_REFERENCE = {
  agents: 200,
  ticks: 200,
  calls: { lowHealth: 11_152, shoot: 1_718, walk: 17_849, idle: 3_939 },
};

const random = seededRandom(1);
const noise = Uint8Array.from({ length: 65_536 }, () => Math.floor(256 * random()));

/** Whether an action of this many ticks has more to do. */
function busy(guard: Guard, ticks: number): boolean {
  if (++guard.timer < ticks) return true;
  guard.timer = 0;
  return false;
}

/** A guard's 30 nodes: senses that change every eight ticks, and actions that take up to six. */
export function createGuards<S>(agentCount: number, { success, failure, running }: Statuses<S>): Workload<Guard, S> {
  const agents = Array.from({ length: agentCount }, (_, index) => ({
    index,
    hp: 20 + ((7 * index) % 81),
    ammo: index % 4,
    timer: 0,
  }));
  const calls = { lowHealth: 0, shoot: 0, walk: 0, idle: 0 };
  let tick = 0;
  const sense = ({ index }: Guard, channel: number): number =>
    noise[(31 * index + 977 * (tick >> 3) + 4099 * channel) & 65_535] as number;
  const attempt = (guard: Guard, ticks: number, channel: number): S => {
    if (busy(guard, ticks)) return running;
    return sense(guard, channel) < 64 ? failure : success;
  };

  return {
    outline,
    agents,
    conditions: {
      lowHealth(guard) {
        calls.lowHealth++;
        return guard.hp < 30;
      },
      hasPotion: (guard) => sense(guard, 0) < 128,
      seesEnemy: (guard) => sense(guard, 1) < 77,
      inMelee: (guard) => sense(guard, 2) < 85,
      hasAmmo: (guard) => guard.ammo > 0,
      heardNoise: (guard) => sense(guard, 3) < 51,
      onDuty: (guard) => sense(guard, 4) < 205,
    },
    actions: {
      drink(guard) {
        if (busy(guard, 3)) return running;
        guard.hp = 100;
        return success;
      },
      flee(guard) {
        if (busy(guard, 6)) return running;
        guard.hp += 20;
        return success;
      },
      strike(guard) {
        if (busy(guard, 2)) return running;
        guard.hp -= 15;
        return success;
      },
      aim: (guard) => (busy(guard, 2) ? running : success),
      shoot(guard) {
        calls.shoot++;
        guard.ammo--;
        guard.hp -= 5;
        return success;
      },
      takeCover: (guard) => attempt(guard, 4, 5),
      reload(guard) {
        if (busy(guard, 3)) return running;
        guard.ammo = 3;
        return success;
      },
      goToNoise: (guard) => attempt(guard, 5, 6),
      lookAround: (guard) => (busy(guard, 3) ? running : success),
      walk(guard) {
        calls.walk++;
        return busy(guard, 4) ? running : success;
      },
      nextWaypoint: () => success,
      idle(guard) {
        calls.idle++;
        return busy(guard, 2) ? running : success;
      },
    },
    endTick() {
      tick++;
    },
    tally: () => ({ ...calls, hp: agents.reduce((sum, { hp }) => sum + hp, 0) }),
  };
}
