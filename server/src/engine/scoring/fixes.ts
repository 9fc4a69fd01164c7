import type { Fix } from '../rules/rule';
import type { Finding } from './findings';

/** The fixes that may be applied unseen, in order and without overlaps. */
export function safeFixes(findings: readonly Finding[]): Fix[] {
  const chosen: Fix[] = [];
  const fixes = findings.flatMap(({ fix }) => (fix?.safe ? [fix] : [])).sort((a, b) => a.span.start - b.span.start);
  for (const fix of fixes) if (fix.span.start > (chosen.at(-1)?.span.end ?? -1)) chosen.push(fix);
  return chosen;
}

/** The fixes are in order and do not overlap. */
export function applyFixes(text: string, fixes: readonly Pick<Fix, 'span' | 'text'>[]): string {
  let result = '';
  let kept = 0;
  for (const { span, text: replacement } of fixes) {
    result += text.slice(kept, span.start) + replacement;
    kept = span.end;
  }
  return result + text.slice(kept);
}
