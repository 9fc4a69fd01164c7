import type { Conversation } from '../documents/conversation';
import { referTo, type Sentence } from '../documents/document';
import { Ledger } from '../state/ledger/ledger';
import { retracts } from '../text/actions/clauses';
import { defineMessages } from '../text/message';
import type { Reference } from '../text/reference';
import { contains } from '../text/span';
import { keysOf } from '../text/terms';
import { isFault, type Finding } from './findings';
import type { Pass } from './pass';

const say = defineMessages('resolution', {
  resolved: { en: 'Resolved later. {fault}', zh: '之后已解决。{fault}' },
});

/** In steps. A correction comes soon or not at all. */
const RETRACTION_REACH = 120;
/** The wrong words are taken back in the sentence that owns up, or in the next ones. */
const CORRECTION_LENGTH = 3;

/**
 * Marks the faults that the agent has since retracted or made true. They stay as notes, and leave the scores. `ends` are
 * the steps at which later turns end.
 */
export function withResolved(pass: Pass, conversation: Conversation, ends: readonly number[]): Pass {
  const faulty = pass.claims.filter(({ verdict }) => verdict === 'contradicted' || verdict === 'unsupported');
  const findings = pass.findings.map((finding): Finding => {
    if (!isFault(finding) || (finding.dimension !== 'fcs' && finding.dimension !== 'rcs')) return finding;
    const sentence = pass.claims.find((claim) => contains(claim.sentence.span, finding.span))?.sentence;
    let resolvedBy = sentence && retractionOf(sentence, conversation);
    for (const end of ends) resolvedBy ??= finding.madeTrueBy?.(end);
    return resolvedBy
      ? { ...finding, severity: 'info', message: say.resolved({ fault: finding.message }), resolvedBy }
      : finding;
  });
  const resolved = findings.filter(({ resolvedBy }) => resolvedBy);
  if (!resolved.length) return pass;
  const isIn = (sentence: Sentence) => (finding: Finding) => contains(sentence.span, finding.span);
  const open = findings.filter((finding) => isFault(finding) && finding.dimension === 'fcs');
  const settled = new Set(faulty.filter(({ sentence }) => resolved.some(isIn(sentence)) && !open.some(isIn(sentence))));
  return {
    ...pass,
    findings,
    claims: pass.claims.filter((claim) => !settled.has(claim)),
    decided: pass.decided.filter((claim) => !settled.has(claim)),
    observations: pass.observations.filter(
      ({ rule, span }) => !resolved.some((found) => found.rule === rule && found.span.start === span.start),
    ),
  };
}

function retractionOf({ prose, turn }: Sentence, conversation: Conversation): Reference | undefined {
  const from = Ledger.of(conversation).placeOf(turn) + 1;
  for (const step of conversation.steps.slice(from, from + RETRACTION_REACH)) {
    if (step.role !== 'assistant') continue;
    for (const owning of step.sentences.filter((sentence) => retracts(sentence.prose))) {
      const correction = step.sentences.slice(owning.index, owning.index + CORRECTION_LENGTH);
      const words = new Set(correction.flatMap((sentence) => [...keysOf(sentence.prose)]));
      const keys = [...keysOf(prose)];
      if (keys.filter((key) => words.has(key)).length >= Math.min(2, keys.length / 3)) return referTo(owning);
    }
  }
  return undefined;
}
