/** What a node answers when it is ticked. */
export type Status = "success" | "failure" | "running";

export const Status = { Success: "success", Failure: "failure", Running: "running" } as const;

export const STATUSES: readonly Status[] = ["success", "failure", "running"];
