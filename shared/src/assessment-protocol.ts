// Assessments between the extension and the language server. All wording comes from the server.
import { RequestType, type DocumentUri, type WorkDoneProgressParams } from 'vscode-languageserver-protocol';

/** A file or folder of the workspace that is meant. */
export interface Near {
  readonly near: DocumentUri;
}

export interface StoredAssessment {
  readonly uri: DocumentUri;
  readonly created: string;
  readonly subject: string;
  readonly grade: string;
}

/** Newest first. One that cannot be read is left out. */
export const AssessmentsRequest = new RequestType<Near, StoredAssessment[], void>('plumbline/assessments');

export interface AssessParams extends Near, WorkDoneProgressParams {
  /** With none, the user's records. */
  readonly corpora: readonly DocumentUri[];
}

/** Assesses the offline tier in use. It answers with the stored report, which is partial if it was cancelled. */
export const AssessRequest = new RequestType<AssessParams, DocumentUri, void>('plumbline/assess');

/** A stored report as a page in the user's language. It is made afresh, so no markup comes from the workspace. */
export const AssessmentPageRequest = new RequestType<{ uri: DocumentUri }, string, void>('plumbline/assessmentPage');
