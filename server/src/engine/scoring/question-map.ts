import type { Question, Reader } from '../heads/encoder/meanings';

/** A map by what a question says. It builds no key, since every keystroke looks up thousands of long questions. */
export class QuestionMap<Value> {
  size = 0;
  private readonly vectors = new Map<string, Value>();
  private readonly pairs: Partial<Record<Reader, Map<string, Map<string, Value>>>> = {};

  get(question: Question): Value | undefined {
    return question.kind === 'vector'
      ? this.vectors.get(question.text)
      : this.pairs[question.reader]?.get(question.hypothesis)?.get(question.premise);
  }

  set(question: Question, value: Value): void {
    if (this.get(question) === undefined) this.size++;
    if (question.kind === 'vector') return void this.vectors.set(question.text, value);
    const { reader, hypothesis, premise } = question;
    const pairs = (this.pairs[reader] ??= new Map<string, Map<string, Value>>());
    const byPremise = pairs.get(hypothesis) ?? new Map<string, Value>();
    pairs.set(hypothesis, byPremise.set(premise, value));
  }
}
