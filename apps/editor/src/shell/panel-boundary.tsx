// An error in one part of the window takes down no other. Documents live outside React, so none is lost.
import { messageOf } from "@rehearse/bt-core";
import { Component, type ReactNode } from "react";
import { notify } from "../state/toasts.ts";
import { Button } from "../ui/buttons.tsx";

interface Props {
  readonly children: ReactNode;
  /** For what floats over the panels, and has no place to show an error in. It is closed with a message. */
  readonly close?: () => void;
}

interface State {
  readonly error: string | undefined;
}

export class PanelBoundary extends Component<Props, State> {
  override state: State = { error: undefined };

  static getDerivedStateFromError(error: unknown): State {
    return { error: messageOf(error) };
  }

  override componentDidCatch(): void {
    const { close } = this.props;
    if (!close) return;
    notify(`That ran into an error, and your work is unharmed: ${this.state.error}`, "warning");
    close();
    this.setState({ error: undefined });
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    if (this.props.close) return null;
    return (
      <div className="empty panel-error" role="alert">
        This panel ran into an error, and your work is unharmed: {this.state.error}
        <Button onClick={() => this.setState({ error: undefined })}>Try again</Button>
      </div>
    );
  }
}
