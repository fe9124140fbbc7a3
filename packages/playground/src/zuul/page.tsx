import "./zuul.css";
import { cloakOfDarkness, lastMinute } from "@games/zuul/worlds";
import { type ReactNode, Suspense, lazy, useState } from "react";
import { useSession } from "../session/use-session.js";
import { Heading } from "../shell/heading.js";
import { Icon } from "../shell/icon.js";
import { NewGame, Options } from "../shell/new-game.js";
import { OpenFile } from "../shell/open-file.js";
import { Panel } from "../shell/panel.js";
import { type Adventure, adventureFormat, afterLine, newAdventure } from "./adventure.js";
import { GamePanel } from "./game-panel.js";
import { WorldMap } from "./world-map.js";

const Workshop = lazy(async () => {
  const loaded = await import("./editor/workshop.js").catch(() => undefined);
  const missing = (): ReactNode => (
    <p className="notice">The editor did not load. Reload the page.</p>
  );
  return { default: loaded?.Workshop ?? missing };
});

const WORLDS = {
  lastMinute: { world: lastMinute, detail: "Twelve rooms, and a town clock to start." },
  cloak: { world: cloakOfDarkness, detail: "Three rooms, and a trap for the checker to find." },
};

type WorldKey = keyof typeof WORLDS;

function worldOptions({
  world,
  draft,
}: Adventure): Record<string, { name: string; detail: string }> {
  const warning = draft === undefined ? "" : " Replaces your edits.";
  const bundled = Object.entries(WORLDS).map(
    ([key, each]) => [key, { name: each.world.title, detail: each.detail + warning }] as const,
  );
  const own = { name: world.title, detail: "The world in the editor." };
  return { ...(draft !== undefined && { own }), ...Object.fromEntries(bundled) };
}

export function AdventurePage(): ReactNode {
  const [adventure, setAdventure, notice] = useSession(adventureFormat);
  const { world, game, draft, isEditing } = adventure;
  const [refusal, setRefusal] = useState<string>();
  // Rises when the editor's text is replaced from outside it.
  const [edition, setEdition] = useState(0);

  const update = (next: Adventure): void => {
    setRefusal(undefined);
    setAdventure(next);
  };
  const replace = (next: Adventure): void => {
    update(next);
    setEdition(edition + 1);
  };
  const start = (key: string): void => {
    if (key === "own") update(newAdventure(world, adventure));
    else replace(newAdventure(WORLDS[key as WorldKey].world, { isEditing }));
  };
  const onLine = (line: string): void => update(afterLine(adventure, line));
  const bundled = world.title === cloakOfDarkness.title ? "cloak" : "lastMinute";

  return (
    <>
      <Heading page="adventure" notice={refusal ?? notice}>
        <button
          aria-expanded={isEditing}
          onClick={() => update({ ...adventure, isEditing: !isEditing })}
        >
          <Icon name="edit" /> Edit the world
        </button>
        <OpenFile
          label="Open a world"
          accept=".yaml,.yml,.json"
          mostMegabytes={1}
          onOpen={({ text }) => replace({ ...adventure, draft: text, isEditing: true })}
          onRefuse={setRefusal}
        />
        <NewGame onStart={(chosen) => start(chosen.world!)}>
          <Options
            legend="World"
            name="world"
            options={worldOptions(adventure)}
            chosen={draft === undefined ? bundled : "own"}
          />
        </NewGame>
      </Heading>
      <div className="columns adventure" data-editing={isEditing}>
        <GamePanel adventure={adventure} onLine={onLine} />
        <Panel title="Map" className="atlas">
          <WorldMap world={world} game={game} onLine={onLine} />
        </Panel>
        {isEditing && (
          <Suspense>
            <Workshop adventure={adventure} edition={edition} onChange={update} />
          </Suspense>
        )}
      </div>
    </>
  );
}
