import { join } from "node:path";
import ts from "typescript";
import { root } from "./pages.js";

const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
const options: ts.CompilerOptions = {
  ...ts.parseJsonConfigFileContent(config, ts.sys, root).options,
  lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
  typeRoots: [join(root, "node_modules/@types")],
  jsx: ts.JsxEmit.ReactJSX,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
};

// Every page needs the same libraries and engines, so each is parsed once.
const host = ts.createCompilerHost(options);
const parse = host.getSourceFile;
const parsed = new Map<string, ts.SourceFile | undefined>();
host.getSourceFile = (name, ...rest) => {
  if (!parsed.has(name)) parsed.set(name, parse(name, ...rest));
  return parsed.get(name);
};

/** What the strict compiler says against these files, given as path to the place in the docs. */
export function compileErrors(places: ReadonlyMap<string, string>) {
  const program = ts.createProgram([...places.keys()], options, host);
  return [...places].flatMap(([path, place]) => {
    const file = program.getSourceFile(path);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ messageText }) => `${place}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`,
    );
  });
}
