export { Field, describe, isRecord } from "./field.js";
export { type Graph, type GraphEdge, type GraphNode } from "./graph.js";
export { writeDot } from "./dot.js";
export { parseJson } from "./json.js";
export { writeMermaid } from "./mermaid.js";
export { type OnProgress, readMaxStates, readOnProgress } from "./options.js";
export { checkedRandom } from "./random.js";
export { type SaveErrorCode, type SaveFormat, readSave, writeSave } from "./save.js";
export { closest, didYouMean, listWords } from "./words.js";
