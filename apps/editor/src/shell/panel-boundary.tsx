import { Component, type ReactNode } from "react";
import { Button } from "../ui/buttons.tsx";

/** Keeps an error in one panel from taking down the others. Documents live outside React, so none is lost. */
export class PanelBoundary extends Component<{ readonly children: ReactNode }, { readonly error: string | undefined }> {
  override state: { readonly error: string | undefined } = { error: undefined };

  static getDerivedStateFromError(error: unknown): { error: string } {
    return { error: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    return (
      <div className="empty" role="alert">
        This panel ran into an error, and your work is unharmed: {this.state.error}
        <Button onClick={() => this.setState({ error: undefined })}>Try again</Button>
      </div>
    );
  }
}
