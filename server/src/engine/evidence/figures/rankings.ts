import { groupBy } from '../../text/collections';
import { rankingsOf, RELATIONS, trendsOf, type Ranking } from '../../text/figures/cues';
import { isDenied, NEARNESS, tagsAfter } from '../../text/figures/surroundings';
import { gap } from '../../text/span';
import type { Claim } from '../claims';
import { anchoredMention } from './anchors';
import { isPercent } from './facts';
import type { CellFact, Line } from './grid';
import type { Naming } from './naming';
import type { Certainty } from './scope';
import { tableScopesOf } from './scopes';
import { measureColumns } from './table-regions';
import type { TableScope } from './table-scope';
import { directionFor, isTagOf } from './trends';

/** One contender's standing. */
export interface Standing {
  readonly fact: CellFact;
  readonly value: number;
  /** Set when the contenders are ranked by their change since this fact. */
  readonly since?: CellFact;
}

/** A superlative or placing, held against a table. */
export interface RankMatch {
  readonly cue: Ranking;
  readonly holds: boolean;
  readonly certainty: Certainty;
  readonly subject: Standing;
  /** Whoever has the place that the text claims. */
  readonly holder: Standing;
  readonly fit: number;
}

const CLOSE_FIT = 0.2;
const GROWTH_REACH = 16;

export function rankMatchesOf(claim: Claim): RankMatch[] {
  if (!claim.evidence.sources.length) return [];
  return rankingsOf(claim.prose).flatMap((cue) => {
    if (isDenied(claim.prose, cue)) return [];
    const scopes = tableScopesOf(claim, anchoredMention(claim, cue)).filter(({ isWhole }) => isWhole);
    const readings = scopes.flatMap((scope) => [
      ...read(claim, cue, scope, 'row'),
      ...read(claim, cue, scope, 'column'),
    ]);
    const best = Math.max(...readings.map(({ fit }) => fit));
    const likely = readings.filter(({ fit }) => fit > best - CLOSE_FIT).sort((a, b) => b.fit - a.fit);
    return likely.find(({ holds }) => holds) ?? likely[0] ?? [];
  });
}

/** `side` is where the contenders lie; the other side has the measures. */
function read(claim: Claim, cue: Ranking, scope: TableScope, side: 'row' | 'column'): RankMatch[] {
  const { grid } = scope;
  const columns = measureColumns(scope);
  const [contenders, measures] = side === 'row' ? [scope.rows, columns] : [columns, scope.rows];
  const factAt = (contender: Line, measure: Line) =>
    side === 'row' ? grid.amountAt(contender, measure) : grid.amountAt(measure, contender);
  const isAnchored = ({ line }: Naming, on: 'row' | 'column') => scope.isAnchored(line, on);
  const body = contenders.filter(({ line }) => !line.isTotal);
  const named = body.filter(
    (each) => Math.max(each.words, each.period) >= NEARNESS.previousSentence || isAnchored(each, side),
  );
  const subjects = named.filter(({ fit }) => fit > (named[0]?.fit ?? 0) - CLOSE_FIT / 2);

  const isByGrowth = trendsOf(claim.prose).some((trend) => gap(trend, cue) <= GROWTH_REACH);
  const object = tagsAfter(claim.prose, cue, scope.mention.stretch);
  const namesKind = grid.keys.some((key) =>
    grid.columns[key]?.labels.some((label) => object.some((tag) => isTagOf(tag, label))),
  );
  const isOneMeasure = new Set(measures.map(({ line }) => line.name)).size === 1;
  const isRate = RELATIONS.findAll(claim.prose.folded, scope.mention.stretch).some(
    ({ value }) => value === 'per' || value === 'share',
  );

  return subjects.flatMap((subject) =>
    measures.flatMap((measure) => {
      const isMeasureNamed =
        measure.words >= NEARNESS.inSentence || isAnchored(measure, side === 'row' ? 'column' : 'row');
      const own = factAt(subject.line, measure.line);
      if (!own?.amount || (!isMeasureNamed && object.length > 0 && !namesKind && !isOneMeasure && !isByGrowth))
        return [];
      // "The highest rate of claims" may rank by a ratio that the table does not hold.
      if (
        isRate &&
        !isPercent(own.amount) &&
        !scope.mention.anchors.includes(own) &&
        !own.column.labels.some(({ text }) => RELATIONS.find(text.toLowerCase()))
      )
        return [];
      const earlier = isByGrowth && !own.trend ? previousOf(measure.line, measures) : undefined;
      const standingsOf = (line: Line): Standing[] => {
        const fact = factAt(line, measure.line);
        const before = previousOf(line, contenders);
        const since = earlier
          ? factAt(line, earlier)
          : isByGrowth && !own.trend && before
            ? factAt(before, measure.line)
            : undefined;
        if (!fact?.amount || (isByGrowth && !own.trend && !since?.amount)) return [];
        if (!since?.amount) return [{ fact, value: fact.amount.value }];
        const change = fact.amount.value - since.amount.value;
        return [
          { fact, since, value: change / Math.abs(since.amount.value) },
          { fact, since, value: change },
        ];
      };
      const direction = isByGrowth ? growthDirection(claim, cue) : directionFor(cue.extreme, own);
      const directions =
        direction && (isMeasureNamed || cue.extreme === direction || isOneMeasure)
          ? [direction]
          : (['up', 'down'] as const);
      const isSure = isMeasureNamed && Math.max(subject.words, subject.period) >= NEARNESS.inSentence;
      const fit = subject.fit + measure.fit + scope.captionFit + (isByGrowth && own.trend ? CLOSE_FIT : 0);
      return fieldsOf(subject.line, body, side).flatMap((field) => {
        const standings = field.map(standingsOf);
        return standingsOf(subject.line).flatMap((standing, way) =>
          directions.flatMap((towards): RankMatch | [] => {
            const order = standings
              .flatMap((ways) => ways[way] ?? [])
              .sort((a, b) => (towards === 'up' ? b.value - a.value : a.value - b.value));
            const holder = order[cue.place - 1];
            if (!holder || order.length < 2) return [];
            return {
              cue,
              holds: holder.value === standing.value,
              certainty: isSure ? 'sure' : 'likely',
              subject: standing,
              holder,
              fit,
            };
          }),
        );
      });
    }),
  );
}

