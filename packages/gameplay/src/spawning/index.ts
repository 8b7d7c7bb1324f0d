export * from "./nodes.ts";
export * from "./population.ts";
