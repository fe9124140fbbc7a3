import { expect, test } from "vitest";
import root from "../../../package.json" with { type: "json" };
import cli from "../package.json" with { type: "json" };

test("the root repeats the CLI's dependencies, so that installing it by git URL works", () => {
  const expected = Object.entries({ ...cli.dependencies, [cli.name]: "" }).map(
    ([name, version]) => [
      name,
      name.startsWith("@games/") ? name.replace("@games/", "file:packages/") : version,
    ],
  );
  expect(root.dependencies).toEqual(Object.fromEntries(expected));
  expect(root.bin.games).toBe(`packages/cli/${cli.bin.games}`);
});
