import { citationsOf, sentencesThatMayCite } from '../../../evidence/citations/citations';
import { isReferenceEntry } from '../../../evidence/citations/reference-list';
import { defineMessages } from '../../../text/message';
import { placeIn, type DocumentRule } from '../../rule';

const say = defineMessages('fcs/unverified-reference', {
  noSource: {
    en: 'Not verified: “{citation}” matches no source that could be read. Attach the work to have this sentence checked against it.',
    zh: '未核实：“{citation}”不对应任何可读取的来源。添加该文献后，才能据此检查这句话。',
  },
  noArticle: {
    en: 'Not verified: the sources have no “{citation}”.',
    zh: '未核实：来源中没有“{citation}”。',
  },
});

/** A citation of something that is not among the sources. */
export const unverifiedReference: DocumentRule = {
  id: 'fcs/unverified-reference',
  *check({ sentences, evidence }) {
    if (!evidence.declared.length) return;
    for (const sentence of sentencesThatMayCite(sentences)) {
      for (const { start, end, kind, isResolved } of citationsOf(sentence, evidence)) {
        if (isResolved || isReferenceEntry(sentence)) continue;
        const span = { start, end };
        const message = (kind === 'article' ? say.noArticle : say.noSource)({ citation: sentence.prose.slice(span) });
        yield placeIn(sentence, { measure: 'form', verdict: 'unchecked', severity: 'info', span, message });
      }
    }
  },
};
