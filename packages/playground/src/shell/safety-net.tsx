import { Component, type ReactNode } from "react";
import { forgetSession } from "../session/use-session.js";
import { messageOf } from "../wording.js";
import type { PageName } from "./catalogue.js";
import { Heading } from "./heading.js";

interface SafetyNetProps {
  readonly page: PageName;
  readonly children: ReactNode;
}

/** A game that cannot be drawn would come back with every reload, so this offers a way out. */
export class SafetyNet extends Component<SafetyNetProps, { readonly reason?: string }> {
  override state: { readonly reason?: string } = {};

  static getDerivedStateFromError(error: unknown): { reason: string } {
    return { reason: messageOf(error) };
  }

  override render(): ReactNode {
    const { page, children } = this.props;
    if (this.state.reason === undefined) return children;
    const restart = (): void => {
      forgetSession(page);
      location.reload();
    };
    return (
      <Heading page={page} notice={`This game cannot be shown. ${this.state.reason}`}>
        <button onClick={restart}>Discard it and start again</button>
      </Heading>
    );
  }
}
