import { join } from 'node:path';
import type * as Ort from 'onnxruntime-common';
import { convertedFiles, WIDTH, type Backbone } from './backbones';
import { Vocabulary } from './vocabulary';

export type Runtime = Pick<typeof Ort, 'InferenceSession' | 'Tensor'>;

/** One backbone, ready to run. */
export class Network {
  private constructor(
    private readonly name: Backbone['name'],
    readonly vocabulary: Vocabulary,
    private readonly runtime: Runtime,
    private readonly session: Ort.InferenceSession,
  ) {}

  static async open(folder: string, name: Backbone['name'], runtime: Runtime, threads: number): Promise<Network> {
    const session = await runtime.InferenceSession.create(join(folder, convertedFiles({ name }).graph), {
      intraOpNumThreads: threads,
      // A thread that spins while it waits takes the core from whoever it is waiting for.
      extra: { session: { intra_op: { allow_spinning: '0' } } },
    });
    return new Network(name, new Vocabulary(folder, name), runtime, session);
  }

  /** Reads the parts as one text, each closed by a mark. A layer's output has a row for each token and mark. */
  async run(parts: readonly (readonly { id: number }[])[], outputs: readonly string[]): Promise<Float32Array[]> {
    const { Tensor } = this.runtime;
    const { first, last } = this.vocabulary.marks;
    const ids = [first, ...parts.flatMap((tokens) => [...tokens.map(({ id }) => id), last])];
    const count = ids.length;
    const integers = (length: number, valueAt: (at: number) => number) =>
      new Tensor(
        'int32',
        Int32Array.from({ length }, (_, at) => valueAt(at)),
      );
    const words = new Tensor('float32', this.vocabulary.embed(ids), [count, WIDTH]);
    const places: Record<string, Ort.Tensor> =
      this.name === 'multilingual'
        ? { positions: integers(count, (at) => at) }
        : {
            positions: integers(2 * count, (at) => bucketOf(count - at)),
            reversedPositions: integers(2 * count, (at) => bucketOf(at - count)),
          };
    const results = await this.session.run({ words, ...places }, outputs);
    return outputs.map((output) => results[output]?.data as Float32Array);
  }
}

const [BUCKETS, EXACT, FARTHEST] = [256, 128, 511];

/** DeBERTa tells near distances apart exactly, and far ones by their logarithm. */
function bucketOf(distance: number): number {
  const size = Math.abs(distance);
  const far = EXACT + Math.ceil((Math.log(size / EXACT) / Math.log(FARTHEST / EXACT)) * (EXACT - 1));
  return BUCKETS + Math.sign(distance) * (size <= EXACT ? size : Math.min(far, BUCKETS - 1));
}
