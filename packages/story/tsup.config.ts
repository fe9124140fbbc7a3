// The engines' build, with the two savings that a user's bundler cannot make for itself: short names
// for private properties, and constants inlined. See "The story build" in docs/architecture.md.
import { type Options, defineConfig } from "tsup";
import engine from "../../tsup.config.js";
import shortNames from "./short-names.json" with { type: "json" };

export default defineConfig({
  ...(engine as Options),
  esbuildOptions(options) {
    options.mangleProps = new RegExp(`^(${Object.keys(shortNames).join("|")})$`);
    options.mangleCache = shortNames;
  },
  minify: "terser",
  terserOptions: {
    // Functions keep their names and stay whole, so a stack trace still reads.
    mangle: false,
    compress: {
      defaults: false,
      collapse_vars: true,
      evaluate: true,
      hoist_funs: true,
      pure_getters: true,
      reduce_vars: true,
      unused: true,
      passes: 2,
    },
    format: { beautify: true, indent_level: 2, preserve_annotations: true },
    ecma: 2020,
  },
});
