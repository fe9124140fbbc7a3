import "./home.css";
import type { ReactNode } from "react";
import { catalogue, pageNames } from "../shell/catalogue.js";
import { Icon } from "../shell/icon.js";
import { covers } from "./covers.js";

export function HomePage(): ReactNode {
  return (
    <>
      <div className="welcome">
        <h1>Engines that know their game</h1>
        <p>
          Each one plays, and also coaches, solves or checks. They are plain TypeScript with no
          dependencies, so they run right here. Pick a game, or{" "}
          <a href="../index.html">put one in your own project</a>.
        </p>
      </div>
      <ul className="shelf">
        {pageNames.map((name) => (
          <li key={name} data-page={name}>
            <div className="felt cover" aria-hidden>
              {covers[name]}
            </div>
            <h2>
              <a href={`./${name}.html`}>
                {catalogue[name].title} <Icon name="onward" />
              </a>
            </h2>
            <p>{catalogue[name].summary}</p>
          </li>
        ))}
      </ul>
    </>
  );
}
