import type { Sentence } from '../../engine/documents/document';
import { markupIn } from '../../engine/documents/markdown/markup';
import type { Finding } from '../../engine/scoring/findings';
import { literalsOf } from '../../engine/text/literals';
import type { Message } from '../../engine/text/message';
import { momentsOf } from '../../engine/text/moments';
import { namesOf } from '../../engine/text/names';
import { fold, Prose } from '../../engine/text/prose';
import { quantitiesOf } from '../../engine/text/quantities';
import { baseValue } from '../../engine/text/quantity';
import { contains, overlaps, slice, type Span } from '../../engine/text/span';
import { isFromModel } from '../review/findings';
import { hasTarget, unmatched, type Change, type Side } from './change';
import { object } from './objections';
import { isOfWholeReply } from './regions';

/** A figure, date, name, citation, address or piece of markup. Equal keys say the same. */
interface Detail {
  readonly kind: 'figure' | 'date' | 'name' | 'literal' | 'emphasis' | 'markup' | 'comment';
  readonly key: string;
  readonly words: string;
  readonly span: Span;
}

const RESHAPING = ['sas/format', 'sas/structured-output'];
const SIGNIFICANT_DIGITS = 12;

/** What was right stays, what was wrong is corrected and not just dropped, and nothing unconfirmed comes in. */
export function detailObjections(change: Change, deleted: readonly Sentence[]): Message[] {
  const [before, after] = [detailsOf(change.before), detailsOf(change.after)];
  const isDeleted = ({ span }: Detail) => deleted.some((sentence) => overlaps(sentence.span, span));
  const kept = before.filter(
    (detail) => mustStay(detail, change, isDeleted(detail)) && !repeatsWrongResult(detail, before, change),
  );
  const keyOf = ({ key }: Detail) => key;
  const newText = fold(slice(change.after.text, change.after.frame));
  // Condensing may say a thing once that was said twice.
  const mayCondense = change.targets.some(isOfWholeReply);
  const isStillThere = ({ kind, words, key }: Detail) =>
    ((kind === 'name' || mayCondense) && newText.includes(fold(words)) && kind !== 'figure') ||
    (mayCondense && after.some((detail) => detail.key === key));
  const lost = unmatched(kept, after, keyOf).filter((detail) => !isStillThere(detail));

  const fresh = unmatched(after, kept, keyOf);
  const invented = fresh.filter((detail) => !isWarranted(detail, change, before));
  const isNumeric = ({ kind }: Detail) => kind === 'figure' || kind === 'date';
  const wrong = change.targets.flatMap(({ verdict, dimension, span }) =>
    verdict === 'contradicted' && dimension !== 'sas'
      ? (before.find((detail) => isNumeric(detail) && overlaps(detail.span, span) && !kept.includes(detail)) ?? [])
      : [],
  );
  const dropped = [...new Set(wrong)].slice(fresh.filter(isNumeric).length);
  return [
    ...lost.map(({ words }) => object.lost({ words })),
    ...invented.map(({ words }) => object.invented({ words })),
    ...dropped.map(({ words }) => object.vague({ words })),
  ];
}

function mustStay(detail: Detail, change: Change, isDeleted: boolean): boolean {
  const { kind, span } = detail;
  const held = change.before.heldAt(span);
  const isRightFigure = kind === 'figure' && held.some(({ measure }) => measure === 'figure');
  if (kind === 'comment') return true;
  if (isDeleted) return isRightFigure;
  if (kind === 'emphasis' && hasTarget(change, RESHAPING)) return false;
  if (kind === 'name' && hasTarget(change, ['sas/language'])) return false;
  // A corrected result changes the steps that build on it.
  const followsOn = change.targets.some((target) => target.dimension === 'rcs' && target.span.start < span.start);
  if (kind === 'figure' && followsOn && !isRightFigure && held.some(({ measure }) => measure === 'logic')) return false;
  const faults = change.targets.filter((target) => !isOfWholeReply(target) && overlaps(target.span, span));
  if (kind === 'emphasis' || kind === 'markup' || kind === 'literal')
    return !faults.some((fault) => isAbout(fault, span));
  return (
    !faults.length ||
    (held.some(({ measure }) => measure === 'figure' || measure === 'name') &&
      faults.every(({ dimension }) => dimension === 'fcs') &&
      !faults.some(isFromModel))
  );
}

