import type { LearningEvent, LearningRecord, Reading } from '../../../../shared/src/learning';
import type { Dimension } from '../../../../shared/src/report';
import type { Sentence } from '../../engine/documents/document';
import { sentencesUnderCheck, type JudgedClaim } from '../../engine/rules/rule';
import type { Result } from '../../engine/scoring/checker';
import { isFault, type Finding } from '../../engine/scoring/findings';
import { applyFixes } from '../../engine/scoring/fixes';
import { decidingTurn, spanOfStep } from '../../engine/scoring/turns';
import { sha256Of } from '../../engine/text/hash';
import { lineSpan, positionAt } from '../../engine/text/lines';
import { shownWordsOf, type TextFile } from '../../engine/text/reference';
import { contains, cover, overlaps, shift, slice, type Span } from '../../engine/text/span';
import { keysOf } from '../../engine/text/terms';
import type { Edit } from '../rewrite/edits';

/** What happened to a checked text. */
export interface Occasion {
  readonly event: LearningEvent;
  /** The words in question. Without it, the whole draft or the transcript's deciding reply. */
  readonly span?: Span;
  readonly finding?: Finding;
  /** Of a fault that no rule raised. */
  readonly dimension?: Dimension;
  /** The text that was accepted in place of `span`. */
  readonly replacement?: string;
  /** Other edits that were accepted with it, in order. */
  readonly alongside?: readonly Edit[];
  readonly faulty: boolean | null;
}

export type UndatedRecord = Omit<LearningRecord, 'timestamp'>;

const FAILURE_TYPES: Record<Dimension, LearningRecord['failure_type']> = {
  fcs: 'fact_hallucination',
  rcs: 'reasoning_break',
  sas: 'state_drift',
  form: 'form',
};
const ID_LENGTH = 16;
const MOST_PASSAGES = 12;
const PASSAGES_A_SENTENCE = 3;
const MOST_READINGS = 40;
const MOST_UNREMARKED = 8;

/** The record of an occasion, not yet masked. `pathOf` gives a path as it is stored. */
export function recordOf(result: Result, occasion: Occasion, pathOf: (path: string) => string): UndatedRecord {
  const { event, span, faulty } = occasion;
  const { document } = result.snapshot;
  const { scores, findings } = decidingTurn(result) ?? result;
  const sentences = sentencesOf(result, span);
  const passage = passageOf(result, sentences, occasion);
  const inside = result.findings.filter((found) => isFault(found) && overlaps(found.span, span ?? passage.span));
  const finding = occasion.finding ?? inside.find(({ severity }) => severity === 'error') ?? inside[0];
  const dimension = occasion.dimension ?? finding?.dimension ?? (faulty ? 'fcs' : undefined);
  const members = new Set(sentences);
  const claims = result.claims.filter(({ sentence }) => members.has(sentence));
  const others = result.claims.filter(({ sentence, verdict }) => !members.has(sentence) && isQuiet(verdict));
  const hash = sha256Of(document.text);
  return {
    version: 1,
    id: sha256Of(
      [event, document.path, hash, span?.start, span?.end, finding?.rule, occasion.replacement].join('\n'),
    ).slice(0, ID_LENGTH),
    event,
    path: pathOf(document.path),
    kind: document.kind,
    task: result.task,
    tier: result.tier,
    input_hash: hash,
    scores: { FCS: scores.fcs, RCS: scores.rcs, SAS: scores.sas, HRI: scores.hri },
    decision: result.gate.decision,
    faults: findings
      .filter(isFault)
      .map(({ dimension, severity, fingerprint }) => ({ dimension, severity, fingerprint })),
    output_snippet: passage.text,
    faulty,
    failure_type: dimension && faulty !== false ? FAILURE_TYPES[dimension] : null,
    rule_triggered: finding?.rule ?? null,
    finding: finding && {
      severity: finding.severity,
      fingerprint: finding.fingerprint,
      isOfHead: !!finding.readings,
      sourceName: sourceNameOf(finding),
    },
    words: span && slice(document.text, span),
    accepted: acceptedOf(document.text, passage.span, occasion),
    evidence_used: evidenceOf(result, inside, claims).map(([path, quote]) => ({ path: pathOf(path), quote })),
    prompt: promptOf(result, sentences[0]),
    readings: claims.slice(0, MOST_READINGS).flatMap(readingsOf),
    unremarked: spread(others.map(readingsOf).filter((some) => some.length)).flat(),
  };
}

