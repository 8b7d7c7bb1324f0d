import {
  type DocumentKey,
  type FilledFields,
  field,
  fillFields,
  type Project,
  splitKey,
  titleOf,
} from "@rehearse/bt-core";

/** The type of the root that makes a command sequence an ability. */
export const ABILITY = "ability";

export const UNLOCK = { vocabulary: "unlock" } as const;

const phase = { max: 60, slider: [0, 2], step: 0.01 } as const;

export const ABILITY_PARAMS = {
  input: field.text({
    fixed: true,
    vocabulary: "action",
    help: "The button of the controls with which the player uses it.",
  }),
  repeats: field.boolean({ fixed: true, help: "Holding the button uses it again and again." }),
  icon: field.asset({ help: "Its picture in the ability bar." }),
  cooldown: field.duration({
    default: 1,
    max: 3600,
    help: "From the start of the wind-up until it can be used again.",
  }),
  unlockedWhen: field.expression("boolean", { default: true, help: 'Such as unlocked("leap"), or world.level >= 2.' }),
  targeting: field.choice(["self", "direction", "point", "enemy"], {
    help: "What the pointer gives to its `point` and `target`: nothing, a direction, a point within range, or the enemy nearest to it.",
  }),
  range: field.number({
    default: 6,
    min: 0,
    fixed: true,
    unit: "m",
    slider: [0, 15],
    step: 0.1,
    help: "To the point, or to the edge of the enemy.",
  }),
  approach: field.boolean({
    default: true,
    fixed: true,
    help: "It first walks to an enemy who is out of range. Otherwise it is refused.",
  }),
  faces: field.boolean({
    default: true,
    fixed: true,
    help: "It turns at once to its point or enemy, until the wind-up is over.",
  }),
  windUp: field.duration({ ...phase, default: 0.15, label: "Wind-up", help: "Before its steps. Haste shortens it." }),
  hit: field.duration({
    ...phase,
    help: "How long its steps get: those that still run are then stopped. At 0 they take as long as they take.",
  }),
  recovery: field.duration({ ...phase, default: 0.2, help: "After its steps. Haste shortens it." }),
  clip: field.text({
    fixed: true,
    vocabulary: "clip",
    help: "The clip that shows from the wind-up to the end of the recovery.",
  }),
  interruptible: field.boolean({
    fixed: true,
    help: "A new order cuts it short. Otherwise that waits until the recovery is over.",
  }),
  refunds: field.boolean({ fixed: true, help: "If a step fails, there is no recovery and no cooldown." }),
};

export const abilityField = field.document("commands", { required: true, root: ABILITY, help: "An ability." });

type Params = FilledFields<typeof ABILITY_PARAMS>;

/** What can be known of an ability before it runs. */
export interface Ability
  extends Pick<Params, "input" | "repeats" | "icon" | "unlockedWhen" | "targeting" | "range" | "approach"> {
  readonly key: DocumentKey;
  readonly title: string;
}

const known = new WeakMap<Project, Map<string, Ability | undefined>>();

function read(project: Project, key: DocumentKey): Ability | undefined {
  const { nodes, root = "", live } = project.shapeOf(key);
  const node = nodes.get(root);
  if (node?.type !== ABILITY || !live.has(root)) return undefined;
  const name = project.documents.get(key)?.name;
  const title = typeof name === "string" && name !== "" ? name : titleOf(splitKey(key).id.replace(/[-_]/g, " "));
  return { ...fillFields(ABILITY_PARAMS, node.params), key, title };
}

/** By id or key. Undefined if there is no such ability, or its root is disabled. */
export function readAbility(project: Project, id: string): Ability | undefined {
  const abilities = known.get(project) ?? new Map<string, Ability | undefined>();
  known.set(project, abilities);
  if (!abilities.has(id)) abilities.set(id, read(project, project.resolve("commands", id) ?? ""));
  return abilities.get(id);
}
