import type { Turn } from '../documents/document';
import { MarkdownReader, readTurn } from '../documents/markdown/reader';
import { outputSchemaOf } from '../documents/prompts/declarations';
import { without } from '../documents/prompts/messages';
import { isGuide } from '../documents/prompts/names';
import type { PromptDocument } from '../documents/prompts/reader';
import { samplesOf, spanInTurn } from '../documents/prompts/samples';
import { SCHEMA_LEAD } from '../text/en/norms';
import { isLengthUnit, type Unit } from '../text/instructions/constraint';
import { perProse } from '../text/prose';
import { contains, type Span } from '../text/span';
import { normsOf, type PlacedNorm } from './norms';

/**
 * The parts of a prompt file that bind a reply, as turns for the constraint reader. Samples are left out, and so are rules
 * for one case or for something else than the reply. `about` has the keys of what the reply is known to be.
 */
export function instructionsOf(document: PromptDocument, about: readonly string[] = []): Turn[] {
  const role = isGuide(document.format) ? 'system' : 'user';
  const aside: Span[] = [
    ...(document.template?.branches ?? []),
    ...normsAside(document, about).map(({ sentence }) => sentence.span),
    ...samplesOf(document).map(({ turn, whole }) => turn.locate(whole)),
  ];
  const turns = document.turns.flatMap((turn) => {
    if (turn.role === 'assistant' || turn.role === 'tool') return [];
    const cuts = aside
      .filter((span) => contains(turn.span, span))
      .map((span) => ({ ...spanInTurn(turn, span), text: '\n' }));
    const kept = without(turn.text, { start: 0, end: turn.text.length }, cuts);
    const [anchor] = turn.sentences;
    const reader = anchor ? readerOf(anchor.prose) : new MarkdownReader();
    return [reader.read({ role, file: turn.file, text: kept.text, locate: (span) => turn.locate(kept.locate(span)) })];
  });
  const output = outputSchemaOf(document);
  if (!output) return turns;
  const text = `${SCHEMA_LEAD} ${JSON.stringify(output.schema)}`;
  return [...turns, readTurn({ role, file: document, text, locate: () => output.span })];
}

/** Turns are built anew on each edit, but their first sentence stays, and so can carry what was read of them. */
const readerOf = perProse(() => new MarkdownReader());

/** "Keep functions under 60 lines" limits no reply. A prompt for one task may call its reply by name, though. */
function normsAside(document: PromptDocument, about: readonly string[]): PlacedNorm[] {
  const norms = normsOf(document);
  const isLength = ({ limits }: PlacedNorm) => limits.some(({ unit }) => isLengthUnit(unit as Unit));
  const pieces = new Set(norms.filter(isLength).map(({ subject }) => subject.join()));
  const isNamed = (keys: readonly string[]) => keys.some((key) => about.includes(key));
  return norms.filter((norm) => {
    if (norm.isExcepted || !norm.sections.every(isNamed)) return true;
    if (!norm.subject.length || isNamed(norm.subject)) return false;
    return isGuide(document.format) ? norm.limits.length + norm.choices.length > 0 : isLength(norm) && pieces.size > 1;
  });
}
