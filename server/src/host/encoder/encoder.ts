import type { Answer, Question, Reader } from '../../engine/heads/encoder/meanings';
import { answerOf } from '../../engine/heads/encoder/readings';
import { FORMAT, LAYERS, WIDTH } from './backbones';
import { Network, type Runtime } from './network';

/** Changes whenever answers would. */
export const ANSWERS_VERSION = `${FORMAT}-0`;

const MOST_TOKENS = 160;

/** Answers the engine's questions. Each backbone is loaded when it is first needed. */
export class Encoder {
  private readonly networks: Partial<Record<Reader, Promise<Network>>> = {};

  private constructor(private readonly load: (reader: Reader) => Promise<Network>) {}

  static open(folder: string, runtime: Runtime, threads: number): Encoder {
    return new Encoder((reader) => Network.open(folder, reader, runtime, threads));
  }

  async answer(question: Question): Promise<Answer> {
    if (question.kind === 'vector') return this.vectorOf(question.text);
    const network = await this.network('entailment');
    const parts = [question.premise, question.hypothesis].map((text) =>
      network.vocabulary.tokensOf(text).slice(0, MOST_TOKENS),
    );
    const [[against = 0, entailed = 0, neither = 0] = []] = await network.run(parts, ['logits']);
    const doubt = Math.max(against, neither) - entailed;
    return answerOf({ doubt, conflict: against - Math.max(entailed, neither), pieces: [] });
  }

  private async vectorOf(text: string): Promise<Answer> {
    const network = await this.network('multilingual');
    const [states = []] = await network.run(
      [network.vocabulary.tokensOf(text).slice(0, MOST_TOKENS)],
      [`layer${LAYERS}`],
    );
    const vector = new Float32Array(WIDTH);
    states.forEach((value, at) => (vector[at % WIDTH] = (vector[at % WIDTH] as number) + value));
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  }

  private network(reader: Reader): Promise<Network> {
    return (this.networks[reader] ??= this.load(reader));
  }
}
