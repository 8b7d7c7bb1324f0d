export { PATTERN_PARAMS, patternsFeature } from "./feature.ts";
export { ROLE_COLORS, roleColor } from "./kind.ts";
export { layOut } from "./laying-out.ts";
export { headCountFor, type Member, matchSlots, ON_DEATH, type OnDeath, type Post, type Seats } from "./matching.ts";
export { type Preview, previewPattern } from "./preview.ts";
export { defineShape, PLACED_SLOTS } from "./shapes.ts";
export { moveInShape, type Offset, type PatternSlot, turned } from "./slot.ts";
