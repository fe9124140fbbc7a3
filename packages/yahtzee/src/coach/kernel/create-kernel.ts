import { KERNEL_BYTES } from "../generated/kernel.js";
import { type Kernel, PAGE } from "./kernel.js";
import { PlainKernel } from "./plain-kernel.js";

/** The little of WebAssembly's API that is needed. A host may lack it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => Kernel["memory"];
  Instance: new (module: object, imports: object) => { exports: Omit<Kernel, "memory"> };
};

let compiled: object | undefined;

/**
 * A kernel with a new memory: in SIMD where the host allows that, and otherwise in JavaScript. Ask for
 * enough bytes. Once any memory has grown, V8 checks each use of every typed array in the process.
 */
export function createKernel(bytes: number): Kernel {
  const pages = Math.ceil(bytes / PAGE);
  try {
    const { Module, Memory, Instance } = WebAssembly;
    compiled ??= new Module(Uint8Array.from(KERNEL_BYTES));
    const memory = new Memory({ initial: pages });
    return { ...new Instance(compiled, { host: { memory } }).exports, memory };
  } catch {
    return new PlainKernel(pages);
  }
}
