// The types of what `rehearse/vite` gives a game. All that is exported here is promised for good.
declare module "virtual:rehearse" {
  import type { Definition, Director, Document } from "rehearse/core";
  import type { Link } from "rehearse/link";

  /** The project's documents, without its graph tests and without layout. */
  export const documents: readonly Document[];
  /** All that the project's `*.nodes.ts` files define. */
  export const nodes: readonly Definition[];
  /** Links a director to the editor and the files. In a production build it does nothing. */
  export function link<T>(director: Director<T>): Link<T>;
}
