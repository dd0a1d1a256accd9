// Files of keys and ciphertexts: a magic line and then records, each with a size and a CRC-32.
// The first record is the label in JSON, and the others are objects as SEAL saves them.

import * as fs from "node:fs";
import { crc32 } from "node:zlib";

const MAGIC = Buffer.from("cairn-fhe 1\n");
const PREFIX_SIZE = 8;

export interface Label {
  kind:
    | "a secret key"
    | "a public key"
    | "evaluation keys"
    | "encrypted inputs"
    | "encrypted outputs";
  /** The fingerprint of the program. */
  model: string;
  /** Random, and the same for everything that stems from one secret key. */
  keys: string;
}

/** Saved objects by index, which may be made or read only when they are asked for. */
export interface Records {
  length: number;
  at(index: number): Uint8Array | undefined;
}

export function recordAt(records: Records, index: number): Uint8Array {
  const record = records.at(index);
  if (!record) throw new Error("a file has too few keys or ciphertexts");
  return record;
}

function writeRecord(file: number, record: Uint8Array): void {
  const prefix = Buffer.alloc(PREFIX_SIZE);
  prefix.writeUint32LE(record.length, 0);
  prefix.writeUint32LE(crc32(record), 4);
  fs.writeFileSync(file, prefix);
  fs.writeFileSync(file, record);
}

/** The file appears whole or not at all. A key is never overwritten, and only its owner can read a
 * secret one. */
export function save(path: string, label: Label, records: Records): void {
  const isKey = label.kind.includes("key");
  const partial = `${path}.${crypto.randomUUID()}.partial`;
  const file = fs.openSync(partial, "wx", label.kind === "a secret key" ? 0o600 : 0o666);
  try {
    fs.writeFileSync(file, MAGIC);
    writeRecord(file, Buffer.from(JSON.stringify({ ...label, length: records.length })));
    for (let i = 0; i < records.length; i++) writeRecord(file, recordAt(records, i));
    (isKey ? fs.linkSync : fs.renameSync)(partial, path);
  } finally {
    fs.closeSync(file);
    fs.rmSync(partial, { force: true });
  }
}

function readAt(file: number, position: number, size: number): Buffer {
  const bytes = Buffer.alloc(size);
  return bytes.subarray(0, fs.readSync(file, bytes, { position }));
}

/** A function to read each record, or undefined if the file is of another format. */
function indexRecords(path: string): (() => Buffer)[] | undefined {
  const file = fs.openSync(path, "r");
  const status = fs.fstatSync(file);
  if (!status.isFile() || !readAt(file, 0, MAGIC.length).equals(MAGIC)) return undefined;
  const readers = [];
  for (let next = MAGIC.length; next < status.size || !readers.length;) {
    const prefix = readAt(file, next, PREFIX_SIZE);
    const start = next + PREFIX_SIZE;
    const size = prefix.length === PREFIX_SIZE ? prefix.readUint32LE(0) : 0;
    next = start + size;
    if (!size || next > status.size) throw new Error(`${path} is damaged or cut short`);
    readers.push(() => {
      const record = readAt(file, start, size);
      if (crc32(record) !== prefix.readUint32LE(4)) throw new Error(`${path} is damaged`);
      return record;
    });
  }
  return readers;
}

/** Opens a file of `kind` for `model`, which must have been made with `keys` if those are given. */
export function load(
  path: string,
  kind: Label["kind"],
  model: string,
  keys?: string,
): Records & Label {
  const [first, ...readers] = indexRecords(path) ?? [];
  if (!first)
    throw new Error(`expected ${kind} in ${path}, found a file that cairn-fhe did not write`);
  const label: Label & { length: number } = JSON.parse(first().toString());
  if (label.kind !== kind) throw new Error(`expected ${kind} in ${path}, found ${label.kind}`);
  if (label.model !== model)
    throw new Error(`${path} was made for another model, or with other options`);
  if (keys && label.keys !== keys) throw new Error(`${path} was made with other keys`);
  if (label.length !== readers.length) throw new Error(`${path} is damaged or cut short`);
  return { ...label, at: (index) => readers[index]?.() };
}

/** Checks, before the work, that ciphertexts can go to `path` without destroying anything else. */
export function checkOutput(path: string): void {
  const status = fs.lstatSync(path, { throwIfNoEntry: false });
  if (status && (!status.isFile() || path.endsWith(".key")))
    throw new Error(`refusing to replace ${path}, which is a key or no regular file`);
}
