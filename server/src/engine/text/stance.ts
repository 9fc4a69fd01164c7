import * as en from './en/stance';
import { isBadExample } from './examples';
import { blankOut, plainOf } from './literals';
import { matchesIn } from './matches';
import { Phrases } from './phrases';
import { perProse, type Prose } from './prose';
import { quantitiesOf } from './quantities';
import type { Quantity } from './quantity';
import { contains, cover, overlaps, slice, trim, type Span } from './span';
import { termsOf } from './terms';
import * as zh from './zh/stance';

/** Only an `assertion` is a claim. */
export type Stance =
  'assertion' | 'question' | 'plan' | 'opinion' | 'hypothetical' | 'request' | 'framing' | 'refusal' | 'example';

/** A sentence that asserts anything is an assertion: "Costs rose, so let's wait". */
export const stanceOf = (prose: Prose): Stance => readingOf(prose).stance;

/** The stretches that state facts, in order: "Costs rose" in the sentence above. */
export const assertedSpansOf = (prose: Prose): readonly Span[] => readingOf(prose).asserted;

export const isAsserted = (prose: Prose, span: Span): boolean =>
  assertedSpansOf(prose).some((asserted) => overlaps(asserted, span));

interface Part extends Span {
  readonly stance: Stance;
}

const CUES = new Phrases(en.CUES, zh.CUES);
const OPENERS = new Phrases(en.OPENERS, zh.OPENERS);
const CONNECTIVES = Phrases.of(en.CONNECTIVES, zh.CONNECTIVES);
const FACT_OPENERS = Phrases.of(en.FACT_OPENERS, zh.FACT_OPENERS);
const REFUSAL = new RegExp(`${en.REFUSAL}|${zh.REFUSAL}`);
const SUPPOSITION = new RegExp(`${en.SUPPOSITION}|${zh.SUPPOSITION}`);
const ATTRIBUTION = new RegExp(`^(?:${en.ATTRIBUTION}|${zh.ATTRIBUTION})`);
const QUESTION = /[?？][)）]? *$/;
const QUOTED_QUESTION = /^["“「][^"“”「」]*[?？]["”」] *$/;
const LEAD_IN = /[:：] *$/;
const QUOTED = /"[^"]{1,600}"|“[^“”]{1,600}”|「[^「」]{1,600}」/g;
const FULL_BREAK = /[;；]/;
const BREAK = new RegExp(`[;；，：—]+|[,:](?!\\d)| [-–] | (?=(?:${en.JOINTS}) )`, 'g');
/** These end with their clause, while a plan or an opinion runs on through the next ones. */
const SHORT_LIVED: readonly Stance[] = ['framing', 'assertion'];
const MIN_TERMS = 2;

const readingOf = perProse((prose): { stance: Stance; asserted: readonly Span[] } => {
  const parts = partsOf(prose);
  const asserted = parts.filter((part) => part.stance === 'assertion' && hasSubstance(prose, part));
  if (asserted.length) return { stance: 'assertion', asserted };
  return { stance: parts.find(({ stance }) => !SHORT_LIVED.includes(stance))?.stance ?? 'framing', asserted };
});

function hasSubstance(prose: Prose, part: Span): boolean {
  const terms = termsOf(prose).filter((term) => contains(part, term));
  if (terms.length >= MIN_TERMS && !LEAD_IN.test(prose.slice(part))) return true;
  // "Three themes stand out:" counts the writer's own list.
  const isOwnCount = ({ numeral, unit }: Quantity) => numeral.form === 'words' && !unit && LEAD_IN.test(prose.text);
  return quantitiesOf(prose).some(
    (figure) => figure.role === 'amount' && contains(part, figure) && !isOwnCount(figure),
  );
}

function partsOf(prose: Prose): Part[] {
  const plain = plainOf(prose);
  if (isBadExample(prose)) return [{ ...prose.whole, stance: 'example' }];
  if (QUOTED_QUESTION.test(plain)) return [{ ...prose.whole, stance: 'question' }];
  // What someone is quoted as thinking or planning is reported as a fact.
  const quoted = matchesIn(plain, QUOTED).map((hit) => ({ start: hit.index, end: hit.index + hit[0].length }));
  const text = blankOut(plain, quoted);
  const clauses = splitClauses(text);
  const parts: Part[] = [];
  let running: Stance = QUESTION.test(text) ? 'question' : 'assertion';
  for (const clause of clauses) {
    const previous = parts.at(-1);
    const isFresh = previous && FULL_BREAK.test(text.slice(previous.end, clause.start));
    if (running !== 'question' && (isFresh || FACT_OPENERS.startingAt(text, clause.start))) running = 'assertion';
    const attribution = trim(text, { ...clause, end: clause.start + attributionLength(text, clause) });
    const rest = trim(text, { ...clause, start: attribution.end });
    const stance: Stance = running === 'assertion' ? stanceOfClause(text, rest) : running;
    if (attribution.end > attribution.start) append(parts, { ...attribution, stance: 'framing' });
    if (rest.end > rest.start) append(parts, { ...rest, stance });
    if (!SHORT_LIVED.includes(stance)) running = stance;
  }
  return running === 'question' ? withPremise(text, clauses) : parts;
}

function append(parts: Part[], part: Part): void {
  const last = parts.at(-1);
  if (last?.stance === part.stance) parts[parts.length - 1] = { ...last, ...cover(last, part) };
  else parts.push(part);
}

function splitClauses(text: string): Span[] {
  const clauses: Span[] = [];
  let start = 0;
  for (const hit of matchesIn(text, BREAK)) {
    // A closing colon stays, since it marks a lead-in.
    if (hit.index + hit[0].length === text.length) break;
    clauses.push({ start, end: hit.index });
    start = hit.index + hit[0].length;
  }
  clauses.push({ start, end: text.length });
  return clauses.map((clause) => trim(text, clause)).filter((clause) => clause.end > clause.start);
}

const attributionLength = (text: string, clause: Span): number =>
  ATTRIBUTION.exec(slice(text, clause))?.[0].length ?? 0;

function stanceOfClause(text: string, clause: Span): Stance {
  const start = CONNECTIVES.startingAt(text, clause.start)?.end ?? clause.start;
  const opener = OPENERS.startingAt(text, clause.start) ?? OPENERS.startingAt(text, start);
  if (REFUSAL.test(slice(text, clause))) return 'refusal';
  if (SUPPOSITION.test(text.slice(start).trimStart())) return 'hypothetical';
  return opener?.value ?? CUES.find(text, clause)?.value ?? 'assertion';
}

const PREMISE_OPENERS = Phrases.of(en.PREMISE_OPENERS, zh.PREMISE_OPENERS);
const ASKING_TURNS = Phrases.of(en.ASKING_TURNS, zh.ASKING_TURNS);

/** A question can rest on a fact: "Sales fell 8%, so should we cut prices?" */
function withPremise(text: string, clauses: readonly Span[]): Part[] {
  const [first, second] = clauses;
  const last = clauses.at(-1);
  if (!first || !last) return [];
  const hasPremise = second && (PREMISE_OPENERS.startingAt(text, 0) ?? ASKING_TURNS.startingAt(text, second.start));
  if (!hasPremise) return [{ ...cover(first, last), stance: 'question' }];
  return [
    { ...first, stance: stanceOfClause(text, first) },
    { ...cover(second, last), stance: 'question' },
  ];
}
