import type { Note } from "../runtime/reports.ts";
import type { GameMessage, GameState, SelectedAgent } from "./protocol.ts";

/** While the game plays, its tick and its notes go out no more often than this. */
const REPORT_SECONDS = 0.1;

/** A crowd that logs on every tick must not flood the editor. */
export const MOST_NOTES_A_BATCH = 100;

/** Sends the editor what has changed, and no more of it than the editor can use. */
export class Outbox {
  private lastState = "";
  private lastTick = 0;
  private lastAgent = "null";
  private quietSeconds = 0;
  private notes: Note[] = [];
  private leftOut = 0;

  constructor(readonly send: (message: GameMessage) => void) {}

  /** In a full batch, a fault takes the place of a log line. */
  note(note: Note): void {
    if (this.notes.length < MOST_NOTES_A_BATCH) {
      this.notes.push(note);
      return;
    }
    this.leftOut++;
    const line = note.kind === "fault" ? this.notes.findLastIndex(({ kind }) => kind === "log") : -1;
    if (line >= 0) this.notes = [...this.notes.toSpliced(line, 1), note];
  }

  /** If it was `asked` for, it is sent even if the editor has been told the same before. */
  selected(agent: SelectedAgent | null, asked = false): void {
    const text = JSON.stringify(agent);
    if (asked || text !== this.lastAgent) this.send({ type: "selected", agent, asked });
    this.lastAgent = text;
  }

  /** Reports after a frame of play that took `seconds`. */
  afterFrame(state: GameState, seconds: number): void {
    this.quietSeconds += seconds;
    const hasNews = state.tick !== this.lastTick || this.notes.length > 0;
    if (withoutTick(state) !== this.lastState || (hasNews && this.quietSeconds >= REPORT_SECONDS)) this.report(state);
  }

  /** Reports at once. */
  report(state: GameState): void {
    this.lastState = withoutTick(state);
    this.lastTick = state.tick;
    this.quietSeconds = 0;
    this.send({ type: "state", state });
    const last = this.notes.at(-1);
    if (!last) return;
    if (this.leftOut > 0) this.notes.push({ ...last, kind: "log", text: `… and ${this.leftOut} more, left out.` });
    this.send({ type: "notes", notes: this.notes });
    this.notes = [];
    this.leftOut = 0;
  }
}

function withoutTick(state: GameState): string {
  return JSON.stringify({ ...state, tick: 0, recording: undefined });
}
