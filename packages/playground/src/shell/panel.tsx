import { type ReactNode, useId } from "react";

interface PanelProps {
  readonly title: string;
  readonly className?: string;
  /** What stands across from the title: a figure, a control or a progress bar. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

export function Panel({ title, className = "", aside, children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className={`panel ${className}`} aria-labelledby={id}>
      <div className="panel-top">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
