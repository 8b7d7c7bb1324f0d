// All that is drawn of a flow, in the canvas's coordinates.
import type { Spot } from "@rehearse/bt-core";
import type { Box } from "../model/boxes.ts";
import type { Card } from "../model/cards.ts";
import type { Form, Gap } from "./steps.ts";

interface Placed {
  readonly box: Box;
  readonly card: Card;
  readonly form: Form | "filler";
}

export interface Arrow {
  /** Its corners. Each stretch is level or upright. */
  readonly points: readonly Spot[];
  /** It ends at something, where others only run into a join. */
  readonly hasHead: boolean;
  /** It is taken only after a failure. */
  readonly fails: boolean;
  /** The node that it leads to, whose status it shows. */
  readonly to?: string;
}

export interface Plus {
  readonly gap: Gap;
  readonly spot: Spot;
}

interface Caption {
  readonly text: string;
  /** The middle of its left side. */
  readonly spot: Spot;
}

export interface End {
  readonly kind: "done" | "stop";
  readonly box: Box;
  /** The start or the failure wire that ends here. */
  readonly of: string;
}

export interface Picture {
  readonly cards: Map<string, Placed>;
  readonly arrows: Arrow[];
  readonly pluses: Plus[];
  readonly captions: Caption[];
  readonly frames: { readonly id: string; readonly box: Box }[];
  /** The thick lines at which steps side by side fork and join. */
  readonly bars: Box[];
  readonly ends: End[];
}

export function emptyPicture(): Picture {
  return { cards: new Map(), arrows: [], pluses: [], captions: [], frames: [], bars: [], ends: [] };
}
