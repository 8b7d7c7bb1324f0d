import type { Document, DocumentKey, Point } from "@rehearse/bt-core";
import { useEffect, useRef, useState } from "react";
import { useProject } from "../../state/project-store.ts";
import { useMap, useSetting } from "../map-store.ts";
import type { Terrain } from "../model/scene.ts";
import type { SurveyAnswer, SurveyRequest } from "./survey-worker.ts";

export interface Survey extends SurveyAnswer {
  /** The chart is of an older level, or has yet to come. */
  readonly isStale: boolean;
}

interface Question {
  readonly key: DocumentKey | undefined;
  readonly documents: readonly (Document | undefined)[];
  readonly ends: readonly Point[];
}

/** Asks a worker one question at a time, and of those that come meanwhile only the last. */
class Surveyor {
  private readonly worker = new Worker(new URL("./survey-worker.ts", import.meta.url), { type: "module" });
  private asked: Question | undefined;
  private waiting: Question | undefined;
  private isBusy = false;

  constructor(private readonly report: (news: Partial<Survey>) => void) {
    this.worker.onmessage = ({ data }: MessageEvent<SurveyAnswer>) => {
      this.isBusy = false;
      report({ ...data, isStale: false });
      if (this.waiting) this.ask(this.waiting);
    };
    this.worker.onerror = () => report({ fault: "Check that the server is running, and open the map again." });
  }

  ask(question: Question): void {
    const { key, documents, ends } = question;
    const { asked } = this;
    const wantsChart = !asked || documents.some((document, index) => document !== asked.documents[index]);
    if (wantsChart) this.report({ isStale: true });
    this.waiting = this.isBusy ? question : undefined;
    if (this.isBusy) return;
    const changed = documents.flatMap((document) => (document && !asked?.documents.includes(document) ? document : []));
    this.worker.postMessage({ level: key, changed, wantsChart, ends } satisfies SurveyRequest);
    this.asked = question;
    this.isBusy = true;
  }

  stop(): void {
    this.worker.terminate();
  }
}

/** The level's navmesh, and the path that is being tried on it. Nothing is baked while nothing would show it. */
export function useSurvey({ key, mesh }: Terrain): Survey {
  const level = useProject(({ project }) => project.documents.get(key ?? ""));
  const file = useProject(({ project }) => project.documents.get(project.resolve("mesh", level?.mesh) ?? ""));
  const ends = useMap((map) => map.ends);
  const isWanted = useSetting("navmesh") || mesh !== undefined || ends.length > 0;
  const [survey, setSurvey] = useState<Survey>({ isStale: true });
  const surveyor = useRef<Surveyor>(undefined);
  useEffect(
    () => () => {
      surveyor.current?.stop();
      surveyor.current = undefined;
    },
    [],
  );
  useEffect(() => {
    if (!isWanted) return;
    surveyor.current ??= new Surveyor((news) => setSurvey((before) => ({ ...before, ...news })));
    surveyor.current.ask({ key, documents: [level, file], ends });
  }, [isWanted, key, level, file, ends]);
  return survey;
}
