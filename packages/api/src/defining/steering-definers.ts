import {
  defineAction,
  type Fields,
  type LeafContext,
  type MemoryCells,
  type ParamsOf,
  titleOf,
} from "@rehearse/bt-core";
import { defineShape as defineBuiltInShape, pull, STEERING, steeredBody } from "@rehearse/steering";
import type { Definition } from "./definers.ts";
import { checkNode, made } from "./mistakes.ts";

type Nothing = Record<never, never>;

interface Description<Params> {
  readonly type: string;
  readonly help: string;
  /** Defaults to the type in words. */
  readonly title?: string;
  /** A sentence in which `{name}` stands for a parameter's value. */
  readonly label?: string;
  readonly keywords?: readonly string[];
  readonly params?: Params;
}

/** The body that is being steered, in metres and degrees. It is valid during the call. */
type Steered = Readonly<Record<"x" | "y" | "velocityX" | "velocityY" | "heading" | "radius" | "topSpeed", number>>;

/** A leaf of steering graphs. */
export function defineBehaviour<Params extends Fields = Nothing, Cells extends MemoryCells = Nothing>(
  spec: Description<Params> & {
    readonly group?: string;
    readonly memory?: Cells;
    /** The velocity that it asks for, where a length of 1 is the top speed. Undefined is no answer. */
    readonly steer: (
      context: LeafContext<object, Params, Cells>,
      body: Steered,
    ) => { readonly x: number; readonly y: number } | undefined;
  },
): Definition {
  checkNode(spec, "steer");
  return made(
    defineAction<Params, Cells>({
      group: "Goals",
      ...spec,
      usedIn: STEERING,
      tick(context) {
        const wish = spec.steer(context, steeredBody);
        return wish
          ? pull(context as unknown as Parameters<typeof pull>[0], wish.x, wish.y)
          : context.fail("it has no answer");
      },
    }),
  );
}

/** A leaf of formations. */
export function defineShape<Params extends Fields = Nothing>(
  spec: Description<Params> & {
    /** Where the slot with this index lies, in metres from the anchor as it faces, and the degrees that it turns. */
    readonly place: (
      params: ParamsOf<Params>,
      index: number,
      count: number,
    ) => { readonly ahead: number; readonly right: number; readonly turn?: number };
  },
): Definition {
  checkNode(spec, "place");
  const { title = titleOf(spec.type), label = title, keywords = [], params = {} as Params } = spec;
  return made(
    defineBuiltInShape({
      ...spec,
      title,
      label,
      keywords,
      params,
      places: (values, count) => (index) => {
        const place = spec.place(values, index, count);
        if (Number.isFinite(place?.ahead + place?.right + (place?.turn ?? 0))) return place;
        throw new Error(`Slot ${index + 1} has no place. Return finite numbers as { ahead, right }.`);
      },
    }),
  );
}
