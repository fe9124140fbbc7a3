import { expect, test } from "vitest";
import { bundleBytes } from "../../internal/test/bundle-size.js";

test("a bundle that uses only createRng is at most 2 KB, minified and gzipped", () => {
  const source = new URL("../src", import.meta.url);
  expect(bundleBytes('export { createRng } from "./index.js";', source)).toBeLessThanOrEqual(2000);
});
