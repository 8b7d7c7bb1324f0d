import { fileURLToPath } from "node:url";

/** The folder of the built apps. The built command lies in dist/cli, beside them. */
export const BUILDS = fileURLToPath(new URL("..", import.meta.url));
