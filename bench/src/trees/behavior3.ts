import b3, { type Node } from "behavior3js";
import type { Engine, Outline, Workload } from "./workload.ts";

const { SUCCESS, FAILURE, RUNNING } = b3;

// One class for all conditions and one for all actions keep the library's calls on few shapes, which is its fastest.
const Condition = b3.Class(b3.Condition, {
  tick(this: { leaf(agent: unknown): boolean }, { target }: { target: unknown }): number {
    return this.leaf(target) ? SUCCESS : FAILURE;
  },
});

const Action = b3.Class(b3.Action, {
  tick(this: { leaf(agent: unknown): number }, { target }: { target: unknown }): number {
    return this.leaf(target);
  },
});

/** One shared tree and a blackboard an agent. Its Mem composites are the ones that resume at the running child. */
function start<Agent>({ outline, agents, conditions, actions }: Workload<Agent, number>): () => void {
  const toNode = (node: Outline): Node => {
    if (typeof node === "string") {
      return Object.assign(node in conditions ? new Condition() : new Action(), {
        leaf: conditions[node] ?? actions[node],
      });
    }
    const Composite = node.type === "sequence" ? b3.MemSequence : b3.MemPriority;
    return new Composite({ children: node.children.map(toNode) });
  };
  const tree = new b3.BehaviorTree();
  tree.root = toNode(outline);
  const blackboards = agents.map(() => new b3.Blackboard());
  return () => {
    for (let index = 0; index < agents.length; index++) tree.tick(agents[index], blackboards[index] as object);
  };
}

export const engine: Engine<number> = { statuses: { success: SUCCESS, failure: FAILURE, running: RUNNING }, start };
