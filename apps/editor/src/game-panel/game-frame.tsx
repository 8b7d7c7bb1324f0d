import { trayOf } from "@rehearse/bt-core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { GAME_URL } from "../game/game-commands.ts";
import { linkTo } from "../game/link.ts";
import { useSaving } from "../saving/saving-store.ts";
import { useGame } from "../state/game-store.ts";
import { Button } from "../ui/buttons.tsx";

/** The built-in game's page. It is fed afresh whenever it loads, so a reload of the frame loses only the run. */
export function GameFrame({ focused }: { readonly focused: boolean }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [isGone, setGone] = useState(false);
  // A frame that was asked for while the server was down is asked for again when it returns.
  const linked = useGame(({ state }) => state !== undefined);
  const loadable = useSaving(({ online }) => online) || linked;
  if (isGone && !loadable) setGone(false);
  const isShown = loadable && !isGone;
  useEffect(() => linkTo((isShown && frame.current?.contentWindow) || undefined), [isShown]);
  useEffect(() => {
    if (focused) frame.current?.focus();
  }, [focused]);
  if (!loadable) return <p className="empty">The game starts when the server is back.</p>;
  if (isGone) {
    return (
      <div className="empty" role="alert">
        The game's page could not be loaded. Your work is unharmed.
        <Button onClick={() => setGone(false)}>Start the game again</Button>
      </div>
    );
  }
  const check = ({ contentDocument }: HTMLIFrameElement): void => {
    const page = contentDocument?.defaultView;
    setGone(!page || !trayOf(page, "rehearseInbox"));
  };
  return <iframe ref={frame} src={GAME_URL} title="Game" onLoad={({ currentTarget }) => check(currentTarget)} />;
}
