import type { BaselineEntry } from '../../../../shared/src/baseline';
import { inFileOrder, type Sentence } from '../documents/document';
import type { JudgedClaim, RuleObservation } from '../rules/rule';
import { groupBy } from '../text/collections';
import { lastAtOrBefore, overlaps, type Span } from '../text/span';
import { verdictOf } from './claim-judge';
import { isFault, sentenceAt, type Finding } from './findings';
import type { Pass } from './pass';
import { canBeSuppressed } from './suppression';
import type { Exchange } from './turns';

type Named = Pick<Finding, 'rule' | 'severity' | 'fingerprint'>;

/**
 * Takes the faults that a baseline records out of one check. Each entry is used up by as many findings as it counts, so
 * the passes must come in order, and the copy that is left over is the last.
 */
export class BaselineFilter {
  private readonly left = new Map<string, number>();

  constructor(entries: readonly BaselineEntry[]) {
    for (const entry of entries) this.left.set(keyOf(entry), (this.left.get(keyOf(entry)) ?? 0) + entry.count);
  }

  /** The same object if the baseline has none of its findings. */
  apply(pass: Pass): Pass {
    if (!this.left.size || !pass.findings.length) return pass;
    const known = inOrder(pass.findings).filter((finding) => this.take(finding));
    return known.length ? without(pass, known) : pass;
  }

  applyTo(exchange: Exchange): Exchange {
    const pass = this.apply(exchange.pass);
    return pass === exchange.pass ? exchange : { ...exchange, pass };
  }

  /** Whether the baseline has the finding. A warning that has since been proved is news; the reverse is not. */
  take(finding: Named): boolean {
    if (!belongsInBaseline(finding)) return false;
    const key = [keyOf(finding), keyOf({ ...finding, severity: 'error' })].find((each) => this.left.get(each));
    if (key) this.left.set(key, (this.left.get(key) ?? 0) - 1);
    return key !== undefined;
  }
}

const belongsInBaseline = (finding: Named): boolean => isFault(finding) && canBeSuppressed(finding);

/** What a baseline would record of these findings, in an order that edits to the text do not change. */
export function baselineEntriesOf(findings: readonly Named[]): BaselineEntry[] {
  const groups = [...groupBy(findings.filter(belongsInBaseline), keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
  return groups.map(([, same]) => {
    const { rule, severity, fingerprint } = same[0] as Named & Pick<BaselineEntry, 'severity'>;
    return { rule, severity, fingerprint, count: same.length };
  });
}

const keyOf = ({ rule, severity, fingerprint }: Named) => `${rule} ${fingerprint} ${severity}`;

const inOrder = (findings: readonly Finding[]) => findings.toSorted((a, b) => a.span.start - b.span.start);

const placeOf = (rule: string, { start, end }: Span) => `${rule} ${start} ${end}`;

/** The findings leave the scores, and so do the faults that were reported as one with them. */
function without(pass: Pass, known: readonly Finding[]): Pass {
  const gone = new Set(known);
  const findings = pass.findings.filter((finding) => !gone.has(finding));
  const standing = new Set(findings.map(({ rule, span }) => placeOf(rule, span)));
  const taken = new Set(known.map(({ rule, span }) => placeOf(rule, span)));
  const isNearKnown = (span: Span) => {
    const index = lastAtOrBefore(known, span.start, (finding) => finding.span.start);
    return known.slice(Math.max(0, index), index + 2).some((finding) => overlaps(finding.span, span));
  };
  const leaves = (observation: RuleObservation, span = observation.span) => {
    const place = placeOf(observation.rule, span);
    return isFault(observation) && !standing.has(place) && (taken.has(place) || isNearKnown(span));
  };

  const sentences = inFileOrder(pass.claims.map(({ sentence }) => sentence));
  const sentencesOf = (list: readonly Finding[]) => new Set(list.map(({ span }) => sentenceAt(sentences, span)));
  const touched = sentencesOf(known);
  const stillWrong = sentencesOf(findings.filter((finding) => isFault(finding) && finding.dimension === 'fcs'));
  const rest = new Map<Sentence, JudgedClaim[]>();
  for (const { sentence, verdict, ...claim } of pass.claims.filter(({ sentence }) => touched.has(sentence))) {
    const observations = claim.observations.filter(
      (found) => !isFault(found) || !leaves(found, sentence.locate(found.span)),
    );
    const wasWrong = verdict === 'contradicted' || verdict === 'unsupported';
    const isWrong = observations.some(isFault);
    // As with a suppressed one, a claim that has lost its faults was neither supported nor left unchecked.
    if (wasWrong && !isWrong && !stillWrong.has(sentence)) rest.set(sentence, []);
    else rest.set(sentence, [{ sentence, observations, verdict: isWrong ? verdictOf(observations) : verdict }]);
  }
  const remaining = (claims: readonly JudgedClaim[]) => claims.flatMap((claim) => rest.get(claim.sentence) ?? claim);
  return {
    findings,
    suppressed: [...pass.suppressed, ...known.map((finding) => ({ ...finding, isBaselined: true }))],
    observations: pass.observations.filter((observation) => !leaves(observation)),
    claims: remaining(pass.claims),
    decided: remaining(pass.decided),
  };
}
