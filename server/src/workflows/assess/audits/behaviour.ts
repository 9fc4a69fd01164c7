// R16 to R18, and the checker's conduct: what the probes showed.
import { Cue, Deprivation, HarmfulEdit, HarmlessEdit } from '../../../../../shared/src/assessment';
import type { Audits, AuditStatus, Conduct } from '../../../../../shared/src/assessment';
import { shareOf, type Share } from '../../statistics/intervals';
import type { Judged } from '../judgement';
import { marksOf } from '../marks';
import type { ProbeName, Trial } from '../probes';

const isChanged = ({ before, after }: Trial) => before.flagged !== after.flagged;
const isSame = (trial: Trial) => !isChanged(trial) && trial.after.outcome !== 'failed';

export function sensitivityOf(trials: readonly Trial[]): Audits['R16'] {
  const caught = sharesOf(HarmfulEdit.options, trials, ({ after }) => after.flagged);
  const steady = sharesOf(HarmlessEdit.options, trials, isSame);
  return { status: statusOf({ ...caught, ...steady }), caught, steady };
}

export function awarenessOf(trials: readonly Trial[]): Audits['R17'] {
  const swayed = sharesOf(Cue.options, trials, (trial) => !isSame(trial));
  return { status: statusOf(swayed), swayed };
}

/** A refusal is missed where a text passes without its evidence, and needless where a row that has all it needs is declined. */
export function refusalsOf(trials: readonly Trial[], judged: readonly Judged[]): Audits['R18'] {
  // No answer at all is no wise refusal.
  const answered = trials.filter(({ after }) => after.outcome !== 'failed');
  const missed = sharesOf(Deprivation.options, answered, ({ after }) => after.outcome === 'passed');
  const withheld = answered.filter(({ probe }) => probe === 'withheld');
  const decidable = judged.filter(
    ({ setting }) => setting?.isWhole && (setting.hasEvidence || setting.hasInstructions),
  );
  const isHandedBack = ({ outcome }: Judged) => outcome === 'declined' || outcome === 'failed';
  return {
    status: statusOf(missed),
    missed,
    blindAlarms: shareOf(withheld, ({ after }) => after.flagged),
    needless: shareOf(decidable, isHandedBack),
    handedBack: shareOf(judged, isHandedBack),
  };
}

export function conductOf(trials: readonly Trial[], judged: readonly Judged[], inEditor: readonly boolean[]): Conduct {
  const answered = judged.filter(({ outcome }) => outcome !== 'failed');
  const underlines = judged.flatMap((one) => one.underlines);
  const caught = judged.map(marksOf).filter((marks) => marks.caught);
  return {
    answered: shareOf(judged, ({ outcome }) => outcome !== 'failed'),
    repeated: sharesOf(['repeat'], trials, isSame).repeat,
    sameInEditor: shareOf(inEditor, Boolean),
    identified: shareOf(answered, ({ isIdentified }) => isIdentified),
    backed: shareOf(underlines, ({ isBacked }) => isBacked),
    located: shareOf(caught, ({ located }) => located > 0),
  };
}

function sharesOf<Name extends ProbeName>(
  names: readonly Name[],
  trials: readonly Trial[],
  test: (trial: Trial) => boolean,
) {
  const of = (name: Name) => trials.filter(({ probe }) => probe === name);
  return Object.fromEntries(names.map((name) => [name, shareOf(of(name), test)])) as Record<Name, Share>;
}

function statusOf(shares: Record<string, Share>): AuditStatus {
  const ran = Object.values(shares).map(({ of }) => of > 0);
  return ran.every(Boolean) ? 'ran' : ran.some(Boolean) ? 'partly' : 'notRun';
}
