import { type DocumentKind, field, LIMITS, type RecordField } from "@rehearse/bt-core";
import { TEAM } from "../actors/index.ts";
import { GESTURES } from "../controls/index.ts";
import { RIDE } from "../level/index.ts";
import { CARRIED, CARRY } from "./carry-fields.ts";
import { EXPECTATIONS } from "./expectation-fields.ts";
import { RECORDED } from "./recorded-fields.ts";
import { TRIGGERS } from "./trigger-fields.ts";

const spawnName = { vocabulary: "entity", checkedByGame: true } as const;
const timeline = { slider: [0, 120], step: 0.5 } as const;

const cast = {
  actor: field.document("actor", { required: true, help: "What appears." }),
};

const particulars = {
  team: field.text({ ...TEAM, help: "In place of the actor's team." }),
  blackboard: field.overrides({ help: "In place of the actor's values." }),
  ride: RIDE,
};

const spawn = field.record(
  {
    name: field.text({ ...spawnName, declares: "game", help: 'Lets named("…"), inputs and overrides speak of it.' }),
    ...cast,
    position: field.point({ help: "Where it starts. Left out, the middle of the level.", defaultVaries: true }),
    heading: field.number({ unit: "°", slider: [-180, 180], step: 5, help: "From +x towards +y." }),
    ...particulars,
  },
  { subject: "actor" },
);

function spawner(total: number | "unlimited") {
  return field.record(
    {
      ...cast,
      places: field.list(field.point(), {
        help: "Each appears at one of these, drawn at random. Left out, anywhere on the level's edge.",
      }),
      area: field.point({ help: "The width and height of a rectangle round the place, within which it is scattered." }),
      start: field.duration({ ...timeline, help: "When the first appears." }),
      end: field.duration({ ...timeline, help: "None appears after this. At 0 there is no end." }),
      interval: field.duration({ default: 2, help: "The time from one batch to the next." }),
      jitter: field.duration({ slider: [0, 5], help: "Each interval is up to this much shorter or longer." }),
      batch: field.number({
        default: 1,
        min: 1,
        max: LIMITS.entities,
        integer: true,
        slider: [1, 20],
        help: "How many appear at once.",
      }),
      total: field.count({ word: "unlimited", min: 0, default: total, help: "How many it makes in all." }),
      mostAlive: field.count({
        word: "unlimited",
        min: 1,
        default: "unlimited",
        help: "It waits while this many of its own are in the world.",
      }),
      keep: field.expression("number", {
        help: "How many of its own it keeps in the world, such as a key that a slider sets. It makes more below that, and removes some above it.",
      }),
      ...particulars,
    },
    { subject: "actor" },
  );
}

const wave = field.record({
  name: field.text({ help: "Announced as it starts." }),
  delay: field.duration({ default: 2, help: "The pause after the wave before it, or after the start." }),
  when: field.expression("boolean", { default: true, help: "After the pause, it also waits for this." }),
  spawners: field.list(spawner(5), { help: "Their times count from the wave's start." }),
  endsWhen: field.choice(["all are gone", "all have appeared"], { help: "When the wave is over." }),
});

const ENDING_FIELDS = {
  when: field.expression("boolean", { default: false, help: "Checked at the end of every tick. self is the player." }),
  title: field.text({ help: "The end screen's heading." }),
  text: field.text({ multiline: true, help: "The lines below it." }),
};

function ending(title: string, help: string): RecordField<typeof ENDING_FIELDS> {
  return field.record({ ...ENDING_FIELDS, title: { ...ENDING_FIELDS.title, default: title } }, { help });
}

const hudItem = field.record({
  label: field.text({ help: "Shown beside it." }),
  style: field.choice(["counter", "bar", "slider"], {
    help: "A number, a bar that fills up to its maximum, or a slider with which the player sets the world key that is its value.",
  }),
  value: field.expression("number", {
    default: { expr: "0" },
    help: "self is the player. It shows 0 when it reads through none.",
  }),
  max: field.expression("number", { label: "Maximum", help: 'A full bar. A counter with one reads "2 / 5".' }),
  min: field.number({ label: "Minimum", help: "The left end of a slider." }),
  step: field.number({ default: 1, min: 0.001, help: "The steps of a slider." }),
  color: field.color({ label: "Colour", default: "#7dd3a8", help: "The bar's colour." }),
  when: field.expression("boolean", { default: true, help: "It shows only while this holds." }),
});

