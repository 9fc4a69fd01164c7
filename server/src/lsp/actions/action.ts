import type { Command } from 'vscode-languageserver';
import type { Fix } from '../../engine/rules/rule';
import type { Result } from '../../engine/scoring/checker';
import type { Finding } from '../../engine/scoring/findings';
import type { Message } from '../../engine/text/message';
import type { Span } from '../../engine/text/span';

/** What the user asked for actions on. */
export interface Target {
  readonly uri: string;
  readonly result: Result;
  readonly span: Span;
  /** Those that the span touches. */
  readonly findings: readonly Finding[];
  /** False when the editor asks by itself, to see whether to show a light bulb. */
  readonly isAsked: boolean;
}

/** A code action: edits to the text that was checked, or a command. */
export type Action = {
  readonly title: Message;
  /** A quick fix by default. */
  readonly kind?: string;
  readonly finding?: Finding;
  readonly isPreferred?: boolean;
} & (
  | { readonly edits: readonly Pick<Fix, 'span' | 'text'>[]; readonly command?: undefined }
  | { readonly command: Omit<Command, 'title'> }
);
