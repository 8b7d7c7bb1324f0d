import { build } from "../scripts/steps/build.js";

export function setup() {
  return build();
}
