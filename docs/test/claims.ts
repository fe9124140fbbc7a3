// A statement that ends in `// => LITERAL` claims its value. In the literal, `…` stands for the rest
// of a number, a string, a list or an object.
import ts from "typescript";
import { expect } from "vitest";

const CLAIM = /^\s*\/\/ => (.*)/;

/** The sample, with a call of `claim` for each of its claims. */
export function withAssertions(code: string, fileName: string) {
  const file = ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest, true);
  const edits: { from: number; to: number; text: string }[] = [];

  const visit = (node: ts.Node) => {
    const literal = CLAIM.exec(code.slice(node.end))?.[1];
    const claim = (value: string) => `claim(${value}, ${withRestMarks(literal!)});`;
    if (literal && ts.isExpressionStatement(node)) {
      const value = node.expression.getText().replace(/^console\.log\(/, "(");
      edits.push({ from: node.getStart(), to: node.end, text: claim(value) });
    } else if (literal && ts.isVariableStatement(node)) {
      const name = node.declarationList.declarations[0]!.name.getText();
      edits.push({ from: node.end, to: node.end, text: claim(name) });
    } else node.forEachChild(visit);
  };
  visit(file);

  expect(edits, "each `// =>` must end a statement").toHaveLength(code.split("// =>").length - 1);
  const edited = edits.reduceRight(
    (text, { from, to, text: part }) => text.slice(0, from) + part + text.slice(to),
    code,
  );
  return `import { claim } from ${JSON.stringify(import.meta.filename)}; ${edited}`;
}

function withRestMarks(literal: string) {
  return literal.replace(/"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|-?[\d.]+…|… *[}\]]/g, (part) => {
    if (/^["']/.test(part)) return part;
    if (part.endsWith("…")) return `"${part}"`;
    return part.endsWith("}") ? `"…": true }` : `"…"]`;
  });
}

export function claim(actual: unknown, expected: unknown) {
  expect(abridged(actual, expected)).toEqual(expected);
}

/** The value, cut short wherever the pattern is. */
function abridged(value: unknown, pattern: unknown): unknown {
  if (typeof pattern === "string" && pattern.endsWith("…")) {
    return `${String(value).slice(0, pattern.length - 1)}…`;
  }
  if (Array.isArray(pattern) && Array.isArray(value)) {
    const items = pattern.at(-1) === "…" ? value.slice(0, pattern.length) : value;
    return items.map((item, index) => abridged(item, pattern[index]));
  }
  if (!isObject(pattern) || !isObject(value)) return value;
  const keys = Object.keys("…" in pattern ? pattern : value);
  return Object.fromEntries(
    keys.map((key) => [key, key === "…" || abridged(value[key], pattern[key])]),
  );
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
