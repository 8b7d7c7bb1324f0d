import { STATUSES } from "../basics/status.ts";
import { field } from "../fields/builders.ts";
import type { DocumentKind } from "../nodes/manifest.ts";

/** What every kind of graph declares. */
export const GRAPH_FIELDS = {
  parameters: field.declarations("parameters", { help: "Values that each call of this graph can give." }),
  blackboard: field.declarations("keys", {
    help: 'What the agent remembers. Keys such as "team.target" and "world.alarm" are shared with its team or with everyone.',
  }),
};

const DECIDING_FIELDS = {
  ...GRAPH_FIELDS,
  decideEvery: field.duration({
    max: 60,
    slider: [0, 1],
    help: "As an agent's own graph, how often it asks whether to interrupt what runs. Moves and timers still run on every tick, and an event is heard at once. At 0, on every tick.",
  }),
};

const tree: DocumentKind = {
  kind: "tree",
  title: "Tree",
  help: "A behaviour tree.",
  graph: true,
  fields: DECIDING_FIELDS,
};

const machine: DocumentKind = {
  kind: "machine",
  title: "State machine",
  help: "States inside states, and the transitions between them.",
  graph: true,
  rootType: "machine",
  fields: DECIDING_FIELDS,
};

const commands: DocumentKind = {
  kind: "commands",
  title: "Command sequence",
  help: "Steps that an actor takes one after another, such as walking to a thing and picking it up.",
  graph: true,
  rootType: "commandSequence",
  fields: GRAPH_FIELDS,
};

export const TEST_FIELDS = {
  graph: field.document("graph", { required: true, joins: true, help: "The graph under test." }),
  args: field.arguments({ of: "graph", label: "Parameters", help: "Values for the graph's parameters." }),
  seed: field.number({ default: 1, min: 0, integer: true, help: "Seeds the graph's random choices." }),
  stubs: field.map(field.list(field.choice(STATUSES), { minLength: 1 }), {
    vocabulary: "node",
    help: "By node id or name: the result of each tick in turn. The last repeats.",
  }),
  steps: field.list(
    field.record({
      set: field.overrides({ help: "Blackboard values written before the step." }),
      send: field.list(field.text({ vocabulary: "event" }), { help: "Events that arrive on the step." }),
      inputs: field.map(field.choice(["pressed", "held", "released"]), {
        vocabulary: "action",
        help: "What a machine sees of each input action on the step. All others are up.",
      }),
      times: field.number({ default: 1, min: 1, max: 1_000_000, integer: true, help: "Takes the step this often." }),
      status: field.choice(STATUSES, { required: true, help: "What the root must give." }),
      events: field.list(
        field.list(field.text({ vocabulary: "node", suggestions: ["tick", "halt", ...STATUSES] }), { minLength: 2 }),
        {
          help: 'When given, all that the stubs must do, in order: ["tick", stub, result] or ["halt", stub].',
        },
      ),
      states: field.list(field.text({ vocabulary: "state" }), {
        help: "When given, the innermost active states after the step, by name or id.",
      }),
      expect: field.expression("boolean", { help: "Must hold after the step." }),
    }),
    { help: "One tick of the root each. A test without steps fails." },
  ),
};

const test: DocumentKind = {
  kind: "test",
  title: "Graph test",
  help: "Ticks one graph with stubbed nodes, and compares each step with what is expected.",
  fields: TEST_FIELDS,
};

export const coreKinds: readonly DocumentKind[] = [tree, machine, commands, test];
