// Runs one case, and prints its time and this process's peak memory.
import { CASES } from "./cases.js";

const time = await CASES[process.argv[2]!]!();
console.log(JSON.stringify({ ...time, megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 }));
