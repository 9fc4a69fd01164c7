import { randomBytes } from 'node:crypto';
import { version } from '../../../../package.json';
import {
  SIDES,
  type DualRecord,
  type Observed,
  type ReviewRecord,
  type Side,
  type Stage,
} from '../../../../shared/src/dual';
import { MODEL } from '../../engine/heads/lexical/model';
import { localPathsOf } from '../../engine/rules/form/links';
import { findingReport } from '../../engine/scoring/report';
import { sha256Of } from '../../engine/text/hash';
import { positionAt } from '../../engine/text/lines';
import type { Span } from '../../engine/text/span';
import { promptVersion } from '../review/prompt';
import { deliverablesOf } from './deliverables';
import { formResultsOf } from './form-gate';
import { auditOf, mapBoth, onBoth, precheck, type Both } from './independence';
import { ObjectUnderReview } from './object';
import type { Kept, Reviewers, Subject } from './ports';
import { cosinesOf, methodOf } from './reasons';
import { DualRefusal, refusals } from './refusal';
import { Reviewer, type Assignment } from './reviewer';
import { settled } from './verdict';

/** Stages V0 to V7. It returns a stored verdict of two reviews, or throws a `DualRefusal`. */
export async function verify(subject: Subject, reviewers: Reviewers, selection?: readonly Span[]): Promise<Kept> {
  const stages: Observed['stages'] = [];
  const enter = (stage: Stage) => {
    if (reviewers.signal?.aborted) throw new DualRefusal(refusals.cancelled());
    stages.push({ stage, at: subject.now().toISOString() });
    reviewers.onStage?.(stage);
  };

  enter('V0');
  const id = runIdAt(subject.now());
  let object = await ObjectUnderReview.read(subject, selection);

  enter('V1');
  if (!object.claims.length) throw new DualRefusal(refusals.noClaims());
  const { evidence, document } = object.result.snapshot;
  if (document.kind === 'draft' && !object.description.has_evidence && !evidence.declared.length) {
    if ((await reviewers.askForEvidence?.()) === false) throw new DualRefusal(refusals.cancelled());
    if (reviewers.askForEvidence) object = await ObjectUnderReview.read(subject, selection);
    if (object.result.snapshot.document.text !== document.text) throw new DualRefusal(refusals.changed());
  }

  enter('V2');
  object.assertWhole();
  const audit = auditOf(reviewers.routes, reviewers.allowSharedGateway);
  const send = await cleared(object, object.assignment(), reviewers);

  enter('V3');
  const [reviews, offline, last] = await Promise.all([send(), offlineGates(object, subject), subject.lastRecord()]);

  enter('V4');
  const claims = object.claims.map(({ id, sentence: { prose, span } }) => {
    return { id, text: prose.text, ...span, line: positionAt(document, span.start).line };
  });
  const cosines = await cosinesOf(reviews, object.result.snapshot.meanings, reviewers.signal);
  const isComparable = last && isAskedAlike(last, reviews) && last.consensus.similarity_method === methodOf(cosines);
  const meta = {
    engine_version: version,
    weights_sha256: sha256Of(JSON.stringify(MODEL)),
    prompt_version: promptVersion(),
    hetero_audit: audit,
    previous: last ? { id: last.id, comparable: !!isComparable } : null,
  };

  enter('V5');
  const described = { id, revision: 1, language: object.display.locale, object: object.description, stages, claims };
  const record = settled({
    version: 1,
    ...described,
    reviews,
    ...offline,
    rulings: [],
    resent: [],
    reason_cosines: cosines,
    meta,
  });

  enter('V6');
  // The deliverables list all eight stages, so they are written out within the last.
  enter('V7');
  return subject.keep(deliverablesOf(record), document.text);
}

type Amend = (review: ReviewRecord, side: Side) => ReviewRecord;

/** All that must hold before text leaves: the cap, the user's consent, two models that answer, an unchanged object. */
export async function cleared(object: ObjectUnderReview, assignment: Assignment, reviewers: Reviewers) {
  const { routes, cache, tokenCap, signal } = reviewers;
  const both = await onBoth(routes, (route) => Reviewer.of(route, assignment, { cache, tokenCap, signal }));
  const destinations = mapBoth(both, ({ run, estimate }) => ({ route: run.route, tokens: estimate }));
  if (!(await reviewers.consent(destinations))) throw new DualRefusal(refusals.cancelled());
  await precheck(routes, signal);
  await object.assertUnchanged();

  return async (amend: Amend = (review) => review): Promise<Both<ReviewRecord>> => {
    const reviews = await onBoth(both, (reviewer, side) => reviewer.review((review) => amend(review, side)));
    await object.assertUnchanged();
    return reviews;
  };
}

/** Whether a record was made by these models, with today's prompt. */
export function isAskedAlike({ reviews, meta }: DualRecord, models: Both<{ model: string }>): boolean {
  const namesOf = (both: typeof models) => SIDES.map((side) => both[side].model).sort();
  return meta.prompt_version === promptVersion() && namesOf(reviews).join() === namesOf(models).join();
}

async function offlineGates(object: ObjectUnderReview, subject: Subject) {
  const { result, display, selection } = object;
  const { document } = result.snapshot;
  const deadPaths = await subject.deadAmong(document.kind === 'transcript' ? new Set() : localPathsOf(document));
  return {
    form: formResultsOf(result, deadPaths, display, selection),
    rule_findings: object.ruleFindings.map((finding) => findingReport(finding, document, display)),
    rule_coverage: result.coverage,
  };
}

/** Sorts by time, and differs for two runs that start together. */
function runIdAt(time: Date): string {
  const stamp = time.toISOString().replaceAll('-', '').replaceAll(':', '').replace('.', '').replace('T', '-');
  return `${stamp}-${randomBytes(3).toString('hex')}`;
}
