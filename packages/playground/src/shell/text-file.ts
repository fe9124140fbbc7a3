export interface TextFile {
  readonly name: string;
  /** Without a byte order mark, and with `\n` for each line break. */
  readonly text: string;
}

/** Unlike `file.text()`, a `FileReader` heeds the byte order mark of UTF-16. */
function decode(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("This is not a file that can be read."));
    reader.readAsText(file, "utf-8");
  });
}

export async function readTextFile(file: File, mostMegabytes: number): Promise<TextFile> {
  if (file.size > mostMegabytes * 2 ** 20) {
    throw new Error(`It is larger than this page’s limit of ${mostMegabytes} MB.`);
  }
  const text = (await decode(file)).replace(/\r\n?/g, "\n");
  if (text.trim() === "") throw new Error("It is empty.");
  const unreadable = text.indexOf("\ufffd");
  if (unreadable >= 0) {
    const line = text.slice(0, unreadable).split("\n").length;
    throw new Error(`Line ${line} is not UTF-8 text. Save the file as UTF-8.`);
  }
  return { name: file.name, text };
}
