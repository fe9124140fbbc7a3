import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { describe, expect, test, vi } from "vitest";
import { main } from "../src/main.js";
import { games, scratchFile } from "./run-games.js";

const SHED = "title: Shed\nstart: shed\nrooms:\n  shed:\n    name: Shed\n    description: Bare.\n";
const read = (file: string) => readFileSync(file, "utf8");

describe("an output", () => {
  test.each(["dot", "mermaid", "svg"])("in %s never replaces the input", async (format) => {
    const file = scratchFile("w.yaml", SHED);
    symlinkSync(file, `${file}.link`);
    for (const output of [file, `${file}.link`]) {
      const { status, stderr } = await games([
        "zuul",
        "map",
        file,
        "-o",
        output,
        "--format",
        format,
      ]);
      expect([status, stderr]).toEqual([2, expect.stringContaining("is what this command reads")]);
      expect(read(file)).toBe(SHED);
    }
  });

  test("never replaces an included file, though it looks like a map", async () => {
    const story = scratchFile("main.ink", "INCLUDE part.ink\n-> END");
    const part = story.replace("main.ink", "part.ink");
    writeFileSync(part, "flowchart TD\n");
    expect((await games(["story", "map", story, "-o", part, "--format", "mermaid"])).status).toBe(
      2,
    );
    expect(read(part)).toBe("flowchart TD\n");
  });

  test.each(["map.dot", "map.mmd", "map.svg"])("%s replaces only its own kind", async (name) => {
    const file = scratchFile(name, "");
    expect((await games(["zuul", "map", "cloak", "-o", file])).status).toBe(0);
    expect((await games(["zuul", "map", scratchFile("w.yaml", SHED), "-o", file])).status).toBe(0);
    expect(read(file)).toContain("Shed");
    writeFileSync(file, "My notes");
    const { status, stderr } = await games(["zuul", "map", "cloak", "-o", file]);
    expect([status, stderr, read(file)]).toEqual([
      2,
      expect.stringContaining("is no "),
      "My notes",
    ]);
  });

  test("in Mermaid comes with a warning past each of Mermaid's limits", async () => {
    const corridor = (length: number, padding: number) => {
      const rooms = Array.from({ length }, (_, at) => [
        `r${at}`,
        {
          name: `R${"o".repeat(padding)}m`,
          description: ".",
          exits: { north: `r${(at + 1) % length}` },
        },
      ]);
      const world = { title: "Ring", start: "r0", rooms: Object.fromEntries(rooms) };
      return games([
        "zuul",
        "map",
        scratchFile("w.json", JSON.stringify(world)),
        "--format",
        "mermaid",
      ]);
    };
    expect((await corridor(500, 1)).stderr).toBe("");
    expect((await corridor(501, 1)).stderr).toMatch(
      /^warning: this map has 501 edges.*maxEdges.*\n$/,
    );
    expect((await corridor(500, 70)).stderr).toMatch(/^warning: .* characters.*maxTextSize.*\n$/);
  });
});

test("of two runs on one save, neither overwrites the other", async () => {
  const file = scratchFile("game.json");
  const rounds = (name: string) => JSON.parse(read(name)).game.wins;
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const older = main(["rps", "--bot", "constant", "--save", file], {
    stdin,
    stdout,
    stderr,
    env: {},
  });
  await vi.waitUntil(() => existsSync(file), 60_000);
  await games(["rps", "--load", file, "--save", file], ["1", "y", "1", "y", "1", "n"]);
  stdin.end("1\ny\n1\nn\n");

  const beside = file.replace("game.json", "game-2.json");
  expect([await older, rounds(file), rounds(beside)]).toEqual([0, 3, 2]);
  expect(String(stderr.read())).toContain(`this game is now saved in ${beside}`);
});

describe("text", () => {
  test.each([
    ["Latin-1", Buffer.from("look\ncafé\n", "latin1"), 2],
    ["UTF-16", Buffer.from("\ufefflook\n", "utf16le"), 1],
  ])("piped as %s is said not to be UTF-8", async (_, bytes, line) => {
    const { status, stderr } = await games(["zuul", "cloak"], bytes);
    expect([status, stderr]).toEqual([
      2,
      expect.stringContaining(`line ${line} of the input is not UTF-8`),
    ]);
  });

  const utf8 = (text: string) => Buffer.from(`\ufeff${text}`);
  const utf16le = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
  const utf16be = (text: string) => utf16le(text).swap16();

  test.each(Object.entries({ utf8, utf16le, utf16be }))(
    "in %s may hold the replacement character",
    async (_, encode) => {
      const file = scratchFile("w.yaml", encode(SHED.replace("Bare", "B\ufffdre")));
      expect((await games(["zuul", file])).stdout).toContain("B\ufffdre");
    },
  );

  test.each([
    ["UTF-8 that ends within a letter", utf8("a\r\nbé").subarray(0, -1)],
    ["UTF-16 that ends within a letter", utf16le("a\r\nbé").subarray(0, -1)],
    ["UTF-16LE with half a surrogate pair", utf16le("a\r\nb\ud83dc\r\nd")],
    ["UTF-16BE with half a surrogate pair", utf16be("a\rb\ude00c\rd")],
  ])("in %s is refused at its line", async (_, bytes) => {
    expect(await games(["zuul", scratchFile("w.yaml", bytes)])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("w.yaml:2: this is not UTF-8 text"),
    });
  });

  test.skipIf(process.platform === "win32")("is not read from a device without end", async () => {
    expect((await games(["rps", "--load", "/dev/zero"])).stderr).toContain("it is a device");
  });
});

describe("YAML", () => {
  test("may use an anchor a thousand times", async () => {
    const rooms = Array.from({ length: 1000 }, (_, at) => `  r${at}: { <<: *room, name: *name }\n`);
    const text =
      SHED.replace("  shed:", "  shed: &room").replace("Bare.", "&name Bare") + rooms.join("");
    expect(await games(["zuul", scratchFile("w.yaml", text)])).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  test.each([
    ["on one line", "description: A sign: keep out."],
    ["at the end", "description: It says:"],
    ["on a later line", "description: A sign hangs here.\n      It says: keep out."],
    ["on a line of its own", "description:\n      A sign: keep out."],
    ["in a list", "description:\n      - A sign: keep out."],
    ["in braces", "exits: { north: A sign: keep out }"],
  ])("text with a colon %s gets advice", async (_, written) => {
    const file = scratchFile("w.yaml", SHED.replace("description: Bare.", written));
    expect((await games(["zuul", file])).stderr).toMatch(
      /w\.yaml:[67]: .*text that holds ": " needs quotation marks/,
    );
  });
});

test.each([
  [
    "a constant of any name",
    "const places = {\n  shed: { description: 1 },\n};\nexport default { title: 'S', start: 'shed', rooms: places };",
  ],
  [
    "a spread",
    "const some = {\n  shed: { description: 1 },\n} as const;\nexport const world = { title: 'S', start: 'shed', rooms: { ...some } };",
  ],
  [
    "text and patterns with brackets",
    "module.exports = { title: `${/[{'/]/.source}`, start: 'shed', rooms: {\n  shed: { description: 1 },\n} };",
  ],
])("a problem in a program is found behind %s", async (_, source) => {
  expect((await games(["zuul", scratchFile("w.ts", source)])).stderr).toContain(
    "w.ts:2: rooms.shed.description",
  );
});
