import type { ReactNode } from "react";
import { type PageName, catalogue } from "./catalogue.js";

interface HeadingProps {
  readonly page: PageName;
  /** Something that went wrong, such as a save that would not open. */
  readonly notice: string | undefined;
  /** Buttons that act on the whole game. */
  readonly children?: ReactNode;
}

export function Heading({ page, notice, children }: HeadingProps): ReactNode {
  const { title, summary } = catalogue[page];
  return (
    <>
      <div className="heading">
        <h1>{title}</h1>
        <p>{summary}</p>
        <div className="row">{children}</div>
      </div>
      {notice && (
        <p className="notice" role="alert">
          {notice}
        </p>
      )}
    </>
  );
}
