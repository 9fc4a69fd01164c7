// What the extension and the language server say to each other about steps, and about a draft that is being written.
import {
  NotificationType,
  RequestType,
  type DocumentUri,
  type Location,
  type Range,
  type TextDocumentIdentifier,
} from 'vscode-languageserver-protocol';
import type { ModelParams } from './model-protocol';
import type { Confidences } from './report';

/** A step at risk, or one after which a failure is forecast. */
export interface StepMark {
  readonly range: Range;
  /** `grave` is a rule's error, or an objection of both heads. */
  readonly kind: 'grave' | 'doubt' | 'forecast';
  readonly note: string;
}

/** The report view's chart. A long text has fewer points than steps. */
export interface StepsView {
  readonly count: number;
  readonly threshold: number;
  readonly points: readonly {
    readonly confidences: Confidences;
    readonly smoothed: Confidences;
    readonly mark?: Omit<StepMark, 'range'> & { readonly words: string; readonly location?: Location };
  }[];
}

/** The client asks once the user has stopped typing. */
export const StepMarksRequest = new RequestType<TextDocumentIdentifier, StepMark[], void>('plumbline/stepMarks');

/** `uri` is the prompt's. */
export interface DraftParams extends ModelParams {
  /** Where the draft will be. There need be no such file yet. */
  readonly draft: DocumentUri;
}

export interface DraftSummary {
  readonly isComplete: boolean;
  /** How it ended and what it cost, in the user's words. */
  readonly notes: readonly string[];
  /** For each, what was done and then why. */
  readonly interventions: readonly (readonly string[])[];
}

/** It answers `null` if the user did not consent. A cancelled draft still answers. */
export const DraftRequest = new RequestType<DraftParams, DraftSummary | null, void>('plumbline/draft');

/** To the client: the draft's whole text, each time a step passes or is taken back. */
export const DraftTextNotification = new NotificationType<{ text: string }>('plumbline/draftText');

export interface DraftPause {
  readonly title: string;
  readonly words: string;
  readonly faults: readonly string[];
  readonly corrections: readonly string[];
}

/** The user's words for the step, which may be one of the corrections; or to let it stand; or to stop. */
export type DraftAnswer = { readonly words: string } | 'keep' | 'stop';

/** To the client. */
export const DraftPauseRequest = new RequestType<DraftPause, DraftAnswer, void>('plumbline/draftPause');
