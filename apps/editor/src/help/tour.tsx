import { X } from "lucide-react";
import { Popover } from "radix-ui";
import { type ReactNode, useEffect, useMemo } from "react";
import { Button, IconButton } from "../ui/buttons.tsx";
import { useHelp } from "./help-store.ts";
import { TOUR, type TourStep } from "./tour-steps.ts";
import "./help.css";

function goTo(tourStep: number): void {
  useHelp.setState({ tourStep: tourStep < TOUR.length ? tourStep : undefined });
}

export function endTour(): void {
  goTo(TOUR.length);
}

/** Calls back after the gesture that is under way, if there is one, so that no card moves under a drag. */
function useHandsOff(step: TourStep, done: () => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const stop = step.whenDone?.(() => {
      if (document.querySelector("body :active:not(iframe, :has(iframe))"))
        addEventListener("pointerup", done, listening);
      else done();
    });
    return () => {
      stop?.();
      listening.abort();
    };
  }, [step, done]);
}

function Card({ index, step }: { readonly index: number; readonly step: TourStep }): ReactNode {
  const next = useMemo(() => () => goTo(index + 1), [index]);
  const anchor = useMemo(() => {
    const boxOf = (): DOMRect => (document.querySelector(step.target) ?? document.body).getBoundingClientRect();
    return { current: { getBoundingClientRect: boxOf } };
  }, [step]);
  useHandsOff(step, next);
  useEffect(() => {
    const target = document.querySelector(step.target);
    target?.setAttribute("data-toured", "");
    return () => target?.removeAttribute("data-toured");
  }, [step]);
  const readOn = (): void => {
    step.standIn?.();
    next();
  };
  return (
    <Popover.Root open>
      <Popover.Anchor virtualRef={anchor} />
      <Popover.Portal>
        <Popover.Content
          className="floating tour"
          role="region"
          aria-label="Tour"
          side={step.side}
          align={step.align}
          sideOffset={10}
          collisionPadding={8}
          onOpenAutoFocus={(event) => document.activeElement !== document.body && index > 0 && event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onKeyDown={({ key }) => key === "Escape" && endTour()}
        >
          <div role="status">
            <h2>{step.title}</h2>
            <p>{step.text}</p>
          </div>
          <footer>
            <span className="soft">
              {index + 1} of {TOUR.length}
            </span>
            <Button primary onClick={readOn}>
              {index + 1 < TOUR.length ? "Next" : "Done"}
            </Button>
          </footer>
          <IconButton icon={X} label="End the tour" onClick={endTour} />
          <Popover.Arrow width={14} height={7} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

/** Points at one part of the window after another. The editor stays usable, and doing what a step says leads on. */
export function Tour(): ReactNode {
  const index = useHelp((help) => help.tourStep) ?? -1;
  const step = TOUR[index];
  return step && <Card key={index} index={index} step={step} />;
}
