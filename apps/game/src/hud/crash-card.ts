import { element } from "./element.ts";

/** Stands in for all else once the page's loop has thrown. Only a new page is sure to be sound again. */
export function showCrash(parent: HTMLElement, cause: string): void {
  const again = element("button", "", "Start the game again");
  again.addEventListener("click", () => location.reload());
  const card = element("div", "card lost", element("h1", "", "The game has crashed"), element("p", "", cause), again);
  card.role = "alert";
  parent.append(element("div", "crash", card));
}
