import type { Block, Sentence } from '../documents/document';
import { isShownAsWrong } from '../documents/examples';
import type { PromptDocument } from '../documents/prompts/reader';
import { samplesOf } from '../documents/prompts/samples';
import { NORM, SAMPLE } from '../text/norms/cues';
import { keysIn } from '../text/norms/keys';
import { confined, type Norm } from '../text/norms/clause';
import { readingAsBanOf, readingOf, wordingOfRule } from '../text/norms/norms';
import { perObject, perProse, type Prose } from '../text/prose';
import { lastAtOrBefore, type Span } from '../text/span';

/** A norm where it stands, confined by whatever it stands under. */
export interface PlacedNorm extends Norm {
  readonly sentence: Sentence;
  /** For each heading above it that confines it, that heading's keys. */
  readonly sections: readonly (readonly string[])[];
  /** The template's branch that it is printed in. */
  readonly branch?: Span;
  /** It has an exception, or is one. */
  readonly isExcepted: boolean;
  readonly isLocal: boolean;
}

/** The sentences in which a prompt speaks for itself: not its samples, nor what it shows as wrong. */
export const ownSentencesOf = perObject((document: PromptDocument): Sentence[] => {
  const shown = outermost(samplesOf(document).map(({ turn, whole }) => turn.locate(whole)));
  return document.turns
    .flatMap(({ sentences }) => sentences)
    .filter((sentence) => !spanAt(shown, sentence.span.start) && !isShownAsWrong(sentence));
});

export const normsOf = perObject((document: PromptDocument): PlacedNorm[] => {
  const branches = document.template?.branches ?? [];
  const own = new Set(ownSentencesOf(document));
  const placed: PlacedNorm[] = [];
  for (const { blocks } of document.turns) {
    /** The blocks that lead into the current one, outermost first. */
    const leads: Block[] = [];
    for (const block of blocks) {
      while (leads.length && !isUnder(block, leads.at(-1) as Block)) leads.pop();
      const above = leads.flatMap(({ sentences }) => sentences.at(-1)?.prose ?? []);
      if (block.kind !== 'heading' && block.kind !== 'table')
        for (const norm of normsInBlock(block, above)) {
          const { start } = norm.sentence.span;
          const branch = branches.find((span) => span.start <= start && start < span.end);
          if (own.has(norm.sentence) || isUnderBan(block, above)) placed.push(branch ? { ...norm, branch } : norm);
        }
      if (block.kind === 'item' || (block.kind === 'paragraph' && leadsOn(block))) leads.push(block);
    }
  }
  return placed;
});

function normsInBlock(block: Block, leads: readonly Prose[]): PlacedNorm[] {
  const read = isUnderBan(block, leads) ? readingAsBanOf : readingOf;
  const readings = block.sentences.map(({ prose }, index) => (index ? readingOf : read)(prose));
  if (!readings.some(({ norms }) => norms.length)) return [];
  const sections = sectionsOf(block);
  const inherited = leads.flatMap(caseOfLead);
  const isLedByException = leads.some((lead) => readingOf(lead).hasException);
  let running: readonly string[] = [];
  return readings.flatMap(({ norms, condition, hasException, carriesOn, isLocal }, index) => {
    const sentence = block.sentences[index] as Sentence;
    const carried = carriesOn ? [sentence.prose.folded] : block.kind === 'item' && !condition.length ? running : [];
    if (condition.length) running = condition;
    const isNextToException = [readings[index - 1], readings[index + 1]].some(
      (other) => other?.hasException && !other.norms.length,
    );
    const isExcepted = hasException || isLedByException || isNextToException;
    return norms.map((norm) => ({
      ...confined(norm, [...inherited, ...carried]),
      sentence,
      sections,
      isExcepted,
      isLocal,
    }));
  });
}

const isUnder = (block: Block, lead: Block): boolean => block.level > lead.level && block.kind !== 'heading';

const leadsOn = ({ sentences }: Block): boolean => {
  const last = sentences.at(-1)?.prose;
  return (
    !!last && (endsOpen(last) || (sentences.length === 1 && titleOf(last).isScope && !readingOf(last).norms.length))
  );
};

const endsOpen = perProse(({ folded }) => SAMPLE.LEADS_ON.test(folded));

function isUnderBan(block: Block, leads: readonly Prose[]): boolean {
  const lead = leads.at(-1) ?? block.heading?.sentences[0]?.prose;
  return block.kind === 'item' && !!lead && titleOf(lead).isBan;
}

/** "When reviewing code:" confines its list; "Follow these rules:" does not. */
const caseOfLead = perProse((lead): readonly string[] => {
  const { condition, norms } = readingOf(lead);
  const title = titleOf(lead);
  if (title.isBan) return [];
  return condition.length ? condition : title.isScope ? title.keys : norms.flatMap(({ scope }) => scope);
});

/** The file's title confines nothing, since all of the file stands under it. */
function sectionsOf(block: Block): (readonly string[])[] {
  const sections: (readonly string[])[] = [];
  for (let heading = block.heading; heading; heading = heading.heading) {
    const [sentence] = heading.sentences;
    const isTitle = heading.level === 1 && sentence?.index === 0;
    if (sentence && !isTitle && titleOf(sentence.prose).isScope) sections.push(titleOf(sentence.prose).keys);
  }
  return sections;
}

const titleOf = perProse((prose) => {
  const text = wordingOfRule(prose);
  const keys = keysIn(prose, prose.whole).map(({ key }) => key);
  return { keys: keys.length ? keys : [text], isScope: NORM.SCOPE_TITLE.test(text), isBan: NORM.BAN_LEAD.test(text) };
});

/** In order, and without those that lie inside another. */
function outermost(spans: readonly Span[]): Span[] {
  let reach = -1;
  return spans.toSorted((a, b) => a.start - b.start).filter(({ end }) => end > reach && (reach = end) >= 0);
}

function spanAt(spans: readonly Span[], offset: number): Span | undefined {
  const span = spans[lastAtOrBefore(spans, offset, ({ start }) => start)];
  return span && offset < span.end ? span : undefined;
}
