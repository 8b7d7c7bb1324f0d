export * from "./formations/index.ts";
