import { field } from "@rehearse/bt-core";

const timeline = { slider: [0, 120], step: 0.5 } as const;

/** All that is given must be so on one tick. */
const CLAUSE = {
  that: field.expression("boolean", { help: "self is the agent in question, or else the player." }),
  reaches: field.text({
    vocabulary: "node",
    checkedByGame: true,
    help: "The name or id of a node or a state that the agent is in, or that it ticks.",
  }),
  receives: field.text({ vocabulary: "event", help: "An event that arrives at the agent's graph, such as hit." }),
  sends: field.text({ vocabulary: "event", help: "An event that the agent sends, to whomever." }),
};

const expectation = field.record(
  {
    name: field.text({ help: "What it means, for the failure's message." }),
    check: field.choice(["eventually", "always", "never", "at", "in order"], { help: "On which ticks it must hold." }),
    ...CLAUSE,
    steps: field.list(field.record(CLAUSE), { help: "For in order: what must be so, one after another." }),
    from: field.duration({ ...timeline, help: "Earlier ticks do not count." }),
    seconds: field.duration({
      ...timeline,
      help: "The time for at, the deadline for eventually and in order, and the last moment for always and never. At 0, the end of the run.",
    }),
    spawn: field.text({ vocabulary: "entity", checkedByGame: true, help: "Asks it of this one agent." }),
    actor: field.document("actor", { help: "Asks it of the agents of this actor, and of those that extend it." }),
    agents: field.choice(["all", "any"], { help: "How many of them it must hold for. Never allows none." }),
  },
  { subject: "actor" },
);

export const EXPECTATIONS = field.list(expectation, {
  help: "What must be so in a run. self is each agent of Actor, or else the player.",
});
