// SHA-512 (FIPS 180-4), which Python uses to turn text into a seed. It runs once for each seed, so
// it is written for brevity, on bigints, and derives its constants as the standard defines them.

const WORD = 0xffffffffffffffffn;
const BLOCK_BYTES = 128;

type Registers = [bigint, bigint, bigint, bigint, bigint, bigint, bigint, bigint];

function firstPrimes(count: number): number[] {
  const primes: number[] = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime !== 0)) primes.push(candidate);
  }
  return primes;
}

/** The first 64 bits of the fraction of a prime's root, by Newton's method from above. */
function rootFraction(prime: number, degree: bigint): bigint {
  const scaled = BigInt(prime) << (64n * degree);
  let root = 1n << 69n;
  for (;;) {
    const nearer = ((degree - 1n) * root + scaled / root ** (degree - 1n)) / degree;
    if (nearer >= root) return root & WORD;
    root = nearer;
  }
}

let constants: { readonly start: bigint[]; readonly rounds: bigint[] } | undefined;

const rotate = (word: bigint, bits: bigint): bigint =>
  (word >> bits) | ((word << (64n - bits)) & WORD);

/** The message, a 1 bit, zeros to fill the last block, and the message's length in bits. */
function pad(message: Uint8Array): DataView {
  const padded = new Uint8Array(Math.ceil((message.length + 17) / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set(message);
  padded[message.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setBigUint64(padded.length - 8, BigInt(message.length) * 8n);
  return view;
}

function schedule(view: DataView, block: number): bigint[] {
  const words = Array.from({ length: 16 }, (_, at) => view.getBigUint64(block + 8 * at));
  for (let at = 16; at < 80; at++) {
    const [early, late] = [words[at - 15]!, words[at - 2]!];
    const sigma0 = rotate(early, 1n) ^ rotate(early, 8n) ^ (early >> 7n);
    const sigma1 = rotate(late, 19n) ^ rotate(late, 61n) ^ (late >> 6n);
    words.push((words[at - 16]! + sigma0 + words[at - 7]! + sigma1) & WORD);
  }
  return words;
}

function round([a, b, c, d, e, f, g, h]: Registers, input: bigint): Registers {
  const choice = (e & f) ^ (~e & g);
  const majority = (a & b) ^ (a & c) ^ (b & c);
  const first = h + (rotate(e, 14n) ^ rotate(e, 18n) ^ rotate(e, 41n)) + choice + input;
  const second = (rotate(a, 28n) ^ rotate(a, 34n) ^ rotate(a, 39n)) + majority;
  return [(first + second) & WORD, a, b, c, (d + first) & WORD, e, f, g];
}

/** The digest, as one big-endian integer. */
export function sha512(message: Uint8Array): bigint {
  const { start, rounds } = (constants ??= {
    start: firstPrimes(8).map((prime) => rootFraction(prime, 2n)),
    rounds: firstPrimes(80).map((prime) => rootFraction(prime, 3n)),
  });
  const view = pad(message);
  let hash = start as Registers;
  for (let block = 0; block < view.byteLength; block += BLOCK_BYTES) {
    const mixed = schedule(view, block).reduce(
      (registers, word, at) => round(registers, word + rounds[at]!),
      hash,
    );
    hash = hash.map((word, at) => (word + mixed[at]!) & WORD) as Registers;
  }
  return hash.reduce((digest, word) => (digest << 64n) | word);
}
