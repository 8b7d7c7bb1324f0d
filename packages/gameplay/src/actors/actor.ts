import {
  type DocumentKey,
  type DocumentKind,
  type FilledFields,
  field,
  fillFields,
  type Project,
  reachable,
  splitKey,
  titleOf,
} from "@rehearse/bt-core";
import { ANOMALY_FIELDS, CAMERA_FIELDS } from "./camera-fields.ts";
import { ITEM_FIELDS, STACK_FIELDS } from "./item-fields.ts";
import { LOOK_FIELDS } from "./look.ts";
import { PROJECTILE_FIELDS } from "./payload-fields.ts";
import { ARM_FIELDS, isProp, lookOfProp, PROP_FIELDS } from "./prop-fields.ts";

export const TEAM = { vocabulary: "team", suggestions: ["players", "enemies"] } as const;

const ACTOR_FIELDS = {
  extends: field.document("actor", { help: "The actor whose values this one takes, unless it gives its own." }),
  graph: field.document("graph", { joins: true, help: "What drives it. Without a graph it stands still." }),
  team: field.text({
    ...TEAM,
    default: "enemies",
    help: "Actors of different teams are enemies. One with no team is nobody's enemy.",
  }),
  role: field.text({
    vocabulary: "role",
    help: "In a squad it takes a slot of this role, if there is one. Without a role it takes any slot, and that slot's role.",
  }),
  speed: field.number({
    default: 1.5,
    min: 0,
    max: 200,
    unit: "m/s",
    slider: [0, 10],
    step: 0.05,
    help: "How fast it moves. At 0 it cannot be pushed either.",
  }),
  radius: field.number({
    default: 0.4,
    min: 0.05,
    max: 100,
    unit: "m",
    slider: [0.1, 2],
    step: 0.05,
    help: "The size of its body, for hits and pushing, and for walls if it flies.",
  }),
  reach: field.number({
    default: 0.7,
    min: 0,
    max: 100,
    unit: "m",
    slider: [0, 3],
    step: 0.05,
    help: "How far from its body it can pick up, investigate and use things.",
  }),
  health: field.number({ default: 3, min: 0.01, slider: [1, 20], step: 1, help: "How much damage it can take." }),
  atNoHealth: field.choice(["automatic", "die", "graph decides"], {
    help: "Whether it dies at once, or lives on until its graph runs Die. Automatic leaves it to a graph that has an At no health node.",
  }),
  knockbackResistance: field.number({
    min: 0,
    max: 1,
    slider: [0, 1],
    step: 0.05,
    help: "The share of a knockback that it shrugs off. At 1 no hit moves it.",
  }),
  hittable: field.boolean({
    default: true,
    help: "It takes damage, and counts as an enemy or an ally. Turn it off for projectiles and markers.",
  }),
  solid: field.boolean({ default: true, help: "It pushes other solid bodies away, and is pushed by them." }),
  blockedByWalls: field.boolean({ default: true, help: "Otherwise it passes through walls, but stays in the level." }),
  flies: field.boolean({
    help: "It leaves the navmesh, to go straight over gaps and off ledges, as a projectile does.",
  }),
  walksOffLedges: field.boolean({ help: "It falls off a ledge that it walks at. Otherwise it stops there." }),
  afterFall: field.choice(["returns", "dies"], {
    help: "What becomes of it below the lowest floor. A walker returns to where it left the ground, and a prop to where it appeared.",
  }),
  draggable: field.boolean({ help: "The player can drag it about with the mouse." }),
  controls: field.document("controls", { help: "The keys and buttons that apply when the player drives it." }),
  blackboard: field.overrides({ help: "Its own values for the keys of its graph." }),
  item: field.record(ITEM_FIELDS, {
    help: "What it is as a thing to pick up, investigate, combine or use an item on.",
  }),
  abilities: field.list(field.document("commands", { root: "ability" }), {
    help: "What it can use as the player, in the order of the ability bar.",
  }),
  projectile: field.record(PROJECTILE_FIELDS, {
    help: "With a life, it flies ahead at its speed, hits what it touches and removes itself, with no need of a graph.",
  }),
  prop: field.record(PROP_FIELDS, {
    help: "With a shape, it can be grabbed and thrown, it collides, and nobody solid walks through it.",
  }),
  arm: field.record(ARM_FIELDS, { help: "How it grabs props." }),
  camera: field.record(CAMERA_FIELDS, { help: "How it takes photos." }),
  anomaly: field.record(ANOMALY_FIELDS, { help: "What it counts for in a photo." }),
  inventory: field.list(field.record(STACK_FIELDS), { help: "What it carries at the start." }),
  flat: field.boolean({ help: "It is drawn on the floor, under everything that stands, as a warning or a puddle is." }),
  cues: field.record(
    {
      spawn: field.document("cue", { help: "Plays when it appears during play." }),
      hit: field.document("cue", { help: "Plays when it takes damage." }),
      death: field.document("cue", { help: "Plays where it dies." }),
    },
    { help: "What is seen and heard of it, with no need of a graph." },
  ),
  look: field.record(LOOK_FIELDS, { help: "How it is drawn. A look never changes what happens." }),
};

