import { isLaterEvent, isWeakTrend, trendsOf, type Trend } from '../../text/figures/trends';
import { isDenied, topicOf } from '../../text/figures/neighbours';
import { framesOf } from '../../text/frames';
import { isAboutRatio } from '../../text/figures/rates';
import { trendOfChange } from '../../text/figures/relations';
import { stretchesOf } from '../../text/figures/stretches';
import { NEARNESS, surroundingsOf } from '../../text/figures/surroundings';
import type { Match } from '../../text/phrases';
import { contains, overlaps, type Span } from '../../text/span';
import type { Claim } from '../claims';
import { isOneAmongRecords } from '../records/reserved';
import { directionFor, isAbout, isPlainAmount } from './aboutness';
import { anchoredMention, anchorsOf, followsUnknownLevel } from './anchors';
import { CellFact, sharesLine } from './cell-fact';
import { convert, operandOf, type Fact } from './facts';
import { matchesOf } from './matches';
import type { Mention } from './mentions';
import { SURELY_NAMED } from './naming';
import type { Certainty, Pair } from './scope';
import { isStated, scopesOf } from './scopes';

/** A word of change or comparison, held against the evidence. */
export interface TrendMatch {
  readonly cue: Match<Trend>;
  readonly holds: boolean;
  readonly certainty: Certainty;
  /** Two values to compare, or one that is itself a change. */
  readonly basis: Pair | Fact;
}

const CLOSE_FIT = 0.25;
/** A change smaller than this share may be called flat. */
const FLAT = 0.03;
const NEGATION_REACH = 25;

export function trendMatchesOf(claim: Claim, tolerance: number): TrendMatch[] {
  if (!claim.evidence.sources.length) return [];
  const cues = trendsOf(claim.prose);
  return cues.flatMap((cue) => {
    const mention = anchoredMention(claim, cue);
    // "Growth eased" is about the rate of change, which the values do not show.
    const isSecondOrder = cues.some(
      (other) => other !== cue && other.value !== cue.value && contains(mention.stretch, other),
    );
    if (isSecondOrder || isLaterEvent(claim.prose, cue) || !isStated(claim, cue) || isDenied(claim.prose, cue))
      return [];
    if (isUnderNegation(claim, cue)) return [];
    const readings = basesOf(claim, cue, mention, tolerance).flatMap(({ basis, certainty }): TrendMatch | [] => {
      const facts = 'subject' in basis ? [...basis.subject.facts, ...basis.other.facts] : [basis];
      if (facts.some((fact) => isOneAmongRecords(fact, claim.prose))) return [];
      const holds = holdsFor(cue.value, basis);
      const isPlain = cue.value === 'up' || cue.value === 'down';
      return holds === undefined ? [] : { cue, holds, basis, certainty: isPlain ? certainty : 'likely' };
    });
    return readings.find(({ holds }) => holds) ?? readings[0] ?? [];
  });
}

/** "Without any marked rise": a negation of the cue's own phrase, which leaves the clause positive. */
const isUnderNegation = ({ prose }: Claim, cue: Span): boolean =>
  framesOf(prose).some(
    (frame) =>
      overlaps(frame, cue) && frame.negations.some(({ end }) => end <= cue.start && cue.start - end < NEGATION_REACH),
  );

function basesOf(
  claim: Claim,
  cue: Match<Trend>,
  mention: Mention,
  tolerance: number,
): Pick<TrendMatch, 'basis' | 'certainty'>[] {
  const { prose, evidence } = claim;
  const size = matchesOf(claim, tolerance).find(
    ({ figure }) => trendOfChange(prose, figure, surroundingsOf(prose, figure).stretch)?.start === cue.start,
  );
  if (followsUnknownLevel(claim, cue) && size?.kind !== 'derived') return [];
  if (size?.kind === 'stated' && size.fact.trend && size.fit >= SURELY_NAMED)
    return [{ basis: size.fact, certainty: 'sure' }];
  const sizedPair = size && 'derivation' in size ? size.derivation.pair : undefined;
  const isCompared = [...mention.baseline.values()].some((weight) => weight >= NEARNESS.leading);
  if (sizedPair?.certainty && sizedPair.isOriented) return [{ basis: sizedPair, certainty: sizedPair.certainty }];
  if (size && size.kind !== 'wrong') return [];

  const stretches = stretchesOf(prose);
  const home = stretches.indexOf(mention.stretch);
  const near = anchorsOf(prose, evidence).filter(({ figure }) =>
    stretches.slice(Math.max(0, home - 1), home + 3).some((stretch) => overlaps(stretch, figure)),
  );
  const from = near.find(({ isBaseline, figure }) => isBaseline && figure.start > cue.start - 30);
  const to = near.filter(({ isBaseline, fact }) => !isBaseline && !fact.trend && from && isSameSeries(fact, from.fact));
  if (from && to.length) {
    return to.map(({ fact }) => ({
      basis: { subject: operandOf(fact), other: operandOf(from.fact), kind: 'series', fit: 0 },
      certainty: 'sure',
    }));
  }

  if (isWeakTrend(prose, cue) && !isCompared) return [];
  const anchored = near.filter(({ figure }) => contains(mention.stretch, figure)).map(({ fact }) => fact);
  const topic = topicOf(prose, cue, mention.stretch);
  const scopes = scopesOf(claim, mention);
  const pairs = scopes
    .flatMap((scope) => scope.pairs())
    .filter(({ isOriented }) => isOriented)
    .filter(({ subject: { facts } }) => facts.length === 1 || !facts[0]?.isRelative);
  const signed = scopes.flatMap(
    (scope) => scope.named((fact) => fact instanceof CellFact && fact.trend !== undefined) ?? [],
  );
  const best = Math.max(...pairs.map(({ fit }) => fit));
  return [
    ...pairs.flatMap((pair) =>
      pair.certainty && pair.fit > best - CLOSE_FIT
        ? { basis: pair, certainty: pair.certainty, fact: pair.subject.facts[0] }
        : [],
    ),
    ...(isCompared || pairs.some(({ certainty }) => certainty)
      ? []
      : signed.map(({ fact }) => ({ basis: fact, certainty: 'likely' as const, fact }))),
  ].filter(
    ({ fact }) =>
      fact &&
      (fact instanceof CellFact || !isWeakTrend(prose, cue)) &&
      (anchored.includes(fact) ||
        (isAbout(topic, fact) && !(isAboutRatio(prose, mention.stretch) && isPlainAmount(fact)))),
  );
}

function isSameSeries(a: Fact, b: Fact): boolean {
  if (a.source !== b.source || a.amount?.unit?.dimension !== b.amount?.unit?.dimension) return false;
  return a instanceof CellFact && b instanceof CellFact ? sharesLine(a, b) : true;
}

function holdsFor(trend: Trend, basis: Pair | Fact): boolean | undefined {
  if (!('subject' in basis))
    return trend === 'up' || trend === 'down'
      ? basis.trend === 'up' || basis.trend === 'down'
        ? basis.trend === trend
        : undefined
      : undefined;
  const before = convert(basis.other, basis.subject.unit);
  if (before === undefined) return undefined;
  const change = basis.subject.value - before;
  if (trend === 'flat') return Math.abs(change) <= Math.abs(before) * FLAT;
  const direction = directionFor(trend, basis.subject.facts[0]);
  // A growing loss is a falling number, so signs settle nothing below zero.
  if (!direction || (before < 0 && basis.subject.value < 0)) return undefined;
  return direction === 'up' ? change > 0 : change < 0;
}
