import { Command } from "commander";
import { description, version } from "../../../package.json";
import { check } from "./commands/check.ts";
import { dev } from "./commands/dev.ts";
import { fmt } from "./commands/fmt.ts";
import { DEFAULT_PORT } from "./server/server.ts";
import { wholeNumber } from "./terminal/options.ts";
import { printLines } from "./terminal/output.ts";
import type { Report } from "./terminal/report.ts";

const OVERVIEW = `
A project is any folder of <id>.<kind>.json documents. It needs no configuration.

Exit status:
  0  fine, perhaps with warnings
  1  errors were found, a test failed, or an input was refused
  2  wrong usage`;

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  rehearse ${line}`).join("\n")}`;
}

/** The commands with their options and help. Wrong usage is thrown as a `CommanderError`, after it has been printed. */
export function createProgram(show: (report: Report) => void): Command {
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
    .action((directory, options) => show(check(directory, options)));

  onProject("fmt")
    .summary("rewrite documents in their canonical form")
    .description(
      "Rewrites each document as the editor would save it, so that a diff shows only what was edited. A file that " +
        "has comments or cannot be read is left alone.",
    )
    .option("--check", "write nothing, and fail if a file would change")
    .addHelpText("after", examples("fmt", "fmt my-game --check"))
    .action((directory, options) => show(fmt(directory, options)));

  return program;
}
