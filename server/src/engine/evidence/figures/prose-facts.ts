import { isBound } from '../../text/agreement';
import { amountsOf } from '../../text/figures/amounts';
import { countedBy } from '../../text/figures/neighbours';
import { rateOf } from '../../text/figures/rates';
import { trendOfChange } from '../../text/figures/relations';
import { addTags, NEARNESS, subjectTagsOf, surroundingsOf, type Weights } from '../../text/figures/surroundings';
import { EARLIER, isPeriod, tagsOf } from '../../text/figures/tags';
import { momentsOf } from '../../text/moments';
import { Prose } from '../../text/prose';
import { scratch } from '../../text/scratch';
import type { Span } from '../../text/span';
import { SentencePassage, type Passage } from '../passages';
import { type Fact } from './facts';

/** A number or date in running text, with what the words around it say that it is about. */
export interface ProseFact extends Fact {
  readonly passage: SentencePassage;
  readonly about: Weights;
  /** It is what another figure is compared with, or belongs to an earlier time. */
  readonly isBaseline: boolean;
}

const headingOf = scratch((headings: readonly string[]) => new Prose(headings.slice(-2).join('; ')));

export const factsIn = scratch((passage: Passage): ProseFact[] => {
  if (!(passage instanceof SentencePassage)) return [];
  const { prose, source, paragraph } = passage;
  const previous = passage.neighbour(-1);
  const factAt = (span: Span) => {
    const { subject, isBaseline, stretch } = surroundingsOf(prose, span);
    const about = new Map(subject);
    if (previous instanceof SentencePassage) {
      const tags = subjectTagsOf(previous.prose).filter(({ key }) => !isPeriod(key));
      addTags(about, tags, previous.paragraph === paragraph ? NEARNESS.previousSentence : NEARNESS.heading / 2);
    }
    addTags(about, tagsOf(headingOf(paragraph.headings)), NEARNESS.inSentence);
    const isEarlier = isBaseline || (subject.get(EARLIER) ?? 0) >= NEARNESS.leading;
    const fact = {
      source,
      passage,
      about,
      isBaseline: isEarlier,
      label: '',
      written: prose.slice(span),
      refer: () => passage.refer(span),
    };
    return { fact, stretch };
  };
  const amounts = amountsOf(prose).map((amount) => {
    const { fact, stretch } = factAt(amount);
    const isLoose = isBound(amount) || amount.rangeEnd !== undefined || amount.numeral.form === 'fraction';
    return {
      ...fact,
      amount,
      isLoose,
      counted: countedBy(prose, amount, stretch),
      trend: trendOfChange(prose, amount, stretch)?.value,
      rate: rateOf(prose, amount, stretch),
    };
  });
  return [...amounts, ...momentsOf(prose).map((date) => ({ ...factAt(date).fact, date }))];
});
