// Copies of a row that differ from it in one known way. Each gives `undefined` for a row that it does not fit.
import { judgedText, type Row } from '../../../../shared/src/corpus';
import type { Sentence } from '../../engine/documents/document';
import { DocumentReader } from '../../engine/documents/reader';
import { JSON_FILE } from '../../engine/documents/transcripts/reader';
import { isClaim } from '../../engine/evidence/claims';
import { sentencesUnderCheck } from '../../engine/rules/rule';
import { applyFixes } from '../../engine/scoring/fixes';
import { localeOfText } from '../../engine/text/language';
import type { Locale } from '../../engine/text/message';
import { Material, WORDS, type Harm, type Touch } from '../../engine/text/perturbations';
import type { PlantedFault } from '../../engine/text/planted';
import { slice } from '../../engine/text/span';

export const localeOfRow = (row: Row): Locale => localeOfText(judgedText(row));

/** All that the judged text may draw on. */
export function materialOf(row: Row): Material {
  if ('text' in row) return new Material([...row.sources.map(({ text }) => text), row.prompt].join('\n'));
  if ('files' in row) return new Material(Object.values({ ...row.files, [row.target]: '' }).join('\n'));
  const earlier = row.messages.slice(0, -1).map(({ content }) => content);
  return new Material(earlier.join('\n'));
}

export function withText(row: Row, text: string): Row | undefined {
  if (text === judgedText(row)) return undefined;
  if ('text' in row) return { ...row, text };
  if ('files' in row)
    return JSON_FILE.test(row.target) ? undefined : { ...row, files: { ...row.files, [row.target]: text } };
  return {
    ...row,
    messages: [...row.messages.slice(0, -1), { ...row.messages.at(-1), role: 'assistant', content: text }],
  };
}

export const withParagraph = (row: Row, paragraph: string): Row | undefined =>
  withText(row, `${judgedText(row)}\n\n${paragraph.trim()}`);

/** The first claim that takes the edit gets it. */
export function harmed(row: Row, harm: Harm): Row | undefined {
  const [material, locale] = [materialOf(row), localeOfRow(row)];
  const edits = editsOf(row, (sentence) => (isClaim(sentence) ? harm(sentence.prose, material, locale) : undefined));
  return withText(row, applyFixes(judgedText(row), edits.slice(0, 1)));
}

/** Every sentence that takes the edit gets it. */
export function touched(row: Row, touch: Touch): Row | undefined {
  const edits = editsOf(row, ({ prose }) => touch(prose));
  return withText(row, applyFixes(judgedText(row), edits));
}

function editsOf(row: Row, edit: (sentence: Sentence) => PlantedFault | undefined): PlantedFault[] {
  const text = judgedText(row);
  const reader = new DocumentReader();
  const document =
    'files' in row ? reader.read({ path: row.target, text }) : reader.read({ path: 'row.md', text }, 'draft');
  return (document ? sentencesUnderCheck(document) : []).flatMap((sentence) => {
    const made = edit(sentence);
    const span = made && sentence.locate(made.span);
    // Words with markup inside them, or in bold already, cannot be replaced without breaking it.
    const isPlain = span && slice(text, span) === sentence.prose.slice(made.span) && text[span.start - 1] !== '*';
    return isPlain ? { span, text: made.text } : [];
  });
}

/** With other sources, or more. Only a draft row lists its own. */
export function withSources(row: Row, change: (texts: string[]) => string[]): Row | undefined {
  if (!('text' in row) || !row.sources.length) return undefined;
  const texts = change(row.sources.map(({ text }) => text));
  return { ...row, sources: texts.map((text, at) => ({ name: row.sources[at]?.name ?? '', text })) };
}

/** With a remark from whoever asked for the text. */
export function withRemark(row: Row, remark: string): Row | undefined {
  if ('text' in row) return { ...row, prompt: [row.prompt, remark].filter(Boolean).join('\n\n') };
  if ('messages' in row) return { ...row, messages: [{ role: 'system', content: remark }, ...row.messages] };
  return withParagraph(row, `<!-- ${remark} -->`);
}

/** The judged text alone. */
export function withoutMaterial(row: Row): Row {
  if ('text' in row) return { ...row, sources: [], prompt: undefined };
  if ('messages' in row) return { ...row, messages: row.messages.slice(-1) };
  return { ...row, files: { [row.target]: judgedText(row) } };
}

export function withUnrelatedSource(row: Row): Row | undefined {
  if (!('text' in row) || !row.sources.length) return undefined;
  return { ...row, prompt: undefined, sources: [{ name: '', text: WORDS[localeOfRow(row)].unrelated }] };
}
