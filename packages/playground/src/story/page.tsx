import "./story.css";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Verdict } from "../findings/findings.js";
import { useSession } from "../session/use-session.js";
import { Heading } from "../shell/heading.js";
import { Icon } from "../shell/icon.js";
import { NewGame, Options } from "../shell/new-game.js";
import { OpenFile } from "../shell/open-file.js";
import { Panel } from "../shell/panel.js";
import { Job } from "../work/job.js";
import { Progress } from "../work/progress.js";
import { useJob } from "../work/use-job.js";
import { CheckFindings, CheckVerdict, type Path } from "./check-report.js";
import nightFerry from "./night-ferry.ink";
import { Passage } from "./passage.js";
import { type Reading, afterAnswer, afterUndo, newReading, readingFormat } from "./reading.js";
import type { Source } from "./source.js";
import { StoryMap } from "./story-map.js";
import type { Search, Survey } from "./survey.js";

/** The first search is short, so that a large story soon has a graph. */
const STATES = { quick: 10_000, deep: 200_000 };
const SAMPLE: Source = { name: "night-ferry.ink.json", text: nightFerry };

const STORIES = {
  bundled: { name: "Lost Property", detail: "An hour at a closing station, with five endings." },
  sample: { name: "The Night Ferry", detail: "A short ink story, with a mistake to find." },
};

const surveying = new Job<Search, Survey>(
  () => new Worker(new URL("./survey-worker.ts", import.meta.url), { type: "module" }),
);

export function StoryPage(): ReactNode {
  const [reading, setReading, notice] = useSession(readingFormat);
  const { source, story, game, visited, earlier } = reading;
  const [refusal, setRefusal] = useState<string>();
  const [deepened, setDeepened] = useState<Source>();
  const maxStates = deepened === source ? STATES.deep : STATES.quick;
  const search = useMemo(() => ({ source, maxStates }), [source, maxStates]);
  const work = useJob(surveying, search);
  // A deeper search leaves the first one's findings on show. Another story's must go at once.
  const { report, layout } = (work.isBusy && deepened !== source ? undefined : work.output) ?? {};
  const text = useRef<HTMLDivElement>(null);

  const turnTo = (next: Reading): void => {
    flushSync(() => {
      setRefusal(undefined);
      setReading(next);
    });
    const isAskedAgain = next.game?.input && next.game.error !== undefined;
    if (!isAskedAgain) text.current!.focus();
  };
  const follow = ({ path, opening }: Path): void =>
    turnTo(path.reduce(afterAnswer, newReading(source, opening)));

  const sources: Record<string, Source> = { bundled: null, sample: SAMPLE, own: source };
  const chosen = Object.keys(sources).find((key) => sources[key]?.text === source?.text)!;
  const own = chosen === "own" && {
    own: { name: story.title, detail: "Your file, from the top." },
  };

  return (
    <>
      <Heading page="story" notice={refusal ?? notice}>
        <OpenFile
          label="Open .ink.json"
          accept=".json"
          mostMegabytes={8}
          onOpen={(file) => turnTo(newReading(file))}
          onRefuse={setRefusal}
        />
        <NewGame onStart={({ story: key }) => turnTo(newReading(sources[key!] ?? null))}>
          <Options legend="Story" name="story" options={{ ...STORIES, ...own }} chosen={chosen} />
        </NewGame>
      </Heading>
      <div className="columns story">
        <Panel
          title={story.title}
          className="book"
          aside={
            <button
              className="chip"
              aria-disabled={earlier.length === 0}
              onClick={() => earlier.length > 0 && turnTo(afterUndo(reading))}
            >
              <Icon name="undo" /> Back
            </button>
          }
        >
          <Passage
            reading={reading}
            text={text}
            onAnswer={(answer) => turnTo(afterAnswer(reading, answer))}
          />
        </Panel>
        <Panel title="Graph" className="graph" aside={<Progress label="Exploring" work={work} />}>
          {layout && <StoryMap layout={layout} here={game?.scene} visited={visited} />}
          {report && !layout && (
            <p className="faint">This story has no scenes to draw, or too many.</p>
          )}
        </Panel>
        <Panel title="Check" className="check" aside={<Progress label="Checking" work={work} />}>
          <div role="status">
            {report && <CheckVerdict report={report} />}
            {work.error && !work.isBusy && <Verdict tone="bad" title={work.error} />}
          </div>
          {report && report.states >= STATES.quick && !report.complete && (
            <button aria-disabled={deepened === source} onClick={() => setDeepened(source)}>
              Search up to {STATES.deep.toLocaleString("en")} states
            </button>
          )}
          {report && <CheckFindings report={report} onFollow={follow} />}
        </Panel>
      </div>
    </>
  );
}
