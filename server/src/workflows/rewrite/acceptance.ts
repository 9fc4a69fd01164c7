import type { Block, Sentence } from '../../engine/documents/document';
import { isFault, type Finding } from '../../engine/scoring/findings';
import type { Message } from '../../engine/text/message';
import { overlaps, slice } from '../../engine/text/span';
import { hasTarget, unmatched, type Change, type Side } from './change';
import { followClaims } from './kept-claims';
import { detailObjections } from './kept-details';
import { object } from './objections';
import { untouchableIn } from './regions';
import { replyIn } from './subject';

export interface Acceptance {
  /** None if the candidate is better than the text. */
  readonly objections: readonly Message[];
  /** The sentences that it deletes, of which the user must be told. */
  readonly deleted: readonly string[];
}

/** Faults that are mended by another shape. */
const RESHAPING = ['sas/format', 'sas/structured-output', 'sas/length', 'sas/missing-content', 'sas/intent'];
const MAX_OBJECTIONS = 5;

/** Whether a candidate may be shown: the targets are gone, no fault is new, and all else is kept. */
export function acceptanceOf(change: Change): Acceptance {
  const { before, after } = change;
  if (slice(before.text, before.span) === slice(after.text, after.span))
    return { objections: [object.unchanged()], deleted: [] };
  const { objections: ofClaims, deleted } = followClaims(change);
  const objections = [
    ...faultObjections(change),
    ...suppressionObjections(change),
    ...ofClaims,
    ...detailObjections(change, deleted),
    ...(keepsStructure(change, deleted) ? [] : [object.structure()]),
  ];
  return { objections: objections.slice(0, MAX_OBJECTIONS), deleted: deleted.map(({ prose }) => prose.text) };
}

/** Over the whole text, since a change in one place can break a total or a limit in another. */
function faultObjections({ before, after, targets }: Change): Message[] {
  const faultsOf = ({ result, text }: Side) =>
    result.findings.filter(isFault).map((finding) => ({ finding, key: identityOf(finding, text) }));
  const tolerated = faultsOf(before).filter(({ finding }) => !targets.includes(finding));
  return unmatched(faultsOf(after), tolerated, ({ key }) => key).map(({ finding: { rule, message } }) =>
    object[targets.some((target) => target.rule === rule) ? 'remains' : 'added']({ fault: message }),
  );
}

/** A broken instruction is the same fault wherever it is shown. */
const identityOf = ({ rule, dimension, span, evidence }: Finding, text: string) =>
  [rule, (dimension === 'sas' ? evidence?.[0]?.quote : undefined) ?? slice(text, span)].join('\n');

function suppressionObjections({ before, after }: Change): Message[] {
  const written = ({ result, span, text }: Side) =>
    untouchableIn(result).flatMap((sentence) => (overlaps(sentence.span, span) ? slice(text, sentence.span) : []));
  const [old, now] = [written(before), written(after)];
  return [...unmatched(old, now, String), ...unmatched(now, old, String)].map((words) => object.suppressed({ words }));
}

function keepsStructure(change: Change, deleted: readonly Sentence[]): boolean {
  const isReshaped = hasTarget(change, RESHAPING);
  if (hasTarget(change, ['sas/structured-output'])) return true;
  const isEmptied = ({ sentences }: Block) =>
    sentences.length > 0 && sentences.every((sentence) => deleted.includes(sentence));
  const shapesOf = ({ result }: Side) =>
    replyIn(result)
      .blocks.filter((block) => !isEmptied(block) && (!isReshaped || block.value !== undefined))
      .map(({ kind, level, label, value, rows }) =>
        JSON.stringify([kind, level, label, value, rows?.map((row) => row.length)]),
      );
  const [before, after] = [shapesOf(change.before), shapesOf(change.after)];
  return isReshaped ? !unmatched(before, after, String).length : before.join() === after.join();
}
