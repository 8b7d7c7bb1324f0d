export * from "@rehearse/api/core";
