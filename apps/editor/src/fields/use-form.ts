import type { DocumentKey } from "@rehearse/bt-core";
import { useMemo } from "react";
import { useShownProject } from "../state/past-store.ts";
import { useProject } from "../state/project-store.ts";
import type { Form } from "./model/slot.ts";

export function useForm(key: DocumentKey): Form {
  const project = useShownProject();
  const problems = useProject((state) => state.problems);
  return useMemo(
    () => ({ project, key, problems: problems.filter(({ document }) => document === key) }),
    [project, key, problems],
  );
}
