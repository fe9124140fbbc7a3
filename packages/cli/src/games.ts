#!/usr/bin/env node
import { main } from "./main.js";

// A reader that has seen enough, such as `head`, closes the pipe.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    process.exit(error.code === "EPIPE" ? process.exitCode : 2);
  });
}

process.exitCode = await main(process.argv.slice(2), process);
