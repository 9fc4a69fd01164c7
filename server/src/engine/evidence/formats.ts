import type { TextFile } from '../text/reference';
import type { Source } from './source';

const PARAGRAPH = /\S(?:.|\r?\n(?![ \t]*\r?\n))*/g;

/** Text that has no structure beyond its paragraphs. */
export function plainSource(file: TextFile): Source {
  const paragraphs = Array.from(file.text.matchAll(PARAGRAPH), ({ 0: text, index }) => ({
    start: index,
    end: index + text.length,
    headings: [],
  }));
  return { ...file, paragraphs, tables: [] };
}
