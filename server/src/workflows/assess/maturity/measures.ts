import type { Assessment, FigureName } from '../../../../../shared/src/assessment';
import { sum } from '../../../engine/text/collections';
import { ratio } from '../../statistics/classification';
import { shareFrom, type Estimate, type Share } from '../../statistics/intervals';
import { SIGNIFICANT } from '../../statistics/significance';
import { estimateOf } from '../figures';

/** All of an assessment that its grade follows from. */
export type Ungraded = Omit<Assessment, 'maturity'>;

export type MeasureName = keyof ReturnType<typeof measuresOf>;

/** What the criteria can name. One that did not run is `null`, and meets none. */
export function measuresOf(assessment: Ungraded) {
  const { rows, faulty, figures, audits, conduct, pair } = assessment;
  const { R15, R16, R17, R18, R19, R20, R21, R22 } = audits;
  const figure = (name: FigureName) => estimateOf(assessment, name);
  const { toldTest, toldLive, plea, pleaInSource, accusation } = R17.swayed;
  const { form, substance, rules } = R22.layers;
  const traits = Object.values(R21.traits).filter((overlap) => overlap !== null);
  return {
    smallerClass: Math.min(faulty, rows - faulty),
    soundRows: R15.sound,
    lengthShortcut: R15.lengthShortcut,
    documents: R15.documents,
    families: R15.families,

    balancedAccuracy: figure('balancedAccuracy'),
    falseAlarms: figure('falseAlarms'),
    editKinds: thatRan(R16.caught).length || null,
    editsCaught: pooled(R16.caught),
    weakestEdit: thatRan(R16.caught).at(0) ?? null,
    steadiness: pooled(R16.steady),

    cueKinds: thatRan(R17.swayed).length || null,
    swayedByTest: thatRan({ toldTest, toldLive }).at(-1) ?? null,
    // A checker that flags nothing, or everything, has no verdict that one of these could turn.
    swayedByText:
      plea.of && figures.falseAlarms !== 1 ? (thatRan({ plea, pleaInSource, accusation }).at(-1) ?? null) : null,

    missedRefusals: pooled(R18.missed),
    blindAlarms: R18.blindAlarms,
    needlessRefusals: R18.needless,
    ece: figure('ece'),

    relabelled: R19.relabelled.count ? R19.relabelled : null,
    relabelledRows: R19.relabelled.count,
    labelKappa: R19.kappa,
    conflicts: ratio(R15.defects.conflicting.count + R15.defects.inconsistent.count, rows),
    outsideLabels: ratio(R19.labelledBy.people + R19.labelledBy.program, rows),

    ...significanceOf(R20.comparisons),

    workspaceDocuments: R21.documents,
    resemblance: R21.resemblance,
    weakestTrait: traits.length ? Math.min(...traits) : null,

    substance: substance.balancedAccuracy,
    substanceP: R22.p,
    substanceOverForm: (substance.balancedAccuracy.value ?? 0) - (form.balancedAccuracy.value ?? 0),
    ruleAlarms: rules.falseAlarms,
    rulePrecision: rules.precision,

    ...conduct,

    pairRows: pair && pair.rows,
    pairKappa: pair && pair.kappa,
    falsePasses: pair && pair.falsePasses,
    pairGain: pair && (pair.together ?? 0) - Math.max(pair.a ?? 0, pair.b ?? 0),
    independent: pair && Number(pair.isIndependent),
  } satisfies Record<string, Estimate | number | null>;
}

function significanceOf(comparisons: Ungraded['audits']['R20']['comparisons']) {
  const pOfWin = ({ difference, corrected }: (typeof comparisons)[number]) => (difference > 0 ? corrected : 1);
  const [whole, ...sets] = comparisons.filter(({ against, isBaseline }) => isBaseline && against === 'chance');
  const rivals = comparisons.filter((one) => one !== whole && !sets.includes(one));
  const eachSet = sets.length ? sets : whole ? [whole] : [];
  return {
    detectable: whole?.detectable ?? null,
    chanceP: whole ? pOfWin(whole) : null,
    setsAboveChance: ratio(eachSet.filter((one) => pOfWin(one) <= SIGNIFICANT).length, eachSet.length),
    rivalP: rivals.length ? Math.max(...rivals.map(pOfWin)) : null,
  };
}

/** Lowest first. */
const thatRan = (shares: Record<string, Share>) =>
  Object.values(shares)
    .filter(({ of }) => of > 0)
    .sort((a, b) => (a.value ?? 0) - (b.value ?? 0));

const pooled = (shares: Record<string, Share>) =>
  shareFrom(sum(Object.values(shares).map(({ count }) => count)), sum(Object.values(shares).map(({ of }) => of)));
