import { DEFAULT_PORT } from "@rehearse/bt-core";
import { Command, Option } from "commander";
import { description, version } from "../../../package.json";
import { check } from "./commands/check.ts";
import { dev } from "./commands/dev.ts";
import { fmt } from "./commands/fmt.ts";
import { init } from "./commands/init.ts";
import { nav } from "./commands/nav.ts";
import { run } from "./commands/run.ts";
import { test, watchTests } from "./commands/test.ts";
import { addSharingCommands } from "./sharing-program.ts";
import { place, shard, wholeNumber } from "./terminal/options.ts";
import { printLines } from "./terminal/output.ts";
import { examples, type Report } from "./terminal/report.ts";

const OVERVIEW = `
A project is any folder of <id>.<kind>.json documents. It needs no configuration.

Exit status:
  0  fine, perhaps with warnings
  1  errors were found, a test failed, or an input was refused
  2  wrong usage`;

interface Voice {
  /** Prints what a command has to say at its end. */
  show(report: Report): void;
  /** Prints progress on the way. */
  say(lines: readonly string[]): void;
}

/** The commands with their options and help. Wrong usage is thrown as a `CommanderError`, after it has been printed. */
export function createProgram({ show, say }: Voice): Command {
  const program = new Command("rehearse")
    .description(description)
    .version(version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [COMMAND]", "print the help of a command")
    .option("--json", "print one JSON value on standard output, and all else on standard error")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text) => printLines(process.stderr, text.trimEnd().split("\n")) })
    .showHelpAfterError("Add --help to see the usage.")
    .addHelpText("after", OVERVIEW)
    .exitOverride();
  const onProject = (name: string): Command => program.command(name).argument("[DIR]", "the project's folder", ".");

  program
    .command("init")
    .argument("<DIR>", "the project's folder, which is made if need be")
    .summary("start a project")
    .description("Writes a small game: a tree, its actors, a level, a scenario and tests. It never overwrites a file.")
    .addHelpText("after", examples("init ai"))
    .action((directory) => show(init(directory)));

  onProject("dev")
    .summary("open a project in the editor, beside the running game")
    .description(
      "Serves the editor and the game to this computer alone. Edits are saved to the project's files, and files " +
        "that change on the disk are taken in live.",
    )
    .option(
      "--port <N>",
      `the port; 0 takes any (default: the first free one from ${DEFAULT_PORT})`,
      wholeNumber(65_535),
    )
    .addHelpText("after", examples("dev", "dev my-game --port 8080"))
    .action(async (directory, options) => show(await dev(directory, options)));

  onProject("check")
    .summary("find what is wrong in a project's documents")
    .description(
      "Reports each problem with its file, line and node, its cause and the likely mend: broken JSON, unknown " +
        "types and parameters, bad expressions, dangling references, cycles, missing assets and limits.",
    )
    .option("--strict", "fail on warnings too")
    .addHelpText("after", examples("check", "check my-game --json"))
    .action(async (directory, options) => show(await check(directory, options)));

  onProject("fmt")
    .summary("rewrite documents in their canonical form")
    .description(
      "Rewrites each document as the editor would save it, so that a diff shows only what was edited. A file that " +
        "has comments or cannot be read is left alone.",
    )
    .option("--check", "write nothing, and fail if a file would change")
    .addHelpText("after", examples("fmt", "fmt my-game --check"))
    .action(async (directory, options) => show(await fmt(directory, options)));

  program
    .command("run")
    .argument("<SCENARIO>", "a scenario's id, its file, or a packed file")
    .summary("run a scenario without a window")
    .description(
      "Runs a scenario from its scripted inputs until it is won or lost or its duration is up, and prints the " +
        "outcome, the entities and a hash of the state. It does not judge expectations; test does.",
    )
    .option("--project <DIR>", "the project that has the documents it needs", ".")
    .option("--seed <N>", "in place of the scenario's own seed", wholeNumber(0xffff_ffff))
    .option("--ticks <N>", "run exactly N ticks of 1/60 s, whatever the outcome", wholeNumber(0x7fff_ffff))
    .option("--verify", "also run from restored snapshots, and fail at the first tick that differs")
    .addHelpText(
      "after",
      examples("run my-level --seed 7 --ticks 600", "run bug.scenario.json --project my-game --verify"),
    )
    .action(async (scenario, options) => show(await run(scenario, options)));

  onProject("test")
    .summary("run graph tests and scenarios with expectations")
    .description(
      "Runs every <id>.test.json, and every scenario that has expectations or an expected outcome. A test that " +
        "cannot be read has failed, and a project without tests is an error.",
    )
    .option("--filter <TEXT>", "only the tests with this in their id or path")
    .option("--watch", "run again whenever a file changes")
    .option("--coverage", "list the nodes and transitions that no test reaches")
    .option("--junit <FILE>", "also write the results as JUnit XML")
    .option("--shard <I/N>", "only the Ith of N equal shares of the tests", shard)
    .addOption(
      new Option("--seeds <N>", "run each scenario with the seeds 1 to N, on all cores")
        .argParser(wholeNumber(100_000, 1))
        .conflicts("seed"),
    )
    .option("--seed <N>", "in place of each scenario's own seed", wholeNumber(0xffff_ffff))
    .addHelpText(
      "after",
      examples("test", "test my-game --filter rats --watch", "test --seeds 50 --shard 1/4 --junit results.xml"),
    )
    .action(async (directory, options, command) => {
      if (options.watch && command.optsWithGlobals().json)
        command.error("error: --watch never ends, so it has no --json.");
      if (options.watch) await watchTests(directory, options, say);
      else show(await test(directory, options, say));
    });

  program
    .command("nav")
    .usage("[options] <FILE.obj or LEVEL>")
    .argument("<MESH>", "an OBJ file, or a level's id or file")
    .summary("measure a navmesh, and find a path on it")
    .description(
      "Prints a navmesh's area on the ground plane and its islands, and with --from and --to the path between them. " +
        "An OBJ is Y-up, so its (x, y, z) is (x, z, y) here, and on it the walker has no radius.",
    )
    .option("--project <DIR>", "the project that has the level", ".")
    .option("--from <X,Y[,Z]>", "where the path starts; Z is height, and picks among floors", place)
    .option("--to <X,Y[,Z]>", "where it is to end", place)
    .addHelpText("after", examples("nav cave.obj", "nav cellar --project my-game --from -4.5,2 --to 18,9,3"))
    .action(async (mesh, options, command) => {
      if (!options.from !== !options.to) command.error("error: --from and --to go together. Give both, or neither.");
      show(await nav(mesh, options));
    });

  addSharingCommands(program, show);
  return program;
}
