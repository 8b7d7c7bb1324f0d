import type { Report } from "../items/index.ts";
import type { Level } from "../level/index.ts";

export function checkRails({ rails }: Level, report: Report): void {
  for (const [index, rail] of rails.entries()) {
    const { name, behaviour, atEnd, startLink, endLink } = rail;
    for (const link of ["startLink", "endLink"] as const)
      if (name !== "" && rail[link] === name)
        report(["rails", index, link], 'names its own rail. To join its ends, turn on "closed".', "warning");
    if (behaviour === "go to the end" && atEnd === "move to the linked rail" && startLink === "" && endLink === "")
      report(
        ["rails", index, "atEnd"],
        "moves riders on, but the rail has no link, so they stop. Link its end to another.",
        "warning",
      );
  }
}