export const readingsOf = ({ observations }: JudgedClaim): Reading[] =>
  observations.flatMap(({ readings = [] }) => readings);

const isQuiet = (verdict: JudgedClaim['verdict']) => verdict === 'supported' || verdict === 'unchecked';

const spread = <T>(items: readonly T[]): T[] =>
  items.filter((_, at) => at % Math.ceil(items.length / MOST_UNREMARKED) === 0);

const sourceNameOf = ({ measure, verdict, evidence: [name] = [] }: Finding) =>
  measure === 'name' && verdict === 'contradicted' && name ? slice(name.file.text, name.span) : undefined;

function acceptedOf(text: string, passage: Span, { span, replacement, alongside = [] }: Occasion) {
  if (!span || replacement === undefined) return replacement;
  const others = alongside.filter((edit) => contains(passage, edit.span) && edit.span.start !== span.start);
  const edits = [{ span, text: replacement }, ...others].sort((a, b) => a.span.start - b.span.start);
  return applyFixes(
    slice(text, passage),
    edits.map((edit) => ({ ...edit, span: shift(edit.span, -passage.start) })),
  );
}

function sentencesOf(result: Result, span: Span | undefined): readonly Sentence[] {
  const all = sentencesUnderCheck(result.snapshot.document);
  if (span) return all.filter((sentence) => overlaps(sentence.span, span) || contains(sentence.span, span));
  const turn = decidingTurn(result);
  if (!turn) return all;
  const replies = turn.conversation.steps.slice(turn.from, turn.to).filter((step) => step.role === 'assistant');
  const fault = turn.findings.find(isFault);
  const reply = replies.find((step) => fault && overlaps(spanOfStep(step), fault.span)) ?? replies.at(-1);
  return all.filter((sentence) => sentence.turn === reply);
}

/** A log holds its text escaped, so there the decoded text is taken. A reply that is rewritten has been decoded already. */
function passageOf(
  { snapshot: { document } }: Result,
  sentences: readonly Sentence[],
  { span: part, replacement }: Occasion,
) {
  const [first] = sentences;
  // Outside any sentence it takes whole lines, since a part of a secret would not be known for one.
  const spans = first || !part ? sentences.map((sentence) => sentence.span) : linesAround(document, part);
  const span = spans.reduce(cover, part ?? first?.span ?? { start: 0, end: 0 });
  if (!part) return { span, text: document.kind === 'prompt' ? document.text : (first?.turn.text ?? '') };
  const isEscaped = document.kind === 'transcript' && first && replacement === undefined;
  return { span, text: isEscaped ? sentences.map(({ prose }) => prose.text).join(' ') : slice(document.text, span) };
}

/** One line of a log can hold a whole conversation. */
const REACH = 500;

const linesAround = (file: TextFile, { start, end }: Span): Span[] =>
  [start, end].map((offset) => {
    const line = lineSpan(file, positionAt(file, offset).line);
    return { start: Math.max(line.start, offset - REACH), end: Math.min(line.end, offset + REACH) };
  });

/** What the findings cite, and the passages nearest to the claims: enough to check the snippet again. */
function evidenceOf({ snapshot }: Result, findings: readonly Finding[], claims: readonly JudgedClaim[]) {
  const { document, evidence } = snapshot;
  const some = claims.slice(0, MOST_PASSAGES);
  const cited = [...findings, ...some.flatMap(({ observations }) => observations)]
    .flatMap((observation) => observation.evidence ?? [])
    .filter(({ file }) => file.path !== document.path || document.kind === 'transcript');
  const near = some.flatMap(({ sentence }) => evidence.search(keysOf(sentence.prose), PASSAGES_A_SENTENCE));
  const quotes = [...cited, ...near.map(({ passage }) => passage.refer())].map(
    (reference) => [shownWordsOf(reference), reference.file.path] as const,
  );
  return [...new Map(quotes)].slice(0, MOST_PASSAGES).map(([quote, path]) => [path, quote] as const);
}

function promptOf({ snapshot: { document, instructions } }: Result, sentence: Sentence | undefined) {
  const before = document.turns.slice(0, sentence ? document.turns.indexOf(sentence.turn) : 0);
  const request = before.findLast(({ role }) => role === 'user');
  return [...instructions, ...(request ? [request] : [])].map(({ text }) => text).join('\n\n') || undefined;
}