/** "The largest fall" is the lowest change. */
function growthDirection({ prose }: Claim, cue: Ranking): 'up' | 'down' {
  const trend = trendsOf(prose).find((each) => gap(each, cue) <= GROWTH_REACH)?.value;
  const isMost = cue.extreme === 'up' || cue.extreme === 'faster' || cue.extreme === 'better';
  return isMost === (trend === 'down') ? 'down' : 'up';
}

function previousOf(line: Line, among: readonly Naming[]): Line | undefined {
  const earlier = among
    .map((naming) => naming.line)
    .filter(({ name, order }) => name === line.name && (order ?? Infinity) < (line.order ?? 0));
  return earlier.sort((a, b) => (b.order ?? 0) - (a.order ?? 0))[0];
}

/** The groups that a line may be ranked in: like things at one time, one thing over time, or those that share a key. */
function fieldsOf(subject: Line, body: readonly Naming[], side: 'row' | 'column'): Line[][] {
  const lines = body.map(({ line }) => line);
  const overTime = lines.filter(({ name }) => name === subject.name);
  const sameYear = overTime.filter(({ when }) => when?.year === subject.when?.year);
  const unitOf = ({ labels }: Line) => labels[0]?.unit?.dimension;
  const peers = lines.filter((line) => line.order === subject.order && unitOf(line) === unitOf(subject));
  const isOwnPeriod = new Set(lines.map(({ name }) => name)).size === lines.length;
  const byKey =
    subject.labels.length > 1
      ? subject.labels.map((label, key) => groupBy(peers, ({ labels }) => labels[key]).get(label) ?? [])
      : [];
  const named = byKey.filter(
    (_, key) =>
      subject.labels[key] &&
      body.some(
        ({ line, words }) =>
          line !== subject && line.labels[key] === subject.labels[key] && words >= NEARNESS.inSentence,
      ),
  );
  // Columns with different names are mostly different measures, which do not compete.
  const comparable =
    side === 'column' &&
    subject.order === undefined &&
    lines.some(({ labels }) => labels[0]?.unit || labels[0]?.isRatio)
      ? []
      : [isOwnPeriod && side === 'row' ? lines : peers];
  return [...comparable, overTime, sameYear, ...named].filter(({ length }) => length > 1);
}
