import { definersFor, type Feature, field, NONE, remember, Status, TICKS_PER_SECOND } from "@rehearse/bt-core";
import { attackerFor, defineProperty } from "../entities/index.ts";
import { effectKind } from "./effect.ts";
import { type EffectsHost, endOf, stacksOf } from "./effects.ts";

const { defineAction, defineDecorator, defineFunction } = definersFor<EffectsHost>();

const effect = field.document("effect", { required: true, help: "Which effect." });
const target = field.expression("entity", { default: { expr: "self" }, help: "Who bears it." });
const keywords = ["buff", "debuff", "status", "slow", "haste", "poison"];

const NO_EFFECT = "its effect does not exist";

const applyEffect = defineAction({
  type: "applyEffect",
  group: "Combat",
  help: "Gives a target a dose of an effect at once, and succeeds, even if the effect's stacking rule ignores it. Fails if the target is none.",
  label: "Apply {effect} to {target}",
  keywords,
  params: { effect, target, seconds: field.duration({ help: "How long it lasts. At 0, as long as the effect says." }) },
  tick({ host: { entities, effects }, self, params, fail }) {
    const given = effects.read(params.effect);
    if (!given) return fail(NO_EFFECT);
    if (params.target === NONE) return fail("the target is none");
    effects.apply(params.target, given, attackerFor(entities, self), params.seconds || given.seconds);
    return Status.Success;
  },
});

const removeEffect = defineAction({
  type: "removeEffect",
  group: "Combat",
  help: "Ends an effect on a target, and succeeds, even if it had none. What With effect holds stays. Fails if the target is none.",
  label: "Remove {effect} from {target}",
  keywords: [...keywords, "cure", "cleanse", "dispel"],
  params: { effect: field.document("effect", { help: "Which effect. Without one, all of them." }), target },
  tick({ host: { effects }, params, fail }) {
    const named = effects.read(params.effect);
    if (params.effect !== "" && !named) return fail(NO_EFFECT);
    if (params.target === NONE) return fail("the target is none");
    effects.remove(params.target, named);
    return Status.Success;
  },
});

const withEffect = defineDecorator({
  type: "withEffect",
  group: "Combat",
  help: "Keeps the agent under an effect for as long as its child runs, whatever the effect's duration. It gives its child's result.",
  label: "With {effect}",
  keywords: [...keywords, "while"],
  params: { effect },
  memory: { grip: remember.number() },
  tick({ host: { effects }, self, params, memory, tickChild, fail }) {
    const wanted = effects.read(params.effect);
    if (!wanted) return fail(NO_EFFECT);
    // An edit may have named another effect since the last tick.
    if (!effects.find(self, wanted.id)?.grips.includes(memory.grip)) {
      effects.release(self, memory.grip);
      memory.grip = effects.hold(self, wanted);
    }
    return tickChild();
  },
  end: ({ host, self, memory }) => host.effects.release(self, memory.grip),
});

const BEARER_AND_EFFECT = [
  { name: "entity", type: "entity" },
  { name: "effect", type: "text", document: "effect" },
] as const;

export const effectsFeature: Feature<EffectsHost> = {
  kinds: [effectKind],
  nodes: [applyEffect, removeEffect, withEffect],
  functions: [
    defineFunction({
      name: "hasEffect",
      help: "Whether an entity is under an effect.",
      params: BEARER_AND_EFFECT,
      returns: "boolean",
      call: ({ host }, entity, id) => host.effects.find(entity, id) !== undefined,
    }),
    defineFunction({
      name: "effectStacks",
      help: "How many doses of an effect work on an entity. One that does not stack has 1 or 0.",
      params: BEARER_AND_EFFECT,
      returns: "number",
      call({ host }, entity, id) {
        const spell = host.effects.find(entity, id);
        return spell ? stacksOf(spell) : 0;
      },
    }),
    defineFunction({
      name: "effectLeft",
      help: "Seconds until an effect on an entity ends: 0 without it, and infinite while With effect holds it.",
      params: BEARER_AND_EFFECT,
      returns: "number",
      call({ host, now }, entity, id) {
        const spell = host.effects.find(entity, id);
        return spell ? (endOf(spell) - now) / TICKS_PER_SECOND : 0;
      },
    }),
    defineProperty(
      "tempo",
      "number",
      "The pace of its wind-ups, recoveries and clips, which is 1 unless an effect changes it.",
      ({ effects }: EffectsHost, slot) => effects.tempo(slot),
    ),
    defineProperty(
      "topSpeed",
      "number",
      "Its actor's speed under its effects, in metres a second.",
      ({ effects }: EffectsHost, slot) => effects.topSpeed(slot),
    ),
  ],
};
