import { create } from "zustand";

export type Tone = "info" | "warning" | "error";

export interface Toast {
  readonly text: string;
  readonly tone: Tone;
}

export const useToasts = create<{ readonly toasts: readonly Toast[] }>(() => ({ toasts: [] }));

const MOST_TOASTS = 2;

function dismiss(toast: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== toast) }));
}

/** Takes back a message that is no longer true. */
export function withdraw(text: string): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other.text !== text) }));
}

/** Shows a short message for as long as it takes to read. */
export function notify(text: string, tone: Tone = "info"): void {
  const toast = { text, tone };
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((other) => other.text !== text), toast].slice(-MOST_TOASTS),
  }));
  setTimeout(() => dismiss(toast), 4000 + text.length * 50);
}
