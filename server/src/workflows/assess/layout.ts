import { judgedText, type DraftRow, type Row, type TranscriptRow } from '../../../../shared/src/corpus';
import type { Result } from '../../engine/scoring/checker';
import { isFault, type Finding } from '../../engine/scoring/findings';
import { overlaps, type Span } from '../../engine/text/span';

/** A row as the files that a user would have. Spans point into the target's text. */
export interface Layout {
  readonly files: Readonly<Record<string, string>>;
  readonly target: string;
  /** The part that the label speaks of. */
  readonly judged: Span;
  /** Where the row marks its faults, if it has `spans`. */
  readonly marked?: readonly Span[];
  /** From an offset in the row's judged text to one in the target. */
  readonly place: (offset: number) => number;
}

export interface CheckedRow {
  readonly layout: Layout;
  /** `undefined` for a target that is none of our kinds. */
  readonly result?: Result;
  /** The row is flagged if there are any. */
  readonly underlines: readonly Finding[];
}

export function layoutOf(row: Row): Layout {
  if ('messages' in row) return transcriptLayout(row);
  if ('text' in row) return draftLayout(row);
  const judged = { start: 0, end: judgedText(row).length };
  return { files: row.files, target: row.target, judged, place: (offset) => offset };
}

/** The errors and warnings that count as flagging a row. Those of form say nothing of its label. */
export const underlinesIn = (findings: readonly Finding[], { judged }: Layout): Finding[] =>
  findings.filter((finding) => isFault(finding) && finding.dimension !== 'form' && overlaps(finding.span, judged));

const STRUCTURED = ['.json', '.csv', '.tsv', '.yaml', '.yml', '.html', '.md'];

function extensionOf(name: string): string {
  const known = STRUCTURED.find((extension) => name.toLowerCase().endsWith(extension));
  return known ?? (name.startsWith('table') ? '.md' : '.txt');
}

function draftLayout({ sources, prompt, text, spans }: DraftRow): Layout {
  const named = sources.map((source, at) => [`source-${at + 1}${extensionOf(source.name)}`, source.text] as const);
  const asked = prompt ? `prompt: ${JSON.stringify(prompt)}\n` : '';
  const head = `---\nsources: ${JSON.stringify(named.map(([name]) => name))}\n${asked}---\n\n`;
  const content = `${head}${text}\n`;
  return {
    files: { ...Object.fromEntries(named), 'draft.md': content },
    target: 'draft.md',
    judged: { start: 0, end: content.length },
    marked: spans?.map(([start, end]) => ({ start: head.length + start, end: head.length + end })),
    place: (offset) => head.length + offset,
  };
}

const escaped = (text: string) => JSON.stringify(text).slice(1, -1);

function transcriptLayout(row: TranscriptRow): Layout {
  const reply = judgedText(row);
  const content = JSON.stringify({ messages: row.messages }, null, 1);
  const key = '"content": "';
  const base = content.lastIndexOf(`${key}${escaped(reply)}"`) + key.length;
  const place = (offset: number) => base + escaped(reply.slice(0, offset)).length;
  return {
    files: { 'chat.json': content },
    target: 'chat.json',
    // With its quotation marks, on which a finding about an empty reply lies.
    judged: { start: base - 1, end: place(reply.length) + 1 },
    marked: row.spans?.map(([start, end]) => ({ start: place(start), end: place(end) })),
    place,
  };
}
