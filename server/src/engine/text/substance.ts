import * as en from './en/substance';
import { plainOf } from './literals';
import { Phrases, type Match } from './phrases';
import { perProse } from './prose';
import { scratchPerProse } from './scratch';
import { contains, overlaps, type Span } from './span';
import { assertedSpansOf } from './stance';
import { stem, termsIn, termsOf, type Term } from './terms';
import * as zh from './zh/substance';

/** The terms that carry what a sentence states, and so need evidence. */
export const substanceOf = scratchPerProse((prose): Term[] => {
  const asserted = assertedSpansOf(prose);
  // A table cell may be a claim without being a sentence.
  const terms = termsOf(prose).filter((term) => !asserted.length || asserted.some((span) => contains(span, term)));
  const isLight = (term?: Term) => term !== undefined && lightKeys().has(term.key);
  // A pair of characters that straddles a light word is no word at all.
  const straddles = (term: Term, other?: Term) => other !== undefined && overlaps(term, other) && isLight(other);
  return terms.filter(
    (term, at) => !isLight(term) && !straddles(term, terms[at - 1]) && !straddles(term, terms[at + 1]),
  );
});

let light: ReadonlySet<string> | undefined;
const lightKeys = () => (light ??= new Set([...en.LIGHT_WORDS.split(' ').map(stem), ...zh.LIGHT_WORDS.split(' ')]));

const COMMENT = Phrases.of(en.COMMENT_WORDS, zh.COMMENT_WORDS);

/** Whether a claim comes with advice, a judgement or the writer's own voice. */
export const hasComment = perProse((prose) => COMMENT.find(plainOf(prose)) !== undefined);

const CAUSES = Phrases.of(en.CAUSES, zh.CAUSES);

/** Where a sentence starts to give a cause. */
export const causesOf = scratchPerProse((prose): Span[] => CAUSES.findAll(plainOf(prose)));

const TOPIC_WORDS = [...Object.entries(en.TOPICS), ...Object.entries(zh.TOPICS)];
const TOPICS = new Phrases(TOPIC_WORDS.map(([topic, words]) => [words.split(' / ')[0] ?? '', topic] as const));

/** Where a sentence speaks of an award, a lawsuit or the like. */
export const topicsOf = scratchPerProse((prose): Match<string>[] => TOPICS.findAll(plainOf(prose)));

/** The ways in which a text can touch on a topic, in any language, each as the keys of its terms. */
export const wordingsOfTopic = (topic: string): string[][] =>
  TOPIC_WORDS.filter(([name]) => name === topic)
    .flatMap(([, words]) => words.replace(' / ', '|').split('|'))
    .map((wording) => termsIn(wording).map(({ key }) => key));
