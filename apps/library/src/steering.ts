export * from "@rehearse/api/steering";
