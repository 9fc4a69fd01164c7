import { readFileSync } from 'node:fs';

/** The code blocks of one language on a page of the manual. */
export function fencesIn(page, language) {
  const text = readFileSync(page, 'utf8').replaceAll('\r', '');
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, 'gm'))].map(([, code]) => code);
}
