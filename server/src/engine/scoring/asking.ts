import { repliesOf, type Document, type Problem } from '../documents/document';
import type { Answer, Meanings, Question } from '../heads/encoder/meanings';
import { defineMessages } from '../text/message';
import type { Span } from '../text/span';
import { QuestionMap } from './question-map';

/** These keep the first check of a very large file to a few minutes. */
export const MOST_SENTENCES = 2000;
export const MOST_QUESTIONS = 16_000;

const say = defineMessages('input/tier', {
  first: {
    en: 'The "local" tier reads the first {limit} sentences of a file. From here on, only the "rules" tier ran.',
    zh: '“local”层级只读取文件的前 {limit} 句。从此处起，只运行了“rules”层级。',
  },
  last: {
    en: 'The "local" tier reads the last {limit} sentences of a transcript. Before this, only the "rules" tier ran.',
    zh: '“local”层级只读取对话记录的最后 {limit} 句。此处之前，只运行了“rules”层级。',
  },
  tooMany: {
    en: 'The "local" tier reads at most {limit} passages for one file. From here on, some sentences were checked by the "rules" tier alone.',
    zh: '“local”层级对一个文件最多读取 {limit} 段文字。从此处起，部分句子只经过“rules”层级的检查。',
  },
});

/** A question that is still to be answered, and the text that waits for it. */
export interface Wanted {
  readonly question: Question;
  readonly at: Span;
}

/** Stands between the rules and the encoder for one file: it notes what they ask in vain, and bounds the work. */
export class Asking implements Meanings {
  /** Of the check under way, in the order of asking. A question may be there more than once. */
  wanted: Wanted[] = [];
  private text?: string;
  private reach: Span = { start: 0, end: Infinity };
  /** What this version of the text has cost. */
  private spent = new QuestionMap<true>();
  /** Taking in an answer costs time, so the check of an edit leaves those that have come since to the next one. */
  private deferred = new QuestionMap<true>();
  private hasGonePast = false;
  private ranOutAt?: Span;

  constructor(readonly encoder: Meanings) {}

  begin(document: Document): void {
    const { wanted } = this;
    this.wanted = [];
    this.deferred = new QuestionMap();
    if (document.text === this.text) return;
    for (const { question } of wanted) this.deferred.set(question, true);
    this.text = document.text;
    this.reach = reachIn(document);
    this.spent = new QuestionMap();
    this.ranOutAt = undefined;
  }

  ask(question: Question, at: Span): Answer | undefined {
    const { reach, spent } = this;
    if (at.start < reach.start || at.start >= reach.end) return void (this.hasGonePast = true);
    const answer = this.deferred.get(question) ? undefined : this.encoder.ask(question, at);
    if (answer) return answer;
    if (spent.size >= MOST_QUESTIONS && !spent.get(question)) return void (this.ranOutAt ??= at);
    spent.set(question, true);
    this.wanted.push({ question, at });
    return undefined;
  }

  /** Says what was left to the rules. */
  get problems(): Problem[] {
    const { reach, ranOutAt, hasGonePast } = this;
    const note = (key: keyof typeof say, start: number, limit: number): Problem => ({
      rule: 'input/tier',
      severity: 'info',
      span: { start, end: start + 1 },
      message: say[key]({ limit: limit.toLocaleString('en') }),
    });
    return [
      ...(hasGonePast && reach.start > 0 ? [note('last', reach.start, MOST_SENTENCES)] : []),
      ...(hasGonePast && reach.end < Infinity ? [note('first', reach.end, MOST_SENTENCES)] : []),
      ...(ranOutAt ? [note('tooMany', ranOutAt.start, MOST_QUESTIONS)] : []),
    ];
  }
}

/** What counts in a transcript is its latest turns. */
function reachIn(document: Document): Span {
  const isLog = document.kind === 'transcript';
  const turns = document.kind === 'prompt' ? document.turns : repliesOf(document);
  let left = MOST_SENTENCES;
  for (const { sentences } of isLog ? turns.toReversed() : turns) {
    const edge = sentences.length > left ? sentences[isLog ? sentences.length - left - 1 : left] : undefined;
    if (edge) return isLog ? { start: edge.span.end, end: Infinity } : { start: 0, end: edge.span.start };
    left -= sentences.length;
  }
  return { start: 0, end: Infinity };
}
