// What can be told from a track: where a body is and how it faces, tick by tick.

/** A step of less than a millimetre cannot be seen. */
const LEAST_STEP = 0.001;
/** A step that is more than 120 degrees off an earlier one goes back on it. */
const BACKWARDS = -0.5;
/** The sprite has swung back once it is this many degrees short of its furthest. */
const LEAST_SWING = 15;

function velocityReversals(track) {
  const ticks = [];
  let ways = [];
  for (let tick = 1; tick < track.length; tick++) {
    const [x, y] = [track[tick].x - track[tick - 1].x, track[tick].y - track[tick - 1].y];
    const step = Math.hypot(x, y);
    if (step < LEAST_STEP) continue;
    if (ways.some((way) => (way.x * x + way.y * y) / step < BACKWARDS)) {
      ticks.push(tick);
      ways = [];
    }
    ways = [...ways.slice(-14), { x: x / step, y: y / step }];
  }
  return ticks;
}

function facingReversals(track) {
  const ticks = [];
  let side = 1;
  let back = 0;
  for (let tick = 1; tick < track.length; tick++) {
    const turn = ((track[tick].heading - track[tick - 1].heading + 540) % 360) - 180;
    back = Math.max(0, back - side * turn);
    if (back < LEAST_SWING) continue;
    ticks.push(tick);
    side = -side;
    back = 0;
  }
  return ticks;
}

/** The ticks on which it goes back on a way of its last 15 steps, and those on which its sprite swings back. */
function reversalsOf(track) {
  return { velocity: velocityReversals(track), facing: facingReversals(track) };
}

function mostWithin(ticks, span) {
  return Math.max(0, ...ticks.map((first) => ticks.filter((tick) => tick >= first && tick < first + span).length));
}

/** What of a body shivers. That is four reversals within half a second: twice to and fro. */
export function shiversOf(track) {
  return Object.entries(reversalsOf(track)).flatMap(([what, ticks]) => (mostWithin(ticks, 30) >= 4 ? [what] : []));
}

/** Judged from the walls as the level draws them, and not by the navmesh that moves bodies. */
export function isOnFloor({ walls, width, height }, place) {
  const isIn = (wall) => {
    const [x, y] = [place.x - wall.x - wall.width / 2, place.y - wall.y - wall.height / 2];
    const [cos, sin] = [Math.cos, Math.sin].map((part) => part(((wall.angle ?? 0) * Math.PI) / 180));
    return Math.abs(x * cos + y * sin) < wall.width / 2 && Math.abs(y * cos - x * sin) < wall.height / 2;
  };
  return place.x > 0 && place.x < width && place.y > 0 && place.y < height && !walls.some(isIn);
}
