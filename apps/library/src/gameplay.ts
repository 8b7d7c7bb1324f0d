export * from "@rehearse/api/gameplay";
