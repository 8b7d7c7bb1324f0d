import {
  AlignmentBehavior,
  ArriveBehavior,
  CellSpacePartitioning,
  EntityManager,
  SeparationBehavior,
  Vector3,
  Vehicle,
} from "yuka";
import {
  type Engine,
  type Flock,
  NEIGHBOUR_METRES,
  SEPARATION_WEIGHT,
  START_SPEED,
  TOP_SPEED,
  trueNeighbours,
} from "./workload.ts";

/** Yuka's ground is (x, z), and its index is centred on the origin. */
function createManager({ side, starters }: Flock, cells: number): EntityManager {
  const manager = new EntityManager();
  manager.spatialIndex = new CellSpacePartitioning(side, 1, side, cells, 1, cells);
  const separation = Object.assign(new SeparationBehavior(), { weight: SEPARATION_WEIGHT });
  const alignment = new AlignmentBehavior();
  for (const { x, y, targetX, targetY, heading } of starters) {
    const vehicle = new Vehicle();
    vehicle.position.set(x - side / 2, 0, y - side / 2);
    vehicle.velocity.set(Math.cos(heading) * START_SPEED, 0, Math.sin(heading) * START_SPEED);
    vehicle.maxSpeed = TOP_SPEED;
    // The workload has no orientation.
    vehicle.updateOrientation = false;
    vehicle.neighborhoodRadius = NEIGHBOUR_METRES;
    vehicle.steering.add(new ArriveBehavior(new Vector3(targetX - side / 2, 0, targetY - side / 2), 3));
    vehicle.steering.add(separation).add(alignment);
    manager.add(vehicle);
  }
  // A step of no time fills the index, and moves nobody.
  manager.update(0);
  for (const vehicle of manager.entities) vehicle.updateNeighborhood = true;
  return manager;
}

export const engine: Engine = {
  start(flock, cells) {
    const manager = createManager(flock, cells);
    return () => void manager.update(1 / 60);
  },
  countWrong(flock, cells) {
    const manager = createManager(flock, cells);
    for (const vehicle of manager.entities) manager.updateNeighborhood(vehicle);
    return trueNeighbours(flock).filter(({ length }, agent) => manager.entities[agent]?.neighbors.length !== length)
      .length;
  },
};
