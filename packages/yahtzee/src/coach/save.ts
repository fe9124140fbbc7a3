// A saved coach is one line of JSON, which names the rules and the precision, and then its table.
import { type SaveFormat, describe, readSave, writeSave } from "@games/internal";
import { YahtzeeError } from "../errors.js";
import { readRules } from "../rules.js";
import { predictSteps } from "./prediction.js";
import { RiceReader, RiceWriter } from "./rice-code.js";
import { MOST_LANES, States } from "./states.js";
import { MOST_PLACES, Table } from "./table.js";

const FORMAT: SaveFormat = {
  name: "@games/yahtzee/coach",
  version: 1,
  toError: (code, message) => new YahtzeeError(code, message),
};

const NEW_LINE = 10;
const LONGEST_HEADER = 16_384;

/** FNV-1a, begun from the header's own figures so that it covers those too. */
function checksum(label: string, body: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (const bytes of [asciiBytes(label), body]) {
    for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
  }
  return hash >>> 0;
}

function asciiBytes(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function saveTable({ states, steps, places }: Table): Uint8Array {
  const writer = new RiceWriter(MOST_LANES);
  predictSteps(states, (index, guess, lane) => {
    writer.write(steps[index]! - guess, lane);
    return steps[index]!;
  });
  const body = Uint8Array.from(writer.bytes);
  const rules = states.rules.name;
  const header = writeSave(FORMAT, {
    rules,
    places,
    checksum: checksum(`${rules} ${places}`, body),
  });
  const bytes = new Uint8Array(header.length + 1 + body.length);
  bytes.set(asciiBytes(`${header}\n`));
  bytes.set(body, header.length + 1);
  return bytes;
}

export function loadTable(saved: Uint8Array): Table {
  if (!ArrayBuffer.isView(saved)) {
    throw new YahtzeeError(
      "bad-argument",
      `bytes: expected a Uint8Array, found ${describe(saved)}`,
    );
  }
  const bytes = new Uint8Array(saved.buffer, saved.byteOffset, saved.byteLength);
  const start = bytes.subarray(0, LONGEST_HEADER);
  const headerLength = start.includes(NEW_LINE) ? start.indexOf(NEW_LINE) : start.length;
  const header = readSave(FORMAT, String.fromCharCode(...start.subarray(0, headerLength)));
  const rules = readRules(header.get("rules"));
  const places = header.get("places").integer(0, MOST_PLACES);
  const body = bytes.subarray(headerLength + 1);
  if (header.get("checksum").integer() !== checksum(`${rules.name} ${places}`, body)) {
    header.fail("its table does not match its checksum");
  }

  const states = new States(rules);
  const reader = new RiceReader(body, MOST_LANES);
  const steps = predictSteps(states, (_, guess, lane) => guess + reader.read(lane));
  if (reader.bytesRead !== body.length) header.fail("its table has the wrong length");
  return new Table(states, steps, places);
}
