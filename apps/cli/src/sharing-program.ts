import { type Command, Option } from "commander";
import { build } from "./commands/build.ts";
import { diff } from "./commands/diff.ts";
import { importCommand } from "./commands/import.ts";
import { merge } from "./commands/merge.ts";
import { pack } from "./commands/pack.ts";
import { unpack } from "./commands/unpack.ts";
import { examples, type Report } from "./terminal/report.ts";

/** The commands by which work reaches others, and theirs comes back. */
export function addSharingCommands(program: Command, show: (report: Report) => void): void {
  program
    .command("pack")
    .argument("<SCENARIO>", "a scenario's id, or its file")
    .summary("write a scenario and all that it needs into one file")
    .description(
      "Writes one JSON file with the scenario, its documents, meshes, images and sounds. It never holds code.",
    )
    .option("--project <DIR>", "the project that has the documents it needs", ".")
    .requiredOption("--out <FILE>", "the file to write")
    .addHelpText("after", examples("pack stuck-rat --out stuck-rat.rehearse.json"))
    .action(async (scenario, options) => show(await pack(scenario, options)));

  program
    .command("unpack")
    .argument("<FILE>", "a packed scenario")
    .summary("add a packed scenario to a project")
    .description(
      "Lists what is new and what differs. If anything differs, it writes nothing without --keep or --overwrite.",
    )
    .requiredOption("--out <DIR>", "the project's folder, which is made if need be")
    .option("--dry-run", "only show what would happen")
    .addOption(new Option("--keep", "add what is new, and leave what differs as it is").conflicts("overwrite"))
    .option("--overwrite", "also replace what differs")
    .addHelpText("after", examples("unpack stuck-rat.rehearse.json --out my-game --dry-run"))
    .action(async (file, options) => show(await unpack(file, options)));

  program
    .command("import")
    .argument("<FILE>", "a file of another tool")
    .summary("make documents of another tool's trees or map")
    .description(
      "Reads BehaviorTree.CPP and Groot XML, Behavior3 and Mistreevous as trees, and Tiled JSON maps and OBJ as levels, by their content. It never overwrites a file.",
    )
    .requiredOption("--out <DIR>", "the project's folder, which is made if need be")
    .option("--prefix <TEXT>", "put this before the ids of trees, where the project has those already")
    .option(
      "--walls <LAYER>",
      "a map's layer that is walls, in place of its own marks of collision; repeatable",
      (layer: string, layers: string[] = []) => [...layers, layer],
    )
    .option("--link", "copy a map into the project if it lies elsewhere, so that saving it updates the level")
    .option("--no-link", "leave the level unlinked although its map lies in the project")
    .addHelpText(
      "after",
      examples("import patrol.xml --out my-game", "import town.tmj --out my-game --walls Fences --link"),
    )
    .action((file, options) => show(importCommand(file, options)));

  program
    .command("build")
    .argument("[DIR]", "the project's folder", ".")
    .summary("write a static site with the editor and the game")
    .description("Writes a site that works from any path of a plain web server. Its editor keeps edits in the browser.")
    .requiredOption("--out <DIR>", "a new or empty folder, or an earlier build")
    .option("--game-only", "leave out the editor, and all that --start does not need")
    .option("--start <SCENARIO>", "the scenario that it opens with")
    .addHelpText("after", examples("build my-game --out site", "build --out site --game-only --start first-level"))
    .action(async (directory, options) => show(await build(directory, options)));

  program
    .command("diff")
    .argument("<A>", "a document's file, or a project's folder")
    .argument("<B>", "its later version")
    .summary("say in words what has changed")
    .description("Compares two versions of a document, or of a project, by node id and field. Layout is ignored.")
    .addHelpText("after", examples("diff old/rat.tree.json rat.tree.json"))
    .action((a, b) => show(diff(a, b)));

  program
    .command("merge")
    .argument("<BASE>", "the version that both sides began with")
    .argument("<OURS>", "our version, which takes the result")
    .argument("<THEIRS>", "their version")
    .summary("merge two versions of a document, as a git merge driver")
    .description(
      "Merges by node id and field. A conflict, or a result that is not valid, leaves both sides in OURS between markers.",
    )
    .addHelpText("after", '\nTo let git use it:\n  git config merge.rehearse.driver "rehearse merge %O %A %B"')
    .action((base, ours, theirs) => show(merge(base, ours, theirs)));
}