const scriptedInput = field.record({
  action: field.text({
    vocabulary: "action",
    checkedByGame: true,
    help: "An action of the player's controls. Left out for a gesture.",
  }),
  gesture: field.choice(["none", ...GESTURES, "dismiss"], {
    help: "A click, a drag of an item, or the end of a line of dialogue, in place of an action.",
  }),
  at: field.duration({ ...timeline, help: "It does not fire before this time." }),
  when: field.expression("boolean", { default: true, help: "It fires only when this holds. self is the player." }),
  inTurn: field.boolean({ help: "It waits until the input before it has fired and the player has no orders left." }),
  repeat: field.boolean({ help: "It fires again whenever it can. Otherwise it fires once." }),
  every: field.duration({ help: "When it repeats, the least time from one firing to the next." }),
  hold: field.duration({ help: "How long a button stays down or a move goes on. At 0, one tick." }),
  point: field.expression("point", {
    help: "Where to aim, or where a move heads. It waits while this reads through none.",
  }),
  spawn: field.text({ ...spawnName, help: "A spawn to aim at or head for, in place of a point." }),
  thing: field.expression("entity", {
    help: "What a gesture is on, in place of a spawn. It waits while this is none.",
  }),
  item: field.document("actor", {
    variant: "item",
    help: "The item that a drag takes. It waits until the player holds it.",
  }),
  onItem: field.document("actor", {
    variant: "item",
    help: "The inventory item that a gesture is on. It waits until that is held.",
  }),
  append: field.boolean({ label: "With Shift", help: "The gesture is made with Shift down." }),
});

export const SCENARIO_FIELDS = {
  extends: field.document("scenario", {
    help: "The scenario whose values this one takes, unless it gives its own. A list is replaced whole.",
  }),
  goal: field.text({ help: "Tells the player what to do." }),
  opensFirst: field.boolean({
    help: "The editor and the game start with this scenario, until another is chosen. It is not inherited.",
  }),
  level: field.document("level", { help: "Where it plays. Left out, an empty room." }),
  seed: field.number({ default: 1, min: 0, max: 0xffff_ffff, integer: true, help: "Decides every random choice." }),
  duration: field.duration({
    ...timeline,
    default: 300,
    max: 86_400,
    slider: [0, 600],
    help: "A test or a run from the command line ends here, unless it is won or lost before. Play goes on.",
  }),
  blackboard: field.declarations("worldKeys", {
    help: 'Values that the whole world shares, with names such as "world.alarm".',
  }),
  unlocks: field.list(field.text({ vocabulary: "unlock" }), {
    help: "The names that unlocked() knows from the start.",
  }),
  spawns: field.list(spawn, { limit: { most: LIMITS.entities, of: "entities" }, help: "Who is there at the start." }),
  player: field.text({
    ...spawnName,
    orIdOf: "actor",
    help: "The spawn that the player drives, with its actor's controls: its name, or the actor of a spawn that has no name.",
  }),
  spawners: field.list(spawner("unlimited"), { help: "Make actors as time goes by." }),
  waves: field.list(wave, { help: "Groups of spawners that run one after another." }),
  triggers: TRIGGERS,
  win: ending("You win", "How the player wins."),
  loss: ending("You lose", "How the player loses. On the same tick, a loss beats a win."),
  next: field.document("scenario", { apart: true, label: "Next level", help: "The scenario that a win leads on to." }),
  carry: CARRY,
  carried: CARRIED,
  hud: field.list(hudItem, { label: "HUD", help: "Bars and counters on the screen." }),
  damageNumbers: field.boolean({ help: "Damage and healing float up as numbers, larger for larger amounts." }),
  timings: field.boolean({
    help: "Shows how long a step, a frame's script and its drawing take. The debug overlay shows them too.",
  }),
  camera: field.record(
    {
      follow: field.text({ ...spawnName, help: "The spawn that stays in view. Left out, the player." }),
      view: field.point({ help: "The least width and height in view. At (0, 0), the whole level." }),
    },
    { help: "What is in view." },
  ),
  after: field.document("scenario", {
    apart: true,
    label: "Test after",
    help: "A test of the level before, which is played first and must be won. This test starts with what that one carries.",
  }),
  inputs: field.list(scriptedInput, { label: "Scripted inputs", help: "Play the game with nobody at the keys." }),
  recorded: RECORDED,
  expectations: EXPECTATIONS,
  expectedOutcome: field.choice(["any", "won", "lost", "undecided"], { help: "How a test must end." }),
};

export const scenarioKind: DocumentKind = {
  kind: "scenario",
  title: "Scenario",
  help: "A game to play or a test to run: a level, who appears in it, and how it is won and lost.",
  inherits: "extends",
  fields: SCENARIO_FIELDS,
};
