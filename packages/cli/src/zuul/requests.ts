/** A line for the command rather than for the game. */
export type Request =
  | { readonly kind: "hint" | "map" | "load" | "restart" }
  | { readonly kind: "save"; readonly file: string | undefined };

const ASKING = "(?:(?:show|view|give|get|read|x|look at|i need)(?: me)?(?: an?| the| my)? )?";
const WORDINGS = [
  ["hint", `${ASKING}(?:hints?|clue)|(?:i['’]?m |i am )?stuck`],
  ["map", `${ASKING}maps?`],
  ["load", "(?:load|restore)(?: (?:the |my )?game| \\S+\\.json)?"],
  ["restart", "restart(?: (?:the )?game)?|start (?:again|over)|new game|play again"],
] as const;

/** One word, something in quotation marks, a path or a name with an extension. Not "the town". */
const FILE_NAME = /^(?!(?:game|me|us|it|them|him|her)[.!]?$)\S+$|^(["']).*\1$|[/\\]|\.\w+$/i;

export function readRequest(line: string): Request | undefined {
  const [isSave, file = ""] =
    /^save(?:\s+(?:(?:(?:the |my )?game )?(?:to|as)\s+)?(.+))?$/i.exec(line) ?? [];
  if (isSave) return { kind: "save", file: FILE_NAME.test(file) ? file : undefined };
  const words = line.replace(/\s+/g, " ").replace(/,? please|[.!?]$/gi, "");
  const [kind] = WORDINGS.find(([, it]) => new RegExp(`^(?:${it})$`, "i").test(words)) ?? [];
  return kind && { kind };
}
