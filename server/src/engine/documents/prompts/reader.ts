import { perObject } from '../../text/prose';
import type { TextFile } from '../../text/reference';
import type { Document } from '../document';
import { MarkdownReader } from '../markdown/reader';
import { readHeader, type Header } from './header';
import { messagesOf } from './messages';
import { promptFormatOf, type PromptFormat } from './names';
import { readTemplate, type Template, type TemplateEngine } from './templates/template';

/** Its turns are the prompt's messages; an assistant turn is a sample answer. */
export interface PromptDocument extends Document {
  readonly format: PromptFormat;
  readonly header: Header;
  readonly template?: Template;
}

export const isPrompt = (document: Document): document is PromptDocument => 'header' in document;

/** Reads successive versions of one prompt file. */
export class PromptReader {
  /** From `engineFor`. Without it, template tags are read as text. */
  engine?: TemplateEngine;
  private readonly readers: MarkdownReader[] = [];

  read(file: TextFile): PromptDocument {
    const { engine, readers } = this;
    const format = promptFormatOf(file.path) ?? 'plain';
    const text = file.text.includes('\r') ? file.text.replace(LONE_CR, '\n') : file.text;
    const header = readHeader(text, format);
    const template = engine && readTemplate(text, format === 'github-models' ? 0 : header.end, engine);
    const turns = messagesOf(text, format, header, template?.controls ?? []).map(({ role, content }, index) =>
      (readers[index] ??= new MarkdownReader()).read({
        role,
        file,
        text: content.text,
        locate: (span) => content.locate(span),
      }),
    );
    const problems = header.problem ? [header.problem] : [];
    const declarations = { sources: [] };
    return { ...file, kind: 'prompt', format, header, template, turns, conversations: [], declarations, problems };
  }
}

const LONE_CR = /\r(?!\n)/g;

/** A file that applies together with the one under check. */
export const readCompanion = perObject((file: TextFile) => new PromptReader().read(file));
