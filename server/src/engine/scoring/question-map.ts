import type { Question } from '../heads/encoder/meanings';

/** A map by what a question says. It builds no key, since every keystroke looks up thousands of long questions. */
export class QuestionMap<Value> {
  size = 0;
  private readonly vectors = new Map<string, Value>();
  private readonly pairs = new Map<string, Map<string, Value>>();

  get(question: Question): Value | undefined {
    return question.kind === 'vector'
      ? this.vectors.get(question.text)
      : this.pairs.get(question.hypothesis)?.get(question.premise);
  }

  set(question: Question, value: Value): void {
    if (this.get(question) === undefined) this.size++;
    if (question.kind === 'vector') return void this.vectors.set(question.text, value);
    const { hypothesis, premise } = question;
    const { pairs } = this;
    const byPremise = pairs.get(hypothesis) ?? new Map<string, Value>();
    pairs.set(hypothesis, byPremise.set(premise, value));
  }
}
