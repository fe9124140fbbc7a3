import { closeSync, openSync, readSync } from "node:fs";
import { UsageError } from "../errors.js";
import { fileError } from "./file-error.js";

const LARGEST_MEGABYTES = 32;
const CHUNK_BYTES = 1 << 16;

/** A file's text, from UTF-8 or UTF-16, without its byte order mark. A blank file is refused. */
export function readTextFile(file: string, { mayBeEmpty = false } = {}): string {
  const text = decode(file);
  if (!mayBeEmpty && text.trim() === "") throw new UsageError(`${file} is empty.`);
  return text;
}

function decode(file: string): string {
  const bytes = readBytes(file);
  const mark = bytes.toString("hex", 0, 2);
  const encoding = mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [before] = new TextDecoder(encoding).decode(bytes).split("\ufffd", 1);
    const line = before!.split("\n").length;
    throw new UsageError(`${file}:${line}: this is not UTF-8 text. Save the file as UTF-8.`);
  }
}

/** Reads in chunks, because a pipe or a device does not tell its size. */
function readBytes(file: string): Buffer {
  const chunks: Buffer[] = [];
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    for (let size = 0; size <= LARGEST_MEGABYTES * 2 ** 20;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      size += count;
    }
  } catch (error) {
    throw fileError("read", file, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  throw new UsageError(`${file} is larger than the limit of ${LARGEST_MEGABYTES} MB.`);
}
