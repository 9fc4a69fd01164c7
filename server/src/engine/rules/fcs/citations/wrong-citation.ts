import { creditedShare, retrieve, tellingWeightOf } from '../../../evidence/alignment';
import { isBinding, type Citation } from '../../../evidence/citations/citations';
import type { Claim } from '../../../evidence/claims';
import type { Evidence } from '../../../evidence/evidence';
import type { Passage } from '../../../evidence/passages';
import { fileNameOf } from '../../../text/addresses';
import { CREDITS } from '../../../text/citations';
import { defineMessages } from '../../../text/message';
import { contains, cover, overlaps, type Span } from '../../../text/span';
import { contentWordsOf, nearest, type Word } from '../../../text/words';
import type { ClaimRule, Observation } from '../../rule';

const say = defineMessages('fcs/wrong-citation', {
  elsewhere: {
    en: '“{citation}” does not say this. It comes from {file}: “{source}”',
    zh: '“{citation}”中没有这一内容，它出自 {file}：“{source}”',
  },
});

const PASSAGES = 4;
const IN_NEIGHBOUR = 0.6;
/** How much of the statement another passage must hold, and by how much it must beat the cited text. */
const SAID = 0.4;
const MARGIN = 0.22;
const NOT_SAID = 0.65;
const PROVED = 0.55;
/** A mark after fewer words leads its statement: "Smith [2] found that". */
const SHORTEST = 3;

/** A citation of one source or article for what another says. */
export const wrongCitation: ClaimRule = {
  id: 'fcs/wrong-citation',
  judge: (claim) => groupsOf(claim).flatMap((group) => judge(claim, group) ?? []),
};

/** Citations that stand together, and the words that they vouch for. */
interface Group {
  readonly citations: [Citation, ...Citation[]];
  words: Word[];
}

/** A mark vouches for what stands before it; a link or an article also for what follows, up to the next citation. */
function groupsOf({ prose, citations }: Claim): Group[] {
  if (!citations.length) return [];
  const credits = [...citations, ...CREDITS.findAll(prose.folded)];
  const words = contentWordsOf(prose).filter((word) => !credits.some((credit) => overlaps(credit, word)));
  const groups: Group[] = [];
  let start = 0;
  for (const citation of citations) {
    const before = words.filter((word) => contains({ start, end: citation.start }, word));
    const last = groups.at(-1);
    if (last && !before.length) last.citations.push(citation);
    else if (last && last.citations[0].kind !== 'mark' && last.words.length < 2) {
      last.words.push(...before);
      groups.push({ citations: [citation], words: [] });
    } else groups.push({ citations: [citation], words: before });
    start = citation.end;
  }
  const last = groups.at(-1);
  if (last && (last.citations[0].kind !== 'mark' || last.words.length < SHORTEST))
    last.words.push(...words.filter((word) => word.start >= start));
  return groups;
}

function judge({ prose, allEvidence }: Claim, { citations, words }: Group): Observation | undefined {
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || first === last || !citations.every(isBinding)) return undefined;
  const cited = supportIn(allEvidence.within(citations.flatMap(({ sources }) => sources)), words, allEvidence);
  const best = supportIn(allEvidence, words, allEvidence);
  const [own, other] = [cited?.share ?? 0, best?.share ?? 0];
  if (!best || own > NOT_SAID || other < SAID || other - own < MARGIN) return undefined;
  const { passage } = best;
  const isCited = citations.some(({ sources }) =>
    sources.some(
      (source) =>
        source.path === passage.source.path &&
        (source === passage.source || source.paragraphs.some((paragraph) => overlaps(paragraph, passage.refer().span))),
    ),
  );
  if (isCited) return undefined;
  const marks = citations.reduce<Span>(cover, citations[0]);
  const fix = citations.length === 1 ? citations[0].redirect(passage) : undefined;
  return {
    measure: 'statement',
    verdict: 'unsupported',
    severity: other - own >= PROVED ? 'error' : 'warning',
    span: cover(marks, cover(first, last)),
    message: say.elsewhere({
      citation: prose.slice(marks),
      file: fileNameOf(passage.source.path),
      source: passage.text,
    }),
    evidence: [passage.refer()],
    fix: fix && { ...fix, safe: false },
  };
}

/** The passage that, with its neighbours, holds most of the words. */
function supportIn(
  evidence: Evidence,
  words: readonly Word[],
  all: Evidence,
): { passage: Passage; share: number } | undefined {
  const supports = retrieve(evidence, words, PASSAGES).map((passage) => {
    const own = contentWordsOf(passage.prose);
    const beside = [-1, 1].flatMap((distance) => {
      const neighbour = passage.neighbour(distance);
      return neighbour ? contentWordsOf(neighbour.prose) : [];
    });
    const credit = (word: Word) => Math.max(nearest(word, own).likeness, IN_NEIGHBOUR * nearest(word, beside).likeness);
    return {
      passage,
      share: creditedShare(words, (word) => tellingWeightOf(word, all), credit),
    };
  });
  return supports.sort((a, b) => b.share - a.share)[0];
}
