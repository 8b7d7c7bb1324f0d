/** Metres. Without a height, it lies at the agent's. */
interface SketchPoint {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** Something that a node draws in the game for whoever watches its agent. */
export type Figure = {
  /** `#rrggbb`. Left out, the node's own colour. */
  readonly color?: string;
  /** It is there to compare with, and has no effect now. */
  readonly faint?: boolean;
} & (
  | { readonly shape: "arrow" | "line"; readonly from: SketchPoint; readonly to: SketchPoint }
  | { readonly shape: "circle"; readonly at: SketchPoint; readonly radius: number }
  | { readonly shape: "dot" | "cross"; readonly at: SketchPoint }
  /** An arc with an arrowhead, in degrees from +x towards +y. */
  | {
      readonly shape: "turn";
      readonly at: SketchPoint;
      readonly radius: number;
      readonly from: number;
      readonly by: number;
    }
);

/** What a node shows its workings with. */
export interface Pen {
  draw(figure: Figure): void;
  /** A few words on the node, and with them perhaps a strength from 0 to 1, which the canvas shows as a bar. */
  say(text: string, level?: number): void;
  /** A few words on the wire to a child. */
  sayOf(child: number, text: string): void;
}
