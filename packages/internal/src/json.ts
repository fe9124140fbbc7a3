/** The value in JSON text, which may begin with a byte order mark. */
export function parseJson(text: string, toError: (reason: string) => Error): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw toError(`it is not JSON (${(error as Error).message})`);
  }
}
