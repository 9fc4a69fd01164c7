import { isLengthUnit, type Constraint, type Unit } from '../text/instructions/constraint';
import { LANGUAGE_NAMES } from '../text/instructions/languages';
import { keysOfSubject } from '../text/instructions/mentions';
import { CONTENT } from '../text/instructions/read-content';
import { UNITS } from '../text/instructions/read-counts';
import { isAbout } from '../text/instructions/topics';
import { FORM, SENTENCE } from '../text/instructions/wording';
import { fold } from '../text/prose';
import { termsIn } from '../text/terms';

const LISTS: readonly Unit[] = ['bullets', 'numbered', 'items', 'things'];
const LAYOUTS: readonly Unit[] = [...LISTS, 'tables', 'headings', 'code', 'bold'];

/** Whether a later constraint takes the place of an earlier one. */
export function replaces(later: Constraint, earlier: Constraint): boolean {
  if (later.kind === 'count' && earlier.kind === 'count' && later.part?.of === earlier.part?.of)
    if (later.unit === earlier.unit || (isLengthUnit(later.unit) && isLengthUnit(earlier.unit))) return true;
  if (
    later.kind === earlier.kind &&
    ['language', 'case', 'spelling', 'data', 'keys', 'role', 'ceiling'].includes(later.kind)
  )
    return true;
  if (later.kind === 'edge' && earlier.kind === 'edge' && !later.isForbidden && !earlier.isForbidden)
    return later.edge === earlier.edge;
  return conflicts(later, earlier) || JSON.stringify(later) === JSON.stringify(earlier);
}

/** Whether a reply could hardly keep both. */
export const conflicts = (a: Constraint, b: Constraint): boolean => excludes(a, b) || excludes(b, a);

/** Whether a clause that takes something back ("lists are fine now") speaks of this constraint. */
export function isLiftedBy(constraint: Constraint, lift: string): boolean {
  const units = UNITS.findAll(lift).map(({ value }) => value);
  switch (constraint.kind) {
    case 'count': {
      const { unit } = constraint;
      if (isLengthUnit(unit)) return SENTENCE.LIFTS_LENGTH.test(lift) || units.some(isLengthUnit);
      if (LAYOUTS.includes(unit) || unit === 'markdown') if (SENTENCE.LIFTS_FORMAT.test(lift)) return true;
      return units.some((named) => named === unit || (LISTS.includes(named) && LISTS.includes(unit)));
    }
    case 'data':
    case 'keys':
    case 'layout':
    case 'divider':
      return SENTENCE.LIFTS_FORMAT.test(lift);
    case 'language':
    case 'spelling':
      return SENTENCE.LIFTS_LANGUAGE.test(lift) || LANGUAGE_NAMES.find(lift) !== undefined;
    case 'case':
      return FORM.UPPER.test(lift) || FORM.LOWER.test(lift);
    case 'phrase':
    case 'edge':
      return (
        constraint.phrases.some((phrase) => lift.includes(fold(phrase))) ||
        (constraint.kind === 'edge' && SENTENCE.LIFTS_EDGE.test(lift))
      );
    case 'forbidden':
    case 'required':
      return (
        (!!constraint.topic && isAbout(lift, constraint.topic)) ||
        termsIn(lift).some(({ key }) => keysOfSubject(constraint).includes(key))
      );
    case 'ceiling':
      return CONTENT.CEILING.test(lift);
    case 'role':
      return SENTENCE.LIFTS_ROLE.test(lift);
    default:
      return false;
  }
}

function excludes(a: Constraint, b: Constraint): boolean {
  if (a.kind === 'language' && b.kind === 'language') return a.language !== b.language;
  if (a.kind === 'case' && b.kind === 'case') return a.letters !== b.letters;
  if (a.kind === 'spelling' && b.kind === 'spelling') return a.spelling !== b.spelling;
  if (a.kind === 'data' && b.kind === 'data') return a.format !== b.format;
  if ((a.kind === 'data' || a.kind === 'keys') && b.kind === 'count')
    return (
      !b.part &&
      b.range.min > 0 &&
      [...LAYOUTS, 'paragraphs', 'sentences'].includes(b.unit) &&
      !['code', 'things', 'items'].includes(b.unit)
    );
  if (a.kind === 'phrase' && b.kind === 'phrase')
    return fold(a.phrases.join()) === fold(b.phrases.join()) && a.range.max < b.range.min;
  if (a.kind === 'forbidden' && b.kind === 'required')
    return a.topic ? a.topic === b.topic : fold(a.subject) === fold(b.subject);
  if (a.kind !== 'count' || b.kind !== 'count' || a.part?.of !== b.part?.of) return false;
  if (a.unit === b.unit) return a.range.max < b.range.min;
  if (b.range.min === 0 || b.unit === 'things') return false;
  if (a.range.max === 0)
    return a.unit === 'markdown' ? LAYOUTS.includes(b.unit) : a.unit === 'items' && LISTS.includes(b.unit);
  if (a.unit === 'paragraphs' && a.range.max === 1) return b.unit === 'tables' || LISTS.includes(b.unit);
  return a.unit === 'sentences' && (b.unit === 'paragraphs' || LISTS.includes(b.unit)) && a.range.max < b.range.min;
}
