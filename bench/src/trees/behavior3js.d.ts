/** The part of behavior3js that the benchmark uses. The package has no types of its own. */
declare module "behavior3js" {
  export interface Node {
    readonly id: string;
  }

  const b3: {
    readonly SUCCESS: number;
    readonly FAILURE: number;
    readonly RUNNING: number;
    readonly Action: unknown;
    readonly Condition: unknown;
    Class(base: unknown, members: object): new () => Node;
    readonly MemSequence: new (options: { children: Node[] }) => Node;
    readonly MemPriority: new (options: { children: Node[] }) => Node;
    readonly Blackboard: new () => object;
    readonly BehaviorTree: new () => { root: Node; tick(target: unknown, blackboard: object): number };
  };
  export default b3;
}
