// Hooks by which a panel asks the game for what it shows, for as long as it is open.

import type { ListedAgent, Timeline } from "@rehearse/bt-core";
import { useEffect } from "react";
import { useDebug, useFindings } from "../state/debug-store.ts";
import { useGame } from "../state/game-store.ts";

/** Spans are asked for in whole multiples of this, so that a view that scrolls does not ask on every frame. */
const GRAIN = 60;

export function useTimeline(use: "timelineSpan" | "plotSpan", from: number, to: number): Timeline | undefined {
  const [first, last] = [Math.floor(from / GRAIN) * GRAIN, Math.ceil(to / GRAIN) * GRAIN];
  const agent = useGame((game) => game.agent?.entity);
  useEffect(() => useDebug.setState({ [use]: { from: first, to: last } }), [use, first, last]);
  useEffect(() => () => useDebug.setState({ [use]: undefined }), [use]);
  return useFindings(({ timeline }) => (timeline?.agent === agent ? timeline : undefined));
}

export function useAgents(): readonly ListedAgent[] | undefined {
  useEffect(() => {
    const add = (count: number): void => useDebug.setState(({ agentLists }) => ({ agentLists: agentLists + count }));
    add(1);
    return () => add(-1);
  }, []);
  return useFindings(({ agents }) => agents);
}
