import type { Settings } from '../../../../../../shared/src/config';
import { defineMessages } from '../../../text/message';
import { perObject, type Prose } from '../../../text/prose';
import { casedLike, Wordings } from '../../../text/wordings';
import { placeIn, type DocumentRule } from '../../rule';
import { isOwnWording } from './own-words';

const say = defineMessages('sas/workspace-term', {
  other: { en: 'This workspace writes “{term}”, not “{words}”.', zh: '本工作区的用语是“{term}”，而不是“{words}”。' },
});

/** A wording that `terms` in the settings replaces with another. */
export const workspaceTerm: DocumentRule = {
  id: 'sas/workspace-term',
  *check({ sentences, settings, document }) {
    if (!Object.keys(settings.terms).length) return;
    const avoidedIn = finderOf(settings.terms);
    for (const sentence of sentences) {
      for (const { span, words, term } of avoidedIn(sentence.prose)) {
        if (!isOwnWording(sentence, span)) continue;
        const fix = document.kind === 'transcript' ? undefined : { span, text: term, safe: true };
        const message = say.other({ words, term });
        yield placeIn(sentence, {
          measure: 'context',
          verdict: 'contradicted',
          severity: 'warning',
          span,
          message,
          fix,
        });
      }
    }
  },
};

const finderOf = perObject((terms: Settings['terms']) => {
  // The terms themselves are listed too, so that "Acme" is not found inside "Acme Ltd".
  const own = Object.values(terms).map((term) => [term, null] as const);
  const wordings = new Wordings<string | null>([...own, ...Object.entries(terms)]);
  return perObject((prose: Prose) =>
    wordings.in(prose).flatMap(({ start, end, value }) => {
      const words = prose.slice({ start, end });
      if (value === null || words === value) return [];
      const term = start === 0 ? casedLike(words, value) : value;
      return words === term ? [] : { span: { start, end }, words, term };
    }),
  );
});
