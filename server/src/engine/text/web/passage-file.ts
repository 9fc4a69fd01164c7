import type { FoundPassage } from '../../../../../shared/src/web-protocol';
import { MarkdownWriter } from '../markdown-writer';
import type { TextFile } from '../reference';

const MARK = '<!-- plumbline passages, format 1';
const ENDS_COMMENT = /-{2,}/g;

/** Passages of one page as a source. Where they are from is a comment, so that its date is not taken for evidence. */
export function passageFile({ title, url, fetched }: FoundPassage, passages: readonly string[]): string {
  const writer = new MarkdownWriter('en').heading(1, title);
  for (const passage of passages) writer.paragraph(passage);
  const origin = new URL(url).href.replace(ENDS_COMMENT, (run) => '%2D'.repeat(run.length));
  return `${writer.toString()}\n${MARK}: ${origin} fetched ${fetched} -->\n`;
}

export const withLead = ({ lead, text }: FoundPassage): string => (lead ? `${lead} ${text}` : text);

const TAIL = 3000;

/** A few passages can settle a claim, but what they leave out may well be on their page. */
export const isPassageFile = ({ text }: TextFile): boolean => text.includes(MARK, text.length - TAIL);
