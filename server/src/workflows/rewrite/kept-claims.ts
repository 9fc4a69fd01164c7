import type { Sentence } from '../../engine/documents/document';
import type { Finding } from '../../engine/scoring/findings';
import { clausesOf, framesOf } from '../../engine/text/frames';
import type { Message } from '../../engine/text/message';
import { estimateTokens } from '../../engine/text/model-text';
import { overlaps } from '../../engine/text/span';
import { keysOf, termsOf } from '../../engine/text/terms';
import { isFromModel } from '../review/findings';
import { hasTarget, unmatched, type Change } from './change';
import { object } from './objections';
import { isOfWholeReply } from './regions';

/** Faults that are mended by saying more. */
const WANT_MORE = ['sas/missing-content', 'sas/intent', 'sas/length', 'sas/format', 'rcs/missing-step'];
/** Faults that may be mended by leaving out what states nothing. */
const WANT_LESS = ['sas/length', 'sas/format', 'sas/intent'];
/** Faults whose mending leaves no sentence to compare with. */
const RECAST = ['sas/language', 'sas/structured-output'];
/** A sentence lives on in others that have at least this share of its terms. */
const LEAST_SHARED = 0.5;
/** A text takes about as many tokens in one language as in another. */
const LEAST_TRANSLATED = 0.4;

/** Follows each sentence into the candidate. `deleted` are those that are gone, and were allowed to go. */
export function followClaims(change: Change): { objections: Message[]; deleted: Sentence[] } {
  const { before, after } = change;
  const wordsOf = ({ prose }: Sentence) =>
    prose.text
      .split('\n')
      .map((line) => line.trim())
      .join(' ');
  const changed = unmatched(before.sentences, after.sentences, wordsOf);
  const fresh = unmatched(after.sentences, before.sentences, wordsOf);
  const objections: Message[] = [];
  const deleted: Sentence[] = [];
  const mayCondense = hasTarget(change, ['sas/length']);
  if (hasTarget(change, RECAST) && (fresh.length || after.blocks.length)) {
    const isTranslation = !mayCondense && !hasTarget(change, ['sas/structured-output']);
    return { objections: isTranslation && isAbridged(changed, fresh) ? [object.abridged()] : [], deleted };
  }

  const heirs = new Set<Sentence>();
  for (const sentence of changed) {
    const faults = change.targets.filter((target) => !isOfWholeReply(target) && overlaps(target.span, sentence.span));
    const heir = heirOf(sentence, faults, fresh);
    if (heir) heirs.add(heir);
    const objection = heir ? toRewording(change, sentence, faults, heir) : toDeletion(change, sentence, faults);
    if (objection) objections.push(objection);
    else if (!heir) deleted.push(sentence);
    else if (!mayCondense)
      objections.push(...lostClauses(sentence, faults, fresh).map((words) => object.lost({ words })));
  }
  for (const sentence of fresh) {
    const isSplitOff = share([...keysOf(sentence.prose)], changed) > LEAST_SHARED;
    const isWarranted = heirs.has(sentence) || isSplitOff || after.verdictOn(sentence) === 'supported';
    if (!isWarranted && !hasTarget(change, WANT_MORE)) objections.push(object.invented({ words: sentence.prose.text }));
  }
  return { objections, deleted };
}

/** The new sentence that says most of what the old one said, apart from its faulty words. */
function heirOf(sentence: Sentence, faults: readonly Finding[], fresh: readonly Sentence[]): Sentence | undefined {
  if (sentence.cell)
    return (
      fresh.find(({ cell }) => cell?.row === sentence.cell?.row && cell?.column === sentence.cell?.column) ?? fresh[0]
    );
  const sound = soundKeysOf(sentence, faults);
  const keys = sound.length > 1 ? sound : [...keysOf(sentence.prose)];
  if (share(keys, fresh) < LEAST_SHARED) return undefined;
  return fresh.reduce((best, other) => (share(keys, [other]) > share(keys, [best]) ? other : best));
}

