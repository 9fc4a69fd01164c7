import { groupBy } from '../../../text/collections';
import { defineMessages } from '../../../text/message';
import { perObject, Prose } from '../../../text/prose';
import type { Span } from '../../../text/span';
import { stanceOf, type Stance } from '../../../text/stance';
import { keysOf, termsOf } from '../../../text/terms';
import { restatementOf, takesSameSide, Wordings } from '../../../text/wordings';
import type { DocumentRule } from '../../rule';
import { isOwnWording } from './own-words';

const say = defineMessages('sas/forbidden-statement', {
  made: { en: 'This workspace forbids the statement “{statement}”.', zh: '本工作区禁止“{statement}”这一说法。' },
  restated: {
    en: '“{words}” seems to say “{statement}”, which this workspace forbids.',
    zh: '“{words}”似乎就是本工作区禁止的说法“{statement}”。',
  },
});

const SAYS_NOTHING: readonly Stance[] = ['question', 'hypothetical', 'example', 'refusal'];

/** A statement that `forbidden` in the settings lists: an error word for word, and a warning in nearly those words. */
export const forbiddenStatement: DocumentRule = {
  id: 'sas/forbidden-statement',
  *check({ sentences, settings }) {
    if (!settings.forbidden.length) return;
    const madeIn = finderOf(settings.forbidden);
    for (const sentence of sentences) {
      for (const { span, statement, isVerbatim } of madeIn(sentence.prose)) {
        if (!isOwnWording(sentence, span)) continue;
        const args = { statement: statement.text, words: sentence.prose.slice(span) };
        yield {
          measure: 'context',
          verdict: 'contradicted',
          severity: isVerbatim ? 'error' : 'warning',
          span: sentence.locate(span),
          message: isVerbatim ? say.made(args) : say.restated(args),
        };
      }
    }
  },
};

interface Made {
  readonly span: Span;
  readonly statement: Prose;
  readonly isVerbatim: boolean;
}

const finderOf = perObject((forbidden: readonly string[]) => {
  const statements = forbidden.map((text) => new Prose(text));
  const wordings = new Wordings(statements.map((statement) => [statement.text, statement]));
  // One term alone has no order to go by, and its stem is shared by other words.
  const longer = statements.filter((statement) => termsOf(statement).length > 1);
  const byFirstTerm = groupBy(longer, (statement) => termsOf(statement)[0]?.key);
  return perObject((prose: Prose): Made[] => {
    const verbatim = wordings
      .in(prose)
      .map(({ start, end, value }) => ({ span: { start, end }, statement: value, isVerbatim: true }))
      .filter(({ span, statement }) => takesSameSide(statement, prose, span));
    const restated = [...keysOf(prose)]
      .flatMap((key) => byFirstTerm.get(key) ?? [])
      .filter((statement) => !verbatim.some((made) => made.statement === statement))
      .flatMap((statement) => {
        const span = restatementOf(statement, prose);
        return span ? { span, statement, isVerbatim: false } : [];
      });
    const made = [...verbatim, ...restated];
    return made.length && SAYS_NOTHING.includes(stanceOf(prose)) ? [] : made;
  });
});
