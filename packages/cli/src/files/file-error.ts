import { UsageError, messageOf } from "../errors.js";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** A failure of the file system, in plain words. */
export function fileError(verb: "read" | "write", file: string, error: unknown): UsageError {
  const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
  return new UsageError(`cannot ${verb} ${file}: ${reason}.`);
}
