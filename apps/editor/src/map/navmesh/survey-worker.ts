// Bakes away from the page, which would otherwise stand still for some hundred milliseconds after each edit.
import { type Document, type DocumentKey, documentKey, messageOf, type Point, Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { type Chart, chartOf, type Way, wayBetween } from "./survey.ts";

export interface SurveyRequest {
  readonly level: DocumentKey | undefined;
  /** The level and its mesh, as far as they differ from those last sent. */
  readonly changed: readonly Document[];
  readonly wantsChart: boolean;
  readonly ends: readonly Point[];
}

export interface SurveyAnswer {
  readonly chart?: Chart;
  readonly way?: Way;
  /** Why there is no navmesh. */
  readonly fault?: string;
}

const documents = new Map<DocumentKey, Document>();

function answer({ level, changed, wantsChart, ends: [from, to] }: SurveyRequest): SurveyAnswer {
  for (const document of changed) documents.set(documentKey(document), document);
  const project = new Project(documents.values(), gameManifest);
  try {
    return {
      ...(wantsChart && { chart: chartOf(project, level), fault: undefined }),
      way: from && to && wayBetween(project, level, from, to),
    };
  } catch (error) {
    return { chart: undefined, way: undefined, fault: messageOf(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<SurveyRequest>) => postMessage(answer(data)));
