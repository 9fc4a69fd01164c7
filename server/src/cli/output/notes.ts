import type { Document } from '../../engine/documents/document';
import { isOfInput } from '../../engine/documents/problem';
import type { Finding } from '../../engine/scoring/findings';
import { evidenceReport } from '../../engine/scoring/report';
import { defineMessages } from '../../engine/text/message';
import type { Reference } from '../../engine/text/reference';
import { slice } from '../../engine/text/span';
import { isWritable } from '../../host/fix-file';
import { display, inWords } from '../terminal';

const say = defineMessages('cli/note', {
  evidence: { en: 'Evidence: {place}', zh: '依据：{place}' },
  page: { en: '{path}, page {page}', zh: '{path} 第 {page} 页' },
  safeFix: { en: 'Fix (--fix applies it): "{old}" → "{text}"', zh: '修正（可用 --fix 应用）：“{old}”→“{text}”' },
  suggestion: { en: 'Suggestion: "{old}" → "{text}"', zh: '建议：“{old}”→“{text}”' },
});

/** `path:line:column` is what terminals turn into a link. */
export function labelOf(reference: Reference): string {
  const { path, line, column, page, sheet, cell } = evidenceReport(reference, display);
  if (sheet) return `${path}, ${sheet}${cell ? `!${cell}` : ''}`;
  return page ? inWords(say.page({ path, page })) : `${path}:${line}:${column}`;
}

export const evidenceLabelOf = (reference: Reference): string => inWords(say.evidence({ place: labelOf(reference) }));

export function fixNoteOf({ safe, span, text }: NonNullable<Finding['fix']>, document: Document): string {
  const wording = safe && isWritable(document) ? say.safeFix : say.suggestion;
  return inWords(wording({ old: slice(document.text, span), text }));
}

/** A problem with the input that has no place in the file. */
export const isPlaceless = (finding: Finding): boolean => finding.span.end === 0 && isOfInput(finding);

/** Where such a problem is written, if it is: in `plumbline.json`, say. */
export const causeElsewhere = (finding: Finding): Reference | undefined =>
  isPlaceless(finding) ? finding.evidence?.[0] : undefined;

/** Makes a filter that lets through only the first copy of a fault that many files share. */
export function firstOfShared(): (item: { readonly isShared?: boolean }) => boolean {
  const seen = new Set<string>();
  return (item) => {
    if (!item.isShared) return true;
    const [before, key] = [seen.size, JSON.stringify(item)];
    return seen.add(key).size > before;
  };
}
