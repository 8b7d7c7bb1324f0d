// For the apps, and no part of the public interface.
export * from "./code/load.ts";
export * from "./code/module.ts";
export { ProjectFeed } from "./linking/project-feed.ts";
