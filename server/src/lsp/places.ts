import { basename, isAbsolute } from 'node:path';
import type { Location, Position, Range } from 'vscode-languageserver';
import { evidenceReport } from '../engine/scoring/report';
import { lineSpan, positionAt, textStartOf } from '../engine/text/lines';
import { defineMessages, type Message } from '../engine/text/message';
import { perObject } from '../engine/text/prose';
import type { Reference, TextFile } from '../engine/text/reference';
import type { Span } from '../engine/text/span';
import { isExtracted } from '../host/sources';
import type { OpenDocuments } from './documents';
import { extractedUri, fileUri } from './uris';

const say = defineMessages('place', {
  line: { en: '{name}, line {line}', zh: '{name}，第 {line} 行' },
  page: { en: '{name}, page {page}', zh: '{name}，第 {page} 页' },
  cell: { en: '{name}, {sheet}!{cell}', zh: '{name}，{sheet}!{cell}' },
});

/** Turns the engine's files and offsets into the client's URIs and positions. */
export class Places {
  private readonly diskUriOf = perObject(({ path }: TextFile) => this.uriOnDisk(path));

  constructor(
    private readonly documents: OpenDocuments,
    private readonly showsExtractedText: boolean,
  ) {}

  uriOnDisk(path: string): string {
    return this.showsExtractedText && isExtracted(path) ? extractedUri(path) : fileUri(path);
  }

  /** `undefined` for text that has no file to open, such as a prompt given in the settings. */
  locationOf({ file, span }: Pick<Reference, 'file' | 'span'>): Location | undefined {
    const uri = this.documents.at(file.path)?.uri ?? (isAbsolute(file.path) ? this.diskUriOf(file) : undefined);
    return uri === undefined ? undefined : { uri, range: this.rangeOf(file, span) };
  }

  rangeOf(file: TextFile, { start, end }: Span): Range {
    return { start: this.positionOf(file, start), end: this.positionOf(file, end) };
  }

  /** `undefined` where the editor shows something that is not in the file. */
  offsetAt(file: TextFile, position: Position): number | undefined {
    return offsetOf(file, position);
  }

  private positionOf(file: TextFile, offset: number): Position {
    const { line, column } = positionAt(file, offset);
    // Editors hide the mark, so text read from disk is one ahead of theirs.
    const isAhead = line === 1 && offset > 0 && textStartOf(file.text) > 0 && !this.documents.at(file.path);
    return { line: line - 1, character: column - (isAhead ? 2 : 1) };
  }
}

export function offsetOf(file: TextFile, { line, character }: Position): number {
  const { start, end } = lineSpan(file, line + 1);
  return Math.min(start + character, end);
}

export const spanIn = (file: TextFile, { start, end }: Range): Span => ({
  start: offsetOf(file, start),
  end: offsetOf(file, end),
});

/** A piece of evidence as people cite it: by line, page, or sheet and cell. */
export function citationOf(reference: Reference): { label: Message; quote: string } {
  const { path: name, line, page, sheet, cell, quote } = evidenceReport(reference, { locale: 'en', pathOf: basename });
  if (sheet && cell) return { label: say.cell({ name, sheet, cell }), quote };
  return { label: page ? say.page({ name, page }) : say.line({ name, line }), quote };
}