/** Clauses that had no fault, and are gone. One of a single term only links others, as "Therefore" does. */
function lostClauses(sentence: Sentence, faults: readonly Finding[], fresh: readonly Sentence[]): string[] {
  return framesOf(sentence.prose).flatMap((clause) => {
    // Figures may follow a corrected result, and are guarded as details.
    const words = clause.content.filter((term) => !clause.quantities.some((figure) => overlaps(figure, term)));
    const keys = words.map(({ key }) => key);
    const isSound = !faults.some(({ span }) => overlaps(span, sentence.locate(clause)));
    return isSound && keys.length > 1 && share(keys, fresh) < LEAST_SHARED ? sentence.prose.slice(clause) : [];
  });
}

/** A translation may join sentences, but each then remains a clause. */
function isAbridged(original: readonly Sentence[], translated: readonly Sentence[]): boolean {
  const sizeOf = (sentences: readonly Sentence[]) => estimateTokens(sentences.map(({ prose }) => prose.text).join(''));
  const clauses = translated.flatMap(({ prose }) => clausesOf(prose));
  return clauses.length < original.length || sizeOf(translated) < LEAST_TRANSLATED * sizeOf(original);
}

function toDeletion(change: Change, sentence: Sentence, faults: readonly Finding[]): Message | undefined {
  const verdict = change.before.verdictOn(sentence);
  const isForbidden = faults.some(({ rule }) => rule.startsWith('sas/forbidden'));
  const isFiller = !verdict && (faults.length > 0 || hasTarget(change, WANT_LESS));
  const mayGo = verdict === 'unsupported' || isFiller || (isForbidden && verdict === 'unchecked');
  return mayGo ? undefined : object.deleted({ words: sentence.prose.text });
}

function toRewording(
  change: Change,
  sentence: Sentence,
  faults: readonly Finding[],
  heir: Sentence,
): Message | undefined {
  const { before, after, targets } = change;
  if (after.verdictOn(heir) === 'supported' && (faults.length > 0 || before.verdictOn(sentence) === 'supported'))
    return undefined;
  const words = sentence.prose.text;
  const ofFact = faults.filter((fault) => fault.dimension === 'fcs' && !isFromModel(fault));
  if (ofFact.length)
    return ofFact.every((fault) => isMended(change, sentence, fault, heir))
      ? undefined
      : object.unconfirmed({ words: heir.prose.text });
  if (faults.some(({ dimension, rule }) => dimension !== 'sas' || rule === 'sas/contradicts-earlier')) return undefined;
  if (isNegative(sentence) !== isNegative(heir) && !faults.length) return object.reversed({ words });
  const followsOn = targets.some(({ dimension }) => dimension === 'rcs') && after.heldAt(heir.span).length > 0;
  return faults.length || followsOn || targets.some(isOfWholeReply) ? undefined : object.altered({ words });
}

/** A finding also goes when the rules can no longer read the sentence, which mends nothing. */
function isMended({ before, after }: Change, sentence: Sentence, fault: Finding, heir: Sentence): boolean {
  const sound = new Set(soundKeysOf(sentence, [fault]));
  if (fault.verdict === 'unsupported' && [...keysOf(heir.prose)].every((key) => sound.has(key))) return true;
  const held = (observations: { measure: string }[]) =>
    observations.filter(({ measure }) => measure === fault.measure).length;
  return fault.measure !== 'statement' && held(after.heldAt(heir.span)) > held(before.heldAt(sentence.span));
}

const soundKeysOf = (sentence: Sentence, faults: readonly Finding[]) =>
  termsOf(sentence.prose).flatMap((term) =>
    faults.some(({ span }) => overlaps(span, sentence.locate(term))) ? [] : term.key,
  );

function share(keys: readonly string[], among: readonly Sentence[]): number {
  const found = keys.filter((key) => among.some(({ prose }) => keysOf(prose).has(key)));
  return keys.length ? found.length / keys.length : 0;
}

const isNegative = ({ prose }: Sentence) => framesOf(prose).some(({ negation }) => negation);
