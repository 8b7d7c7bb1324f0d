#!/usr/bin/env node
import { Command } from "commander";
import { dev } from "./commands/dev.ts";
import { messageOf } from "./refusal.ts";
import { wholeNumber } from "./terminal/options.ts";
import { printLines } from "./terminal/output.ts";

const program = new Command("rehearse");
program
  .command("dev")
  .argument("[DIR]", "the project", ".")
  .option("--port <N>", "the port", wholeNumber(65535))
  .action(dev);
await program.parseAsync().catch((error: unknown) => {
  printLines(process.stderr, [`error: ${messageOf(error)}`]);
  process.exitCode = 1;
});
