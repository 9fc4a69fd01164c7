import trained from '../../../model/probes.json';
import type { Answer, Question } from '../../engine/heads/encoder/meanings';
import { ENCODER_MODEL } from '../../engine/heads/encoder/model';
import { answerOf } from '../../engine/heads/encoder/readings';
import { localeOfText } from '../../engine/text/language';
import { FORMAT, LAYERS, WIDTH, type Backbone } from './backbones';
import { Network, type Runtime } from './network';
import { readingOf, type Probe } from './probe';
import { statesOf } from './states';

/** Changes whenever answers would. */
export const ANSWERS_VERSION = `${FORMAT}-${ENCODER_MODEL.probes}`;

const MOST_IN_VECTOR = 128;

/** Answers the engine's questions. Each backbone is loaded when it is first needed. */
export class Encoder {
  private readonly networks: Partial<Record<Backbone['name'], Promise<Network>>> = {};
  private readonly probes = { en: probeOf(trained.en), zh: probeOf(trained.zh) };

  private constructor(private readonly load: (name: Backbone['name']) => Promise<Network>) {}

  static open(folder: string, runtime: Runtime, threads: number): Encoder {
    return new Encoder((name) => Network.open(folder, name, runtime, threads));
  }

  async answer(question: Question): Promise<Answer> {
    if (question.kind === 'vector') return this.vectorOf(question.text);
    const states = await statesOf(await this.network('entailment'), question.premise, question.hypothesis);
    return answerOf(readingOf(this.probes[localeOfText(question.hypothesis)], states));
  }

  /** The mean of the last layer, at length 1. */
  private async vectorOf(text: string): Promise<Answer> {
    const network = await this.network('multilingual');
    const tokens = network.vocabulary.tokensOf(text).slice(0, MOST_IN_VECTOR);
    const [states = []] = await network.run([tokens], [`layer${LAYERS}`]);
    const vector = new Float32Array(WIDTH);
    states.forEach((value, at) => (vector[at % WIDTH] = (vector[at % WIDTH] as number) + value));
    const length = Math.hypot(...vector);
    return vector.map((value) => value / length);
  }

  private network(name: Backbone['name']): Promise<Network> {
    return (this.networks[name] ??= this.load(name));
  }
}

const probeOf = ({ hidden, doubt, conflict }: typeof trained.en): Probe => ({
  hidden: Float32Array.from(hidden),
  doubt: Float32Array.from(doubt),
  conflict: Float32Array.from(conflict),
});
