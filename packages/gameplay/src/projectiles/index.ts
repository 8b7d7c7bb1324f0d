export * from "./check.ts";
export * from "./flight.ts";
