// What the extension and the language server say to each other beyond LSP. Other editors need none of it.
import {
  NotificationType,
  RequestType,
  type Diagnostic,
  type DocumentUri,
  type Location,
  type TextDocumentIdentifier,
  type WorkDoneProgressParams,
} from 'vscode-languageserver-protocol';
import type { StepsView } from './monitor-protocol';
import type { Decision, FileReport, GateRow, Severity, Verdict } from './report';

/** The editor's languages whose files may be drafts, prompts or conversations. */
export const CHECKED_LANGUAGES = [
  'markdown',
  'plaintext',
  'json',
  'jsonl',
  'prompt',
  'instructions',
  'chatagent',
  'skill',
];

export interface InitializationOptions {
  /** The client takes status notifications and can show extracted text. */
  readonly isExtension?: boolean;
  readonly localSources?: LocalSources;
}

/** For each draft, the sources that the user keeps for this machine only. */
export type LocalSources = Readonly<Record<DocumentUri, readonly DocumentUri[]>>;

export const LocalSourcesNotification = new NotificationType<LocalSources>('plumbline/localSources');

export interface Status extends Pick<
  FileReport,
  'decision' | 'decidedBy' | 'reason' | 'scores' | 'coverage' | 'tier' | 'suppressed' | 'baselined'
> {
  /** What each row of the gate gave on its own. */
  readonly rows: Partial<Record<GateRow, Decision>>;
  readonly errors: number;
  readonly warnings: number;
  /** The encoder is still reading, and the result may change. */
  readonly isWaiting?: boolean;
  readonly needsSource: boolean;
  readonly canFixAll: boolean;
  /** It may name a URL or DOI. */
  readonly canFetch?: boolean;
  /** Of a transcript: its latest turn, and its worst open one if that is another. */
  readonly latest?: TurnStatus;
  readonly worst?: TurnStatus;
}

export interface TurnStatus extends Pick<
  Status,
  'decision' | 'reason' | 'scores' | 'coverage' | 'errors' | 'warnings'
> {
  /** Such as "Turn 3", with its conversation's name where the file has several. */
  readonly name: string;
}

/** Follows each check. The status is `null` for a file that is none of our kinds, or was closed. */
export const StatusNotification = new NotificationType<{ uri: DocumentUri; status: Status | null }>('plumbline/status');

/** Some text, and where a click on it leads. */
export interface Excerpt {
  readonly text: string;
  readonly location?: Location;
}

export interface EvidenceView extends Excerpt {
  /** Such as "q3.csv, line 4". */
  readonly label: string;
}

/** A claim, finding or constraint, with what came of checking it. */
export interface Judged extends Excerpt {
  readonly verdict: Verdict;
  /** Set for a finding. */
  readonly severity?: Severity;
  readonly notes: readonly string[];
  readonly evidence: readonly EvidenceView[];
}

export interface Graph {
  /** In the order of the text. */
  readonly nodes: readonly Excerpt[];
  /** `from` and `to` count in `nodes`. A step within one statement leads from that node to itself. */
  readonly edges: readonly (Excerpt & { readonly from: number; readonly to: number; readonly verdict: Verdict })[];
}

/** Things to look up, and the statement that they stand in. */
export interface ToVerify {
  readonly parts: readonly Excerpt[];
  readonly statement: string;
}

/** Task, state, preferences and role at one reply. A draft is one reply. */
export interface ReplyState {
  readonly task?: Excerpt;
  readonly role?: string;
  /** Those that this reply settles. */
  readonly facts: readonly Excerpt[];
  readonly constraints: readonly Judged[];
}

export interface ReportView {
  readonly name: string;
  readonly status: Status;
  readonly sources: readonly Excerpt[];
  readonly findings: readonly Judged[];
  readonly claims: readonly Judged[];
  /** Filled only while there is no source. */
  readonly toVerify: Readonly<Record<'figures' | 'quotations' | 'references', readonly ToVerify[]>>;
  readonly steps: StepsView;
  readonly graph: Graph;
  readonly replies: readonly ReplyState[];
}

export const ReportRequest = new RequestType<TextDocumentIdentifier, ReportView | null, void>('plumbline/report');

/** The read-only text of a PDF, DOCX or XLSX file is at the file's own path plus the suffix, under this scheme. */
export const EXTRACTED = { scheme: 'plumbline', suffix: '.txt' } as const;

export const ExtractedTextRequest = new RequestType<TextDocumentIdentifier, string, void>('plumbline/extractedText');

/** Answers with the folder that a draft's shared sources must lie in; `null` for a draft that has no file. */
export const RootRequest = new RequestType<TextDocumentIdentifier, DocumentUri | null, void>('plumbline/root');

/** Names a source in `plumbline.json`. Answers `outside`, and changes nothing, when it is not inside the root. */
export const AttachSourceRequest = new RequestType<
  { draft: DocumentUri; source: DocumentUri },
  'attached' | 'outside',
  void
>('plumbline/attachSource');

export interface WorkspaceCheck {
  readonly checked: number;
  /** A cancelled run still answers, with what it had checked by then. */
  readonly total: number;
  readonly files: readonly { readonly uri: DocumentUri; readonly diagnostics: Diagnostic[] }[];
}

export const CheckWorkspaceRequest = new RequestType<WorkDoneProgressParams, WorkspaceCheck, void>(
  'plumbline/checkWorkspace',
);

export const FIX_ALL_KIND = 'source.fixAll.plumbline';
