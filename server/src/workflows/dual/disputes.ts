import { FORM_GATE, SIDES, type DualRecord, type ReviewRecord, type Ruling } from '../../../../shared/src/dual';
import { deliverablesOf } from './deliverables';
import { auditOf } from './independence';
import { ObjectUnderReview } from './object';
import { leadOf } from './pairing';
import type { Kept, Reviewers, Subject } from './ports';
import { cosinesOf, methodOf } from './reasons';
import { DualRefusal, refusals } from './refusal';
import { settled } from './verdict';
import { cleared, isAskedAlike } from './verify';

/** What a person may rule on. Signals and proved errors are not among these: no ruling makes an invalid review valid. */
const openToRuling = ({ issues, gates }: DualRecord): string[] => [
  ...issues.filter((issue) => issue.open_to_ruling).map(({ id }) => id),
  ...(gates.form === 'fail' ? [FORM_GATE] : []),
];

/** Records a person's rulings in a new revision. A later ruling on a subject replaces an earlier one, and both are kept. */
export async function rule(
  subject: Subject,
  record: DualRecord,
  rulings: readonly Omit<Ruling, 'at'>[],
): Promise<Kept> {
  const open = openToRuling(record);
  const stray = rulings.find((ruling) => !open.includes(ruling.subject));
  if (stray) {
    const notOpen = refusals.notOpen({ subject: stray.subject, open: open.join(', ') });
    throw new DualRefusal(open.length ? notOpen : refusals.nothingOpen());
  }
  const at = subject.now().toISOString();
  const kept = await revise(subject, record, {
    rulings: [...record.rulings, ...rulings.map((ruling) => ({ ...ruling, at }))],
  });
  await subject.learn(record, rulings);
  return kept;
}

/** Claims with a dispute and no ruling, that have not been sent a second time. */
export function resendable({ issues, resent }: DualRecord): number[] {
  const claimsWith = (test: (issue: DualRecord['issues'][number]) => unknown) =>
    new Set(issues.filter(test).map((issue) => leadOf(issue).claim));
  const ruled = claimsWith(({ ruling }) => ruling);
  return [...claimsWith((issue) => issue.open_to_ruling)].filter((id) => !ruled.has(id) && !resent.includes(id));
}

/** The object of a record, unless it has changed since. */
export async function objectOf(subject: Subject, record: DualRecord): Promise<ObjectUnderReview> {
  const object = await ObjectUnderReview.read(subject, record.object.selection ?? undefined);
  const isSame = object.isVersionOf(record.object) && object.claims.length === record.claims.length;
  if (!isSame) throw new DualRefusal(refusals.changedSince());
  return object;
}

/** Puts the disputed claims to both routes once more, as blind as the first time. Their new answers replace the old. */
export async function resend(subject: Subject, record: DualRecord, reviewers: Reviewers): Promise<Kept> {
  const ids = resendable(record);
  if (!ids.length) throw new DualRefusal(refusals.nothingToResend());
  const { routes, allowSharedGateway } = reviewers;
  const { a, b } = record.reviews;
  const isSameRoute = (side: 'a' | 'b') =>
    routes[side].model === record.reviews[side].model && routes[side].endpoint === record.reviews[side].endpoint;
  if (!SIDES.every(isSameRoute) || !isAskedAlike(record, routes))
    throw new DualRefusal(refusals.otherRoutes({ a: a.model, b: b.model }));
  const audit = auditOf(routes, allowSharedGateway);

  const object = await objectOf(subject, record);
  const spans = record.claims.filter(({ id }) => ids.includes(id));
  const send = await cleared(object, object.assignment(spans), { ...reviewers, cache: undefined });
  reviewers.onStage?.('V3');
  const reviews = await send((again, side) => amended(record.reviews[side], again, ids));
  const cosines = await cosinesOf(reviews, object.result.snapshot.meanings, reviewers.signal);
  const isSameMethod = methodOf(cosines) === record.consensus.similarity_method;
  const { previous } = record.meta;
  const meta = {
    ...record.meta,
    hetero_audit: audit,
    previous: previous && { ...previous, comparable: previous.comparable && isSameMethod },
  };
  return revise(subject, record, { reviews, meta, reason_cosines: cosines, resent: [...record.resent, ...ids] });
}

/** A claim that goes unanswered the second time keeps its first answer. An empty list is judged afresh. */
function amended(first: ReviewRecord, again: ReviewRecord, ids: readonly number[]): ReviewRecord {
  const verdicts = new Map(ids.map((id, index) => [id, again.verdicts[index]]));
  const issues = again.issues.map((issue) => ({ ...issue, claim: ids[issue.claim - 1] ?? 0 }));
  const isReplaced = (claim: number) => !!verdicts.get(claim);
  const kept = first.issues.filter(({ claim }) => !isReplaced(claim));
  const merged = [...kept, ...issues.filter(({ claim }) => isReplaced(claim))];
  const stillHolds = first.signals.filter(({ code }) => code === 'E3' || code === 'M2' || !merged.length);
  return {
    ...first,
    answered_by: [...new Set([...first.answered_by, ...again.answered_by])],
    verdicts: first.verdicts.map((verdict, index) => verdicts.get(index + 1) ?? verdict),
    issues: merged,
    signals: [...stillHolds, ...again.signals],
  };
}

const revise = (subject: Subject, record: DualRecord, changes: Partial<DualRecord>) =>
  subject.keep(deliverablesOf(settled({ ...record, ...changes, revision: record.revision + 1 })));
