import { namesOf, type Name } from '../text/names';
import { joinsDescription, refersBack } from '../text/names/setting';
import { perObject, type Prose } from '../text/prose';
import { propositionsOf } from '../text/propositions';
import { quotationsOf, SPEECH } from '../text/quotations';
import { contains, gap, overlaps, type Span } from '../text/span';
import { contentWordsOf, nearest, SYNONYM, type Word } from '../text/words';
import { creditedShare, tellingWeightOf } from './alignment';
import type { Evidence } from './evidence';
import { areSame, isTopicOf, placesIn, subjectsOf, type Mention, type Subject } from './mentions';
import type { Passage } from './passages';

const OTHER_CLAUSE = 0.7;
const ANOTHERS_CLAUSE = 0.04;
const FADING = 0.3;
const CARRIED_OVER = 0.9;
/** Other names say which event is meant, but not what part this name has in it. */
const OTHER_NAME = 0.4;
const ANCHORS = 2;
const SPEECH_REACH = 30;

/** What a claim says of a name, to be held against what the evidence says of this name and of others. */
export class Role {
  private readonly closeness: ReadonlyMap<Word, number>;
  private readonly words: readonly Word[];
  private readonly weigh: (word: Word) => number;

  constructor(
    private readonly mention: Mention,
    evidence: Evidence,
    /** A wrong name often comes with its own right title, which then says nothing about its part. */
    { withDescription } = { withDescription: true },
  ) {
    const { prose, name } = mention;
    this.closeness = closenessTo(prose, name);
    const description = withDescription ? [] : descriptionOf(prose, name);
    this.words = [...this.closeness.keys()].filter((word) => !description.includes(word));
    this.weigh = perObject(
      (word: Word) =>
        (this.closeness.get(word) ?? 0) * tellingWeightOf(word, evidence) * (isNamePart(prose, word) ? OTHER_NAME : 1),
    );
  }

  get isSpeaker(): boolean {
    return isBesideSpeech(this.mention.prose, this.mention.name);
  }

  get size(): number {
    return this.words.length;
  }

  /** How much of it a passage says of a subject, 0 to 1. */
  fitOf({ passage, origin, name }: Pick<Subject, 'passage' | 'origin' | 'name'>): number {
    if (origin !== passage) return CARRIED_OVER * this.shareIn(passage);
    // To say a thing of someone is not to be that someone.
    if (
      !this.isSpeaker &&
      spokenWords(passage.prose, name).length &&
      !areSame(this.mention, { prose: passage.prose, name })
    )
      return 0;
    const closeness = closenessTo(passage.prose, name);
    const theirs = [...closeness.keys()].sort((a, b) => (closeness.get(b) ?? 0) - (closeness.get(a) ?? 0));
    return creditedShare(this.words, this.weigh, (word) => {
      const match = nearest(word, theirs);
      return match.word ? match.likeness * Math.sqrt(closeness.get(match.word) ?? 0) : 0;
    });
  }

  /** Whether a word next to the name also stands next to the subject, so that both fill one slot. */
  sharesAnchorWith({ passage, origin, name }: Subject): boolean {
    const theirs = origin === passage ? anchorsOf(passage.prose, name, ANCHORS + 1) : contentWordsOf(passage.prose);
    return anchorsOf(this.mention.prose, this.mention.name).some((word) => nearest(word, theirs).likeness >= SYNONYM);
  }

  /** The best fit of the name itself in a passage. */
  ownFit(passage: Passage): number {
    const places = placesIn(passage.prose, this.mention);
    if (places.length) return Math.max(...places.map((name) => this.fitOf({ passage, origin: passage, name })));
    const subjects = subjectsOf(passage);
    if (subjects.some((subject) => areSame(subject, this.mention))) return this.shareIn(passage);
    const isAboutAnother = subjects.some(
      ({ name, origin }) => name.isSure && (origin !== passage || !refersBack(passage.prose)),
    );
    return !isAboutAnother && isTopicOf(passage, this.mention) ? this.shareIn(passage) : 0;
  }

  private shareIn({ prose }: Passage): number {
    return creditedShare(this.words, this.weigh, (word) => nearest(word, contentWordsOf(prose)).likeness);
  }
}

const isNamePart = (prose: Prose, word: Span) => namesOf(prose).some((name) => name.isSure && overlaps(name, word));

function wordsAround(prose: Prose, name: Span): { before: Word[]; after: Word[] } {
  const words = contentWordsOf(prose).filter((word) => !SPEECH.get(prose.folded.slice(word.start, word.end)));
  return {
    before: words.filter(({ end }) => end <= name.start).reverse(),
    after: words.filter(({ start }) => start >= name.end),
  };
}

const isBesideSpeech = (prose: Prose, name: Span) =>
  SPEECH.findAll(prose.folded).some((cue) => gap(cue, name) <= SPEECH_REACH);

/** What matters of a name beside a quotation is that it said these words. */
function spokenWords(prose: Prose, name: Name): Word[] {
  const quotations = quotationsOf(prose).filter((quotation) => quotation.isAttributed && !contains(quotation, name));
  const words = contentWordsOf(prose).filter((word) => quotations.some((quotation) => contains(quotation, word)));
  return words.length > ANCHORS && isBesideSpeech(prose, name) ? words : [];
}

/** The words that run up to a name without a break, and so describe it: "finance director", 财务部的. */
function descriptionOf(prose: Prose, name: Name): Word[] {
  const description: Word[] = [];
  for (const word of wordsAround(prose, name).before) {
    if (!joinsDescription(prose, { start: word.end, end: (description.at(-1) ?? name).start })) break;
    description.push(word);
  }
  return description;
}

function anchorsOf(prose: Prose, name: Name, reach = ANCHORS): Word[] {
  const spoken = spokenWords(prose, name);
  if (spoken.length) return spoken;
  const closeness = closenessTo(prose, name);
  const { before, after } = wordsAround(prose, name);
  return [before, after].flatMap((side) =>
    side.filter((word) => !isNamePart(prose, word) && (closeness.get(word) ?? 0) > ANOTHERS_CLAUSE).slice(0, reach),
  );
}

/** The words near a name say what it did or is; each counts less the further off it stands. */
function closenessTo(prose: Prose, name: Name): Map<Word, number> {
  const clauses = propositionsOf(prose);
  const own = clauses.find((clause) => overlaps(clause, name));
  const isPlace = (of: Name) => of.kind === 'place';
  const others = namesOf(prose).filter(
    (other) => other.isSure && isPlace(other) === isPlace(name) && !overlaps(other, name),
  );
  const { before, after } = wordsAround(prose, name);
  const spoken = spokenWords(prose, name);
  if (spoken.length) return new Map(spoken.map((word) => [word, 1]));
  const closeness = new Map<Word, number>();
  for (const side of [before, after]) {
    side.forEach((word, distance) => {
      const clause = clauses.find((candidate) => contains(candidate, word));
      const isAnothers = clause && others.some((other) => contains(clause, other));
      closeness.set(word, (clause === own ? 1 : isAnothers ? ANOTHERS_CLAUSE : OTHER_CLAUSE) / (1 + FADING * distance));
    });
  }
  return closeness;
}