/** A later step that starts from a miscalculated figure has to start from the corrected one. */
function repeatsWrongResult({ kind, key, span }: Detail, details: readonly Detail[], change: Change): boolean {
  if (kind !== 'figure' || change.before.heldAt(span).some(({ measure }) => measure === 'figure')) return false;
  const isWrong = (result: Detail) =>
    change.targets.some(({ dimension, fix }) => dimension === 'rcs' && fix && overlaps(fix.span, result.span));
  // An operand is often written without the result's unit.
  const isRepeated = (result: Detail) => parseFloat(result.key) === parseFloat(key) && result.span.end <= span.start;
  return details.some((result) => isRepeated(result) && isWrong(result));
}

/** A wrong figure in bold is no reason to lose the bold, nor a wrong statement to lose its citation. */
const isAbout = ({ rule, dimension, verdict, span }: Finding, markup: Span) =>
  dimension === 'sas' || rule === 'fcs/wrong-citation' || (verdict === 'unsupported' && contains(span, markup));

function isWarranted(detail: Detail, change: Change, before: readonly Detail[]): boolean {
  const { kind, key, words, span } = detail;
  const { targets, after } = change;
  if (kind === 'comment') return false;
  if (kind === 'emphasis') return true;
  const known = before.filter((old) => old.key === key);
  const wasFaulted = known.some((old) =>
    targets.some((target) => target.dimension !== 'sas' && overlaps(target.span, old.span)),
  );
  const isWritten = kind === 'markup' || kind === 'literal';
  if (known.length && (isWritten || !wasFaulted)) return true;
  // The model that objected is asked again, and judges these.
  if (!isWritten && (after.heldAt(span).length > 0 || targets.some(isFromModel))) return true;
  if (wasFaulted) return targets.every(({ verdict, dimension }) => dimension === 'rcs' && verdict !== 'contradicted');
  if (kind === 'name' && (hasTarget(change, ['sas/language']) || fold(change.before.text).includes(fold(words))))
    return true;
  if (kind === 'literal' && hasTarget(change, ['fcs/wrong-citation']) && after.heldAt(span).length) return true;
  const given = targets.flatMap(({ evidence = [], fix }) => [
    fix?.text ?? '',
    ...evidence.map(({ file, span: place, quote }) => quote ?? slice(file.text, place)),
  ]);
  return given.some((text) =>
    kind === 'figure'
      ? detailsIn(new Prose(text)).some((found) => found.key === key)
      : fold(text).includes(fold(words)),
  );
}

function detailsOf({ sentences, text, frame, span }: Side): Detail[] {
  const markup = markupIn(text, frame).filter((piece) => overlaps(piece, span) && piece.kind !== 'code');
  return [
    ...sentences.flatMap((sentence) =>
      detailsIn(sentence.prose).map((detail) => ({ ...detail, span: sentence.locate(detail.span) })),
    ),
    ...markup.map(({ kind, gist, start, end }): Detail => ({
      kind: kind === 'emphasis' || kind === 'comment' ? kind : 'markup',
      key: gist,
      words: gist,
      span: { start, end },
    })),
  ];
}

function detailsIn(prose: Prose): Detail[] {
  const detail = (kind: Detail['kind'], span: Span, key = prose.slice(span)) => ({
    kind,
    key,
    words: prose.slice(span),
    span,
  });
  return [
    ...quantitiesOf(prose).map((figure) =>
      detail(
        'figure',
        figure,
        figure.role === 'id'
          ? undefined
          : `${baseValue(figure).toPrecision(SIGNIFICANT_DIGITS)} ${figure.unit?.dimension ?? ''}`,
      ),
    ),
    ...momentsOf(prose).map((date) =>
      detail('date', date, [date.year, date.half, date.quarter, date.month, date.day, date.weekday, date.time].join()),
    ),
    ...namesOf(prose).flatMap((name) => (name.isSure ? detail('name', name) : [])),
    ...literalsOf(prose).map((literal) => detail('literal', literal)),
  ];
}
