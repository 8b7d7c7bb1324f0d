import { build } from "../../scripts/steps/build.js";

/** Browser tests run against the built product, so whatever has changed is built first. */
export default function buildProduct(): Promise<void> {
  return build();
}
