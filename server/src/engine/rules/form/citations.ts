import { repliesOf, type Sentence, type Turn } from '../../documents/document';
import { sentencesWith } from '../../documents/selections';
import { isReferenceEntry, referenceListOf } from '../../evidence/citations/reference-list';
import { marksOf, type Mark } from '../../text/citations';
import { takesSubscript } from '../../text/form/markup';
import { defineMessages } from '../../text/message';
import { overlaps } from '../../text/span';
import { flaw, flawIn, isInSources, type FormCheck, type FormContext } from './check';

const say = defineMessages('form/citations', {
  notListed: { en: 'The references have no entry [{label}].', zh: '参考文献中没有条目 [{label}]。' },
  noList: {
    en: '[{label}] cites nothing: there is no list of references, and no source number {label}.',
    zh: '[{label}] 没有对应的文献：既没有参考文献列表，也没有第 {label} 个来源。',
  },
  uncited: {
    en: 'The reference [{label}] is listed, but the text never cites it.',
    zh: '参考文献 [{label}] 已列出，但正文从未引用。',
  },
});

const withMarks = sentencesWith(marksOf);
const isFootnote = (label: string) => label.startsWith('^');
const isNumber = (label: string) => Number(label) > 0;

export const undefinedCitation: FormCheck = {
  id: 'form/undefined-citation',
  needs: [],
  *check(context) {
    for (const turn of repliesOf(context.document)) {
      const marks = citingMarksOf(turn);
      if (!marks.length) continue;
      const entries = referenceListOf(turn);
      const hasNumberedList = [...entries.keys()].some(isNumber);
      const declared = hasNumberedList ? 0 : context.evidence.declared.length;
      for (const { sentence, mark } of marks) {
        // Without a list, "[2, 5]" is as likely an interval.
        if (mark.labels.includes('0') || (!hasNumberedList && mark.labels.length > 1)) continue;
        const label = mark.labels.find((one) => !entries.has(one) && !(Number(one.replace('^', '')) <= declared));
        if (!label || (!hasNumberedList && isGiven(context, sentence.prose.slice(mark)))) continue;
        yield flawIn(sentence, mark, (hasNumberedList || isFootnote(label) ? say.notListed : say.noList)({ label }));
      }
    }
  },
};

export const uncitedReference: FormCheck = {
  id: 'form/uncited-reference',
  needs: ['whole'],
  *check({ document }) {
    for (const turn of repliesOf(document)) {
      const cited = new Set(citingMarksOf(turn).flatMap(({ mark }) => mark.labels));
      // A reading list that nothing cites by number is complete as it is.
      if (!cited.size) continue;
      const citesByNumber = [...cited].some(isNumber);
      for (const { links } of turn.sentences) for (const { target } of links) cited.add(target.slice(1, -1));
      const uncited = [...referenceListOf(turn)].filter(
        ([label]) => !cited.has(label) && (isFootnote(label) || (citesByNumber && isNumber(label))),
      );
      if (!uncited.length) continue;
      const listed = turn.sentences.filter(isReferenceEntry);
      const definitions = new Map(turn.blocks.map((block) => [block.kind === 'definition' && block.label, block]));
      for (const [label, { text }] of uncited.slice(0, MAX_REPORTED)) {
        const place =
          definitions.get(label) ??
          listed.find(({ prose }) => prose.text.includes(text)) ??
          listed.findLast(({ prose, block }) => block.sentences[0]?.prose === prose && text.startsWith(prose.text));
        if (place) yield flaw(place.span, say.uncited({ label }));
      }
    }
  },
};

const MAX_REPORTED = 50;

/** Marks in the running text. One that is a link carries its own address. */
function citingMarksOf({ sentences }: Turn): { sentence: Sentence; mark: Mark }[] {
  const found = [];
  for (const sentence of withMarks(sentences)) {
    for (const mark of marksOf(sentence.prose)) {
      if (isReferenceEntry(sentence) || takesSubscript(sentence.prose.folded.slice(0, mark.start))) continue;
      if (!sentence.links.some((link) => overlaps(link, mark))) found.push({ sentence, mark });
    }
  }
  return found;
}

/** The prompt, a tool or a source may number passages itself. */
const isGiven = (context: FormContext, mark: string) =>
  isInSources(context, mark) ||
  [...context.instructions, ...context.document.turns].some(
    ({ role, text }) => role !== 'assistant' && text.includes(mark),
  );
