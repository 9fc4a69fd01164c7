import { DimensionId, type Cap, type Criterion, type Maturity } from '../../../../../shared/src/assessment';
import { sum } from '../../../engine/text/collections';
import { shareOf, type Estimate } from '../../statistics/intervals';
import CRITERIA from './criteria.json';
import { measuresOf, type MeasureName, type Ungraded } from './measures';

/** The levels that a second assessor gave, blind, to some of the dimensions. */
export type SecondGrades = Partial<Record<DimensionId, number>>;

const TOP = 5;
/** Keeps a mean of 2.9999… from being M2. */
const ROUNDING = 1e-9;

/** A dimension has the highest level whose criteria it meets, with all those below. The whole is their mean, under the caps. */
export function gradeOf(assessment: Ungraded, anchorRows: number, second: SecondGrades = {}): Maturity {
  const measures = measuresOf(assessment);
  const allWeights = sum(CRITERIA.dimensions.map(({ weight }) => weight));
  const dimensions = CRITERIA.dimensions.map(({ id, weight, criteria }) => {
    const held = criteria.map((criterion) => heldAgainst(criterion, measures[criterion.measure as MeasureName]));
    const level = Math.min(TOP + 1, ...held.filter((one) => !isMet(one)).map((one) => one.level)) - 1;
    const gap = held.filter((one) => one.level === level + 1 && !isMet(one));
    // Of each measure, the highest bar that it cleared on the way.
    const evidence = new Map(held.filter((one) => one.level <= level).map((one) => [one.measure, one]));
    return { id: DimensionId.parse(id), weight: weight / allWeights, level, evidence: [...evidence.values()], gap };
  });
  const score = sum(dimensions.map(({ weight, level }) => weight * level));
  const gradedTwice = dimensions.filter(({ id }) => second[id] !== undefined);
  const secondAssessor = shareOf(gradedTwice, ({ id, level }) => second[id] === level);

  const { weakBelow, whenWeak, whenUnskilled, highRisk, credibility, assessorAgreement } = CRITERIA.caps;
  const weak = dimensions.filter(({ level }) => level < weakBelow).map(({ id }) => id);
  const among = (ids: readonly string[]) => {
    const found = weak.filter((id) => ids.includes(id));
    return found.length > 0 && found;
  };
  const holds: Record<Cap, DimensionId[] | boolean> = {
    noSkill: assessment.diagnoses.some((diagnosis) => diagnosis !== 'erratic'),
    weakDimension: among(DimensionId.options),
    assessorsDiffer: (secondAssessor.value ?? 1) < assessorAgreement,
    unfitForHighRisk: among(highRisk),
    notCredible: among(credibility),
    uncalibrated: anchorRows < CRITERIA.caps.anchorRows,
  };
  const capped = Math.min(
    Math.floor(score + ROUNDING),
    holds.weakDimension ? whenWeak : TOP,
    holds.noSkill ? whenUnskilled : TOP,
  );
  const caps = Object.entries(holds).flatMap(([cap, on]) =>
    on ? { cap: cap as Cap, dimensions: on === true ? [] : on } : [],
  );
  return { level: Math.max(0, capped - Number(holds.assessorsDiffer)), score, caps, secondAssessor, dimensions };
}

function heldAgainst(criterion: Omit<Criterion, 'value'>, measured: Estimate | number | null): Criterion {
  if (measured === null || typeof measured === 'number') return { ...criterion, value: measured };
  const end = criterion.atLeast === undefined ? measured.high : measured.low;
  return { ...criterion, value: criterion.sure ? end : measured.value };
}

const isMet = ({ value, atLeast = -Infinity, atMost = Infinity }: Criterion) =>
  value !== null && value >= atLeast - ROUNDING && value <= atMost + ROUNDING;
