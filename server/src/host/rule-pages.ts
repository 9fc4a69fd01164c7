import { readFileSync } from 'node:fs';
import { isOfInput } from '../engine/documents/problem';

/** The build puts the rules' pages beside the bundle. */
const RULE_PAGES = new URL('rules/', import.meta.url).href;
const SECTION_START = /^## /m;

/** The problems with the input share one page. */
export const rulePageUrl = (rule: string): string =>
  RULE_PAGES + (isOfInput({ rule }) ? `input.md#${rule.replace('/', '')}` : `${rule}.md`);

/** What a rule's page says before its examples, as Markdown. A workspace's own rules have no page. */
export function ruleDescriptionOf(rule: string): string | undefined {
  try {
    const sections = readFileSync(new URL(rulePageUrl(rule)), 'utf8')
      .replaceAll('\r', '')
      .split(SECTION_START);
    const section = sections.find((text) => text.startsWith(`${rule}\n`)) ?? sections[0] ?? '';
    return section.slice(section.indexOf('\n')).trim();
  } catch {
    return undefined;
  }
}
