// Prints the totals of vitest's JSON reports.
import { readFileSync } from "node:fs";

const reports = process.argv.slice(2).map((file) => JSON.parse(readFileSync(file, "utf8")));
const total = (key) => reports.reduce((sum, report) => sum + report[key], 0);
console.log(`${total("numPassedTests")} passed, ${total("numFailedTests")} failed`);
