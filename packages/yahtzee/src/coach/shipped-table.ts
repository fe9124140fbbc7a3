import { OFFICIAL_TABLE } from "./generated/official-table.js";
import { loadTable } from "./save.js";
import type { Table } from "./table.js";

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Reads base64 without padding. ECMAScript has no decoder of its own before 2026. */
function fromBase64(text: string): Uint8Array {
  const digits = Uint8Array.from({ length: 128 }, (_, code) =>
    BASE64.indexOf(String.fromCharCode(code)),
  );
  const bytes = new Uint8Array(Math.floor((text.length * 6) / 8));
  for (let at = 0, bits = 0, width = 0, length = 0; at < text.length; at++) {
    bits = (bits << 6) | digits[text.charCodeAt(at)]!;
    width += 6;
    if (width >= 8) bytes[length++] = bits >> (width -= 8);
  }
  return bytes;
}

/** Unpacks the `official` table that the build computed. */
export function shippedTable(): Table {
  return loadTable(fromBase64(OFFICIAL_TABLE));
}
