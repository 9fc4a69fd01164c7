import type { Sentence } from '../../../documents/document';
import { defineMessages } from '../../../text/message';
import { overlaps, type Span } from '../../../text/span';
import type { DocumentRule, Observation } from '../../rule';
import { edgeOf, proseAt, sentenceAt, statedPremises, stepsOf } from './arguments';
import { firstInstance, placesOf } from './deduction';
import { CLOSENESS } from './matching';
import { DEDUCTIVE } from './schemes';

export const falsePremise: DocumentRule = {
  id: 'rcs/false-premise',
  check({ sentences, claims }) {
    const doubtful = new Map<Sentence, Span[]>();
    for (const { sentence, verdict, observations } of claims) {
      if (verdict !== 'contradicted') continue;
      doubtful.set(
        sentence,
        observations.filter((found) => found.verdict === verdict).map(({ span }) => span),
      );
    }
    if (!doubtful.size) return [];
    const observations: Observation[] = [];
    for (const step of stepsOf(sentences)) {
      const { sentence, argument } = step;
      const instance = firstInstance(argument, DEDUCTIVE, CLOSENESS.loose);
      const places = [...statedPremises(argument), ...(instance ? placesOf(instance) : [])];
      const place = places.find((at) => doubtful.get(sentenceAt(step, at))?.some((span) => overlaps(span, at)));
      if (!place) continue;
      // What is drawn from this conclusion is in doubt too.
      doubtful.set(sentence, [...(doubtful.get(sentence) ?? []), argument.conclusion]);
      const message = messages.rests({ premise: proseAt(argument, place).slice(place) });
      observations.push(
        edgeOf(step, { measure: 'logic', verdict: 'unchecked', severity: 'info', message, premises: [place] }),
      );
    }
    return observations;
  },
};

const messages = defineMessages('false-premise', {
  rests: {
    en: 'This conclusion rests on “{premise}”, which the evidence contradicts or puts in doubt.',
    zh: '这个结论依据的是“{premise}”，而证据与之不符。',
  },
});
