import type { Work } from '../../../../../../shared/src/web';
import { descriptionOf } from '../../../evidence/web/cited-addresses';
import { lookedUpIn } from '../../../evidence/web/looked-up';
import { defineMessages } from '../../../text/message';
import { perObject, perWord } from '../../../text/prose';
import { doiOf } from '../../../text/web/addresses';
import { otherTitleIn } from '../../../text/web/titles';
import type { DocumentRule } from '../../rule';

const say = defineMessages('fcs/wrong-doi', {
  unknown: {
    en: 'The DOI {doi} does not exist: the resolver had no record of it on {on}.',
    zh: 'DOI {doi} 不存在：{on} 解析服务中没有它的记录。',
  },
  other: {
    en: 'The DOI {doi} belongs to “{registered}”, not to “{written}”.',
    zh: 'DOI {doi} 对应的是《{registered}》，而不是《{written}》。',
  },
});

/** A DOI that is not registered, or is registered for another work than the text names. */
export const wrongDoi: DocumentRule = {
  id: 'fcs/wrong-doi',
  *check({ document, evidence }) {
    for (const cited of lookedUpIn(document, evidence.cited)) {
      const { address, gone, work } = cited.record;
      const doi = doiOf(address);
      if (!doi) continue;
      const fault = {
        measure: 'reference',
        verdict: 'contradicted',
        span: { start: cited.start, end: cited.end },
      } as const;
      if (gone) yield { ...fault, severity: 'error', message: say.unknown({ doi, on: gone.on }) };
      if (!work) continue;
      const { text, isReference } = descriptionOf(cited, document);
      const other = comparers(work)[isReference ? 'inReference' : 'inSentence'](text).other;
      if (!other) continue;
      const message = say.other({ doi, registered: work.titles[0] ?? '', written: other.title });
      yield { ...fault, severity: isReference && !other.sharesAuthor ? 'error' : 'warning', message };
    }
  },
};

/** A text is compared with a work once, not at each keystroke. */
const comparers = perObject((work: Work) => ({
  inReference: perWord((text) => ({ other: otherTitleIn(text, work, true) })),
  inSentence: perWord((text) => ({ other: otherTitleIn(text, work, false) })),
}));