export const actorKind: DocumentKind = {
  kind: "actor",
  title: "Actor",
  help: "A kind of thing in the world: its look, its body and the graph that drives it.",
  inherits: "extends",
  fields: ACTOR_FIELDS,
  variants: [
    {
      field: "item",
      title: "Item",
      content: { team: "", speed: 0, hittable: false, solid: false, blockedByWalls: false, item: { type: "pickup" } },
    },
    { field: "prop", title: "Prop", content: { team: "", speed: 0, hittable: false, prop: { shape: "box" } } },
  ],
};

/** An actor document with all that it inherits, and with defaults filled in. */
export interface Actor extends FilledFields<typeof ACTOR_FIELDS> {
  readonly id: string;
  readonly key: DocumentKey;
  /** Its name, or else its id in words. */
  readonly title: string;
  readonly graphKey: DocumentKey | undefined;
  /** Its own id, then those of the actors that it extends. */
  readonly lineage: readonly string[];
  /** Whether an At no health node runs in its graph or in a subtree. */
  readonly graphAwaitsNoHealth: boolean;
  /** Whether the hit that takes the last of its health also removes it. */
  readonly diesAtOnce: boolean;
}

export function isProjectile({ projectile }: Pick<Actor, "projectile">): boolean {
  return projectile.life > 0;
}

export function isPickup({ item }: Actor): boolean {
  return item.type === "pickup" || item.type === "both";
}

export function isInteractable({ item }: Actor): boolean {
  return item.type === "interactable" || item.type === "both";
}

/** The type of the node by which a graph takes charge of its agent's death. */
export const NO_HEALTH_NODE = "atNoHealth";

export function runsNode(project: Project, graph: DocumentKey, type: string): boolean {
  return [...project.runningWith(graph)].some((key) => {
    const { nodes, live } = project.shapeOf(key);
    return [...live].some((id) => nodes.get(id)?.type === type);
  });
}

function readActor(project: Project, key: DocumentKey): Actor {
  const fields = fillFields(ACTOR_FIELDS, project.inherited(key) ?? {});
  const { id } = splitKey(key);
  const name = project.documents.get(key)?.name;
  const graphKey = project.resolve("graph", fields.graph);
  const graphAwaitsNoHealth = graphKey !== undefined && runsNode(project, graphKey, NO_HEALTH_NODE);
  return {
    ...fields,
    ...(isProp(fields) && { solid: false, flies: true, look: lookOfProp(fields.look, fields.prop) }),
    ...(isProjectile(fields) && {
      hittable: false,
      solid: false,
      flies: true,
      look: { ...fields.look, spin: fields.look.spin + fields.projectile.spin },
    }),
    id,
    key,
    title: typeof name === "string" && name !== "" ? name : titleOf(id.replace(/[-_]/g, " ")),
    graphKey,
    graphAwaitsNoHealth,
    diesAtOnce: fields.atNoHealth === "automatic" ? !graphAwaitsNoHealth : fields.atNoHealth === "die",
    lineage: [...reachable([key], (heir) => [project.baseOf(heir)])].map((each) => splitKey(each).id),
  };
}

/** What runs a trigger's sequence: no document, and nothing that is seen, hit or pushed. */
export const TRIGGER_ACTOR: Actor = {
  ...fillFields(ACTOR_FIELDS, {
    team: "",
    speed: 0,
    radius: 0.05,
    hittable: false,
    solid: false,
    flies: true,
    look: { visible: false, scale: 0.4 },
  }),
  id: "(trigger)",
  key: "actor:(trigger)",
  title: "Trigger",
  graphKey: undefined,
  lineage: ["(trigger)"],
  graphAwaitsNoHealth: false,
  diesAtOnce: true,
};

/** The actors of one version of the documents. Each is read once, when it is first asked for. */
export class Cast {
  private readonly known = new Map<string, Actor>([[TRIGGER_ACTOR.id, TRIGGER_ACTOR]]);

  constructor(private readonly project: Project) {}

  /** By id or `actor:id`. */
  get(text: string): Actor | undefined {
    const known = this.known.get(text);
    const key = known ? undefined : this.project.resolve("actor", text);
    if (key === undefined) return known;
    const actor = this.known.get(key) ?? readActor(this.project, key);
    this.known.set(key, actor).set(text, actor);
    return actor;
  }
}
