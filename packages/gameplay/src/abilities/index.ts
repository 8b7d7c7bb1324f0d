export { Abilities, type AbilitiesSnapshot } from "./abilities.ts";
export { type AbilityView, abilityViews } from "./bar.ts";
export { abilitiesFeature } from "./nodes.ts";
export { abilitiesOf, runAbilityInputs } from "./using.ts";
