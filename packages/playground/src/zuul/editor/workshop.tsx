import type { World } from "@games/zuul";
import type { Report } from "@games/zuul/solve";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { Verdict } from "../../findings/findings.js";
import { Icon } from "../../shell/icon.js";
import { Panel } from "../../shell/panel.js";
import { count } from "../../wording.js";
import { Job } from "../../work/job.js";
import { Progress } from "../../work/progress.js";
import { useJob } from "../../work/use-job.js";
import { type Adventure, afterEdit, afterLine, newAdventure } from "../adventure.js";
import { CheckFindings, CheckVerdict } from "./check-report.js";
import type { Parsed } from "./draft.js";
import { Editor, type EditorHandle } from "./editor.js";
import { toYaml } from "./to-yaml.js";

const TYPING_PAUSE = 300;

const parsing = new Job<string, Parsed>(
  () => new Worker(new URL("./draft-worker.ts", import.meta.url), { type: "module" }),
);
const checking = new Job<World, Report>(
  () => new Worker(new URL("./check-worker.ts", import.meta.url), { type: "module" }),
);

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: "world.yaml" }).click();
  URL.revokeObjectURL(href);
}

interface WorkshopProps {
  readonly adventure: Adventure;
  readonly edition: number;
  readonly onChange: (adventure: Adventure) => void;
}

/** The editor and its check. Each draft that has no mistakes becomes the world in play. */
export function Workshop({ adventure, edition, onChange }: WorkshopProps): ReactNode {
  const { world, draft } = adventure;
  const text = useMemo(() => draft ?? toYaml(world), [draft, world]);
  const editor = useRef<EditorHandle>(null);

  const parse = useJob(parsing, text, TYPING_PAUSE);
  const parsed = parse.isBusy ? undefined : parse.output;
  useEffect(() => {
    const edited = parsed?.world;
    if (edited && JSON.stringify(edited) !== JSON.stringify(world)) {
      onChange(afterEdit(adventure, edited));
    }
  }, [parsed, world, adventure, onChange]);

  const mistakes = parse.output?.mistakes ?? [];
  const check = useJob(checking, mistakes.length > 0 ? undefined : world);
  const failure = parse.error ?? check.error;
  const isStale = parse.isBusy || check.isBusy;

  return (
    <div className="stack workshop">
      <Panel
        title="Editor"
        aside={
          <button className="chip" onClick={() => download(text)}>
            <Icon name="download" /> Download
          </button>
        }
      >
        <Editor
          ref={editor}
          text={text}
          edition={edition}
          mistakes={parsed?.mistakes}
          onChange={(edited) => onChange({ ...adventure, draft: edited })}
        />
      </Panel>
      <Panel
        title="Check"
        aside={<Progress label="Checking" work={parse.isBusy ? parse : check} />}
      >
        <div role="status" aria-busy={isStale}>
          {failure && <Verdict tone="bad" title={failure} />}
          {check.output && <CheckVerdict report={check.output} />}
          {mistakes.length > 0 && (
            <Verdict tone="bad" title={count(mistakes.length, "mistake")}>
              The game keeps the last world that had none.
            </Verdict>
          )}
        </div>
        {check.output && (
          <CheckFindings
            report={check.output}
            onFollow={(lines) => onChange(lines.reduce(afterLine, newAdventure(world, adventure)))}
          />
        )}
        {mistakes.length > 0 && (
          <ul className="mistakes">
            {mistakes.map((mistake, at) => (
              <li key={at}>
                <button className="chip" onClick={() => editor.current!.goTo(mistake)}>
                  Line {mistake.line}
                </button>
                <p>{mistake.message}</p>
              </li>
            ))}
          </ul>
        )}
      </Panel>
    </div>
  );
}
