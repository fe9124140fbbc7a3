import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/games.ts"],
  format: "esm",
  // The package's own tsconfig maps the engines to their source, which would bundle them.
  tsconfig: "../../tsconfig.base.json",
  target: "node20",
  // Each command is a chunk of its own, loaded when it runs.
  splitting: true,
  noExternal: ["@games/internal"],
  clean: true,
});
