#!/usr/bin/env node
import { messageOf } from "@rehearse/bt-core";
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";
import { printJson, printLines } from "./terminal/output.ts";
import { diskCause, errorCode, Refusal } from "./terminal/refusal.ts";
import { describeError, type Report } from "./terminal/report.ts";

const FAILED = 1;
const WRONG_USAGE = 2;

// Read here and not from the parser, because wrong usage is reported in JSON too.
const wantsJson = process.argv.includes("--json");

function say(lines: readonly string[]): void {
  printLines(wantsJson ? process.stderr : process.stdout, lines);
}

function show({ failed, json, lines }: Report): void {
  // Exiting here would cut off what a pipe has not taken yet.
  process.exitCode = failed ? FAILED : 0;
  say(lines);
  if (wantsJson) printJson(json);
}

function reportError(error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return;
    process.exitCode = WRONG_USAGE;
    const message = error.code === "commander.help" ? "Give a command." : error.message.replace(/^error: /, "");
    if (wantsJson) printJson({ error: message, diagnostics: [] });
    return;
  }
  process.exitCode = FAILED;
  const message = messageOf(error);
  const { diagnostics = [], json } = error instanceof Refusal ? error.details : {};
  const lines = describeError(error);
  printLines(process.stderr, lines);
  if (wantsJson) printJson({ error: message || lines.join(" "), diagnostics, ...json });
}

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on("error", (error) => {
  if (errorCode(error) === "EPIPE") return;
  process.exitCode = FAILED;
  printLines(process.stderr, [`error: The output cannot be written: ${diskCause(error)}.`]);
});
process.stderr.on("error", () => {});

await createProgram({ show, say }).parseAsync().catch(reportError);
