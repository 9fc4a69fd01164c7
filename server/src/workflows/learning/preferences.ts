import type { LearningRecord, PreferenceFormat } from '../../../../shared/src/learning';
import { localeOfText } from '../../engine/text/language';
import { defineMessages, render } from '../../engine/text/message';
import { judgementsIn } from './rows';

const say = defineMessages('learning/preferences', {
  request: { en: 'Write this passage of {path}.', zh: '请撰写 {path} 中的这段文字。' },
  sourced: {
    en: '{request}\n\nKeep to these sources:\n\n{passages}',
    zh: '{request}\n\n请以下列来源为准：\n\n{passages}',
  },
});

export interface Pair {
  readonly prompt: string;
  readonly chosen: string;
  readonly rejected: string;
}

/** Each text that was replaced, with what replaced it, unless a later decision turned against that. A deletion is no answer. */
export function pairsIn(records: readonly LearningRecord[]): Pair[] {
  const latest = new Map(judgementsIn(records).map((record) => [record.output_snippet, record]));
  const pairs = records.flatMap((record) => {
    const { accepted: chosen, output_snippet: rejected, timestamp } = record;
    if (!chosen?.trim() || !rejected.trim() || chosen === rejected) return [];
    const since = (text: string) => [latest.get(text)].find((other) => other && other.timestamp > timestamp);
    const isRevoked = since(chosen)?.faulty === true || since(rejected)?.faulty === false;
    return isRevoked ? [] : { prompt: promptOf(record), chosen, rejected };
  });
  return [...new Map(pairs.map((pair) => [JSON.stringify([pair.rejected, pair.chosen]), pair])).values()];
}

/** Without its evidence, a pair would teach a model to assert figures that it cannot know. */
function promptOf({ prompt, path, output_snippet: text, evidence_used: evidence }: LearningRecord): string {
  const locale = localeOfText(text);
  const request = prompt ?? render(say.request({ path }), locale);
  const passages = evidence.map((used) => `[${used.path}] ${used.quote}`).join('\n');
  return passages ? render(say.sourced({ request, passages }), locale) : request;
}

const turn = (role: 'user' | 'assistant', content: string) => [{ role, content }];

const SHAPES: Record<PreferenceFormat, (pair: Pair) => object> = {
  trl: ({ prompt, chosen, rejected }) => ({
    prompt: turn('user', prompt),
    chosen: turn('assistant', chosen),
    rejected: turn('assistant', rejected),
  }),
  openai: ({ prompt, chosen, rejected }) => ({
    input: { messages: turn('user', prompt) },
    preferred_output: turn('assistant', chosen),
    non_preferred_output: turn('assistant', rejected),
  }),
};

/** JSON Lines, as TRL's DPOTrainer or OpenAI's preference fine-tuning reads them. */
export const linesOf = (pairs: readonly Pair[], format: PreferenceFormat): string =>
  pairs.map((pair) => `${JSON.stringify(SHAPES[format](pair))}\n`).join('');
