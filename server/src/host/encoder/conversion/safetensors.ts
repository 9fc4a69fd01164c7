import { closeSync, openSync, readSync } from 'node:fs';

export interface Matrix {
  readonly shape: readonly number[];
  readonly values: Float32Array;
}

type Header = Record<string, { shape: number[]; data_offsets: [number, number] } | undefined>;
const LENGTH_BYTES = 8;

/** Reads 32-bit tensors out of a file one at a time, since the whole is larger than our memory budget. */
export class Safetensors {
  private readonly file: number;
  private readonly header: Header;
  private readonly dataStart: number;

  constructor(path: string) {
    this.file = openSync(path, 'r');
    const length = Number(this.bytesAt(0, LENGTH_BYTES).readBigUInt64LE());
    this.header = JSON.parse(this.bytesAt(LENGTH_BYTES, length).toString()) as Header;
    this.dataStart = LENGTH_BYTES + length;
  }

  /** The whole tensor, or one of its rows. */
  read(name: string, row?: number): Matrix {
    const entry = this.header[name];
    if (!entry) throw new Error(`The model has no tensor ${name}.`);
    const shape = entry.shape.slice(row === undefined ? 0 : 1);
    const size = shape.reduce((product, length) => product * length, Float32Array.BYTES_PER_ELEMENT);
    const bytes = this.bytesAt(this.dataStart + entry.data_offsets[0] + (row ?? 0) * size, size);
    return { shape, values: new Float32Array(bytes.buffer) };
  }

  close(): void {
    closeSync(this.file);
  }

  private bytesAt(position: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.file, bytes, 0, length, position);
    return bytes;
  }
}

export function rowsOf({ shape: [rows = 0, width = 0], values }: Matrix): Float32Array[] {
  return Array.from({ length: rows }, (_, row) => values.subarray(row * width, (row + 1) * width));
}
