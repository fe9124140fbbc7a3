import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Entrant } from "@games/rps/arena";

/** The bots in a module from outside the project, whose default export is a list of entrants. */
export async function outsideEntrants(file: string): Promise<Entrant[]> {
  const { href } = pathToFileURL(resolve(process.env.INIT_CWD ?? ".", file));
  return ((await import(href)) as { default: Entrant[] }).default;
}
