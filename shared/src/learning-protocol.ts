// Learning between the extension and the language server. All wording of a view comes from the server.
import { RequestType, type DocumentUri, type Range } from 'vscode-languageserver-protocol';
import type { LearningEvent, PreferenceFormat, ProposalKind, SettingEdit } from './learning';

/** The extension's command: it asks for the right words, and then runs `MARK_COMMAND`. */
export const WRONG_COMMAND = 'plumbline.thisIsWrong';
/** The server's command. */
export const MARK_COMMAND = 'plumbline.mark';

export interface MarkParams {
  readonly uri: DocumentUri;
  readonly range: Range;
  /** What the range held when the action was offered. */
  readonly words: string;
  /** The finding that is a false alarm. Without it, the words are wrong. */
  readonly fingerprint?: string;
  /** What to write in place of wrong words. */
  readonly instead?: string;
}

export interface RecordView {
  readonly id: string;
  readonly timestamp: string;
  readonly event: LearningEvent;
  /** The event, in words. */
  readonly label: string;
  readonly path: string;
  readonly rule: string | null;
  readonly snippet: string;
  readonly accepted?: string;
}

export interface ProposalView {
  readonly id: string;
  readonly kind: ProposalKind;
  readonly title: string;
  readonly basis: string;
  readonly evidence: readonly RecordView[];
  /** What a replay of the records gave: in words, and as counts. */
  readonly outcome: string;
  readonly effect: Readonly<Record<string, number>>;
  readonly edits: readonly SettingEdit[];
}

export interface LearningView {
  readonly version: 1;
  readonly isRecording: boolean;
  readonly summary: string;
  readonly proposals: readonly ProposalView[];
  readonly notes: readonly string[];
  /** What can be undone, newest first. */
  readonly accepted: readonly { readonly id: string; readonly title: string; readonly timestamp: string }[];
  /** How many preference pairs an export would hold. */
  readonly pairs: number;
}

/** `uri` is any file of the workspace root in question. It need not exist. */
interface InRoot {
  readonly uri: DocumentUri;
}

export const LearnRequest = new RequestType<
  InRoot & { readonly corpora: readonly DocumentUri[] },
  LearningView & { readonly records: readonly RecordView[] },
  void
>('plumbline/learn');

export type LearningAction =
  | { readonly do: 'accept' | 'undo'; readonly id: string }
  | { readonly do: 'record'; readonly isOn: boolean }
  | { readonly do: 'export'; readonly format: PreferenceFormat };

/** An export answers with its file. */
export const LearningActionRequest = new RequestType<InRoot & LearningAction, DocumentUri | null, void>(
  'plumbline/learningAction',
);
