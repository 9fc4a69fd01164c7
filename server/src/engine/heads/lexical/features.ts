import { framesOf } from '../../text/frames';
import { areOpposites } from '../../text/lexicon';
import { namesOf } from '../../text/names';
import { perProse, type Prose } from '../../text/prose';
import { contains, overlaps } from '../../text/span';
import { keysOf, termsOf, type Term } from '../../text/terms';
import { lacking, runsOf, wordCount, type Comparison } from './comparison';
import { restsOnData } from './source-kinds';

/** How rare a term is in the language at large, 0 to 1. */
export type Rarity = (key: string) => number;

/** What the lexical head reads. Each grows with the doubt. Training uses this same code. */
export function featuresOf({ claim, terms, absent, novel, prompted, passages, near }: Comparison, rarityOf: Rarity) {
  const { prose } = claim;
  const best = passages[0]?.prose;
  const outsideBest = lacking(terms, (key) => best !== undefined && keysOf(best).has(key));
  const outsideNear = lacking(terms, (key) => near.some((passage) => keysOf(passage).has(key)));
  const share = (some: readonly Term[]) => (terms.length ? wordCount(some) / wordCount(terms) : 0);
  const rarities = absent.map(({ key }) => rarityOf(key));
  const numbers = (some: readonly Term[]) => Math.log1p(some.filter(({ kind }) => kind === 'number').length);
  const names = (some: readonly Term[]) => Math.log1p(some.length && namesAmong(prose, some));
  return {
    absentWords: Math.log1p(wordCount(absent)),
    absentShare: share(absent),
    absentRarity: Math.log1p(rarities.reduce((sum, rarity) => sum + rarity, 0)),
    rarestAbsent: Math.max(0, ...rarities),
    longestAbsentRun: Math.log1p(Math.max(0, ...runsOf(absent, terms).map(wordCount))),
    worstClause: worstClauseOf(prose, terms, absent),
    absentNames: names(absent),
    absentNumbers: numbers(absent),
    promptedShare: share(prompted),
    outsideBestShare: share(outsideBest),
    outsideNearShare: share(outsideNear),
    outsideNearWords: Math.log1p(wordCount(outsideNear)),
    namesOutsideNear: names(outsideNear),
    numbersOutsideNear: numbers(outsideNear),
    newPairShare: newPairShareOf(prose, near),
    novelShare: share(novel),
    novelWords: Math.log1p(wordCount(novel)),
    opposites: Number(best !== undefined && hasOpposite(outsideBest, best, prose)),
    negationDiffers: Number(best !== undefined && isNegative(prose) !== isNegative(best)),
  };
}

/** What tells one domain's claims from another's. The head itself must serve all, so only an adapter weighs these. */
export const circumstancesOf = (comparison: Comparison) => ({
  onData: Number(restsOnData(comparison)),
  confirmed: Math.log1p(comparison.confirmed.length),
  words: Math.log1p(wordCount(comparison.terms)),
});

export const isNegative = (prose: Prose): boolean => framesOf(prose).some(({ negation }) => negation);

export const namesAmong = (prose: Prose, terms: readonly Term[]): number =>
  namesOf(prose).filter((name) => name.isSure && terms.some((term) => overlaps(name, term))).length;

/** One invented clause hides in a long sentence's average. The added word keeps a short clause from scoring in full. */
function worstClauseOf(prose: Prose, terms: readonly Term[], absent: readonly Term[]): number {
  const shares = framesOf(prose).map((clause) => {
    const inside = (some: readonly Term[]) => wordCount(some.filter((term) => contains(clause, term)));
    return inside(absent) / (inside(terms) + 1);
  });
  return Math.max(0, ...shares);
}

const pairsOf = perProse((prose): ReadonlySet<string> => {
  const keys = termsOf(prose).map(({ key }) => key);
  return new Set(keys.slice(1).map((key, at) => `${keys[at] ?? ''} ${key}`));
});

function newPairShareOf(prose: Prose, near: readonly Prose[]): number {
  const pairs = [...pairsOf(prose)];
  return pairs.filter((pair) => !near.some((passage) => pairsOf(passage).has(pair))).length / (pairs.length || 1);
}

function hasOpposite(terms: readonly Term[], passage: Prose, claim: Prose): boolean {
  const others = [...keysOf(passage)].filter((key) => !keysOf(claim).has(key));
  return terms.some(({ key }) => others.some((other) => areOpposites(key, other)));
}
