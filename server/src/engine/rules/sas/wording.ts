import type { Constraint } from '../../text/instructions/constraint';
import { finderFor } from '../../text/instructions/layout';
import { spansOf } from '../../text/instructions/marks';
import { defineMessages } from '../../text/message';
import { perObject } from '../../text/prose';
import { overlaps, slice } from '../../text/span';
import { constraintRule, ofKind, type Breach } from './constraint-rule';
import { piecesOf, type Piece } from './pieces';

const say = defineMessages('sas/wording', {
  used: { en: 'The text has "{words}"', zh: '文中有“{words}”' },
  absent: { en: 'The words do not occur', zh: '该词语没有出现' },
  otherForm: { en: 'In this exact form it occurs {count} times', zh: '该词的原形实际出现 {count} 次' },
  count: { en: 'It occurs {count} times', zh: '实际出现 {count} 次' },
});

const finderOf = perObject(({ phrases }: Constraint<'phrase'>) => finderFor(phrases));

export const wordingRule = constraintRule('sas/wording', ofKind('phrase'), (constraint, binding) => {
  const pieces = piecesOf(binding, constraint.part);
  const judge = constraint.range.max === 0 && !constraint.isLetter ? forbiddenUses : wrongFrequency;
  return pieces.length ? pieces.flatMap((piece) => judge(constraint, piece)) : undefined;
});

/** `word` with a capital where `model` has one. */
export function inCaseOf(model: string, word: string): string {
  const first = model.charAt(0);
  return first === first.toLowerCase() ? word : word.charAt(0).toUpperCase() + word.slice(1);
}

function forbiddenUses(constraint: Constraint<'phrase'>, { text, locate }: Piece): Breach[] {
  const { phrases, instead } = constraint;
  // "Acme" inside the wanted "Acme Cloud" is no use of the unwanted word.
  const wanted = instead
    ? spansOf(text, finderFor([instead]).exact).filter(
        (span) =>
          slice(text, span) === instead || !phrases.some((phrase) => phrase.toLowerCase() === instead.toLowerCase()),
      )
    : [];
  return spansOf(text, finderOf(constraint)[constraint.isKeyword ? 'exact' : 'inflected'])
    .filter((use) => !wanted.some((span) => overlaps(span, use)))
    .map((use) => {
      const [words, span] = [slice(text, use), locate(use)];
      const isExact = phrases.some((phrase) => phrase.toLowerCase() === words.toLowerCase());
      const fix = instead && isExact ? { span, text: inCaseOf(words, instead), safe: false } : undefined;
      return { fault: say.used({ words }), span, severity: isExact ? 'error' : 'warning', fix };
    });
}

/** "Cats" may or may not count as a use of "cat", so only a count that is short both ways is an error. */
function wrongFrequency(constraint: Constraint<'phrase'>, { text, locate, site }: Piece): Breach[] {
  const { range, isLetter } = constraint;
  const { exact, anywhere } = finderOf(constraint);
  const most = spansOf(text, anywhere);
  const fewest = isLetter ? most : spansOf(text, exact);
  const excess = fewest[range.max];
  if (excess) return [{ fault: say.count({ count: fewest.length }), span: locate(excess) }];
  if (fewest.length >= range.min) return [];
  if (most.length >= range.min)
    return [{ fault: say.otherForm({ count: fewest.length }), span: site, severity: 'warning' }];
  return [{ fault: most.length ? say.count({ count: most.length }) : say.absent(), span: site }];
}
