import { createPoint, definersFor, type Feature, NONE } from "@rehearse/bt-core";
import type { GesturesHost } from "./gestures.ts";

export * from "./check.ts";
export * from "./gestures.ts";

const { defineFunction } = definersFor<GesturesHost>();

export const gesturesFeature: Feature<GesturesHost> = {
  functions: [
    defineFunction({
      name: "gestureTarget",
      help: "In the condition of a gesture's rule, the thing under the pointer. Otherwise none.",
      params: [],
      returns: "entity",
      call: ({ host }) => host.considered?.target ?? NONE,
    }),
    defineFunction({
      name: "gestureItem",
      help: 'In the condition of a gesture\'s rule, the id of the item that is dragged or clicked. Otherwise "".',
      params: [],
      returns: "text",
      call: ({ host }) => host.considered?.item ?? "",
    }),
    defineFunction({
      name: "gesturePoint",
      help: "In the condition of a gesture's rule, the point under the pointer. Otherwise (0, 0).",
      params: [],
      returns: "point",
      call: ({ host }) => host.considered?.point ?? createPoint(),
    }),
  ],
};
