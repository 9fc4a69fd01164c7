// Dual verification between the extension and the language server. All wording comes from the server.
import { RequestType, type DocumentUri, type Location, type Range } from 'vscode-languageserver-protocol';
import type { DualVerdict, Ruling, Side } from './dual';
import type { ModelParams, RouteChoice } from './model-protocol';
import type { Excerpt } from './protocol';
import type { Verdict } from './report';

export interface DualParams extends Omit<ModelParams, 'route'> {
  readonly routes: Readonly<Record<Side, RouteChoice>>;
  readonly allowSharedGateway: boolean;
  readonly selection?: readonly Range[];
  /** Sends the disputes of the last run again, in place of a new run. */
  readonly isResend?: boolean;
}

/** What would lift a refusal, where the extension can offer it. */
export type Remedy = { readonly kind: 'gateway' | 'routes' } | { readonly kind: 'maker'; readonly route: string };

/** There is a view only when there is a verdict. A cancelled run has neither a view nor a remedy. */
export type DualOutcome =
  { readonly view: DualView } | { readonly refusal: string; readonly remedy?: Remedy; readonly isCancelled: boolean };

export const DualVerifyRequest = new RequestType<DualParams, DualOutcome, void>('plumbline/dualVerify');

/** The last run on a document, if there is one. It sends nothing to a model. */
export const DualViewRequest = new RequestType<{ uri: DocumentUri }, DualView | null, void>('plumbline/dualView');

export type RulingParams = { readonly uri: DocumentUri } & Omit<Ruling, 'at'>;

export const DualRulingRequest = new RequestType<RulingParams, DualView, void>('plumbline/dualRuling');

/** To the client, for a draft with no evidence. It may attach some, and answers whether to go on. */
export const EvidenceRequest = new RequestType<{ uri: DocumentUri }, boolean, void>('plumbline/askForEvidence');

/** What one reviewer said of one claim. */
export interface SideView {
  readonly verdict: Verdict;
  readonly label: string;
  readonly issues: readonly {
    /** Such as "P1: a real fault". */
    readonly priority: string;
    readonly quote: string;
    readonly reason: string;
    readonly evidence?: string;
  }[];
}

/** Something that a person may rule on, or that both reviewers agree on. */
export interface Matter {
  readonly id: string;
  readonly standing: string;
  /** What each decision would mean here. Empty if it is not open to a ruling. */
  readonly choices: readonly { readonly decision: Ruling['decision']; readonly label: string }[];
  readonly decided?: Ruling['decision'];
}

export interface ClaimView extends Excerpt {
  readonly id: number;
  readonly sides: readonly SideView[];
  readonly matters: readonly Matter[];
}

export interface DualView {
  readonly uri: DocumentUri;
  readonly name: string;
  readonly verdict: DualVerdict;
  readonly headline: string;
  readonly reasons: readonly string[];
  readonly limits: readonly string[];
  readonly usage: string;
  /** The text or a source has changed since, so the verdict is of the archived version. */
  readonly isStale: boolean;
  readonly isSelection: boolean;
  readonly gates: readonly { readonly name: string; readonly isPassed: boolean }[];
  readonly reviewers: readonly { readonly model: string; readonly maker: string }[];
  readonly claims: readonly ClaimView[];
  /** What the rules and the checks of form found. */
  readonly findings: readonly { readonly text: string; readonly location?: Location }[];
  readonly formMatter?: Matter;
  readonly canResend: boolean;
  readonly deliverables: Readonly<Record<'brief' | 'report', DocumentUri>>;
}
