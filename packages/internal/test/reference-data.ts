import { readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.GAMES_DATA;

/** For `describe.skipIf(!hasReferenceData)`. Read the files inside the tests, not beside them. */
export const hasReferenceData = Boolean(folder);

export const referencePath = (file: string) => join(folder ?? "", file);

export const referenceText = (file: string) => readFileSync(referencePath(file), "utf8");

export const referenceJson = <Shape>(file: string) => JSON.parse(referenceText(file)) as Shape;
