import { fileError } from "./file-error.js";

/** Replaces a file atomically: a crash leaves the old contents or the new, never a part. */
export async function writeFile(file: string, contents: string | Uint8Array): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  try {
    writeFileAtomic.sync(file, Buffer.from(contents));
  } catch (error) {
    throw fileError("write", file, error);
  }
}
