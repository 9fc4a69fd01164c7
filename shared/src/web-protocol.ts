// Each use of the web takes two requests: one that says what would be sent, and one that sends what the user agreed to.
import { RequestType, type DocumentUri, type Range, type WorkDoneProgressParams } from 'vscode-languageserver-protocol';

export interface WebParams extends WorkDoneProgressParams {
  readonly uri: DocumentUri;
  /** As the user wrote them. The server holds them against `WebSettings`. */
  readonly settings: object;
}

/** The URLs and DOIs of a document, each with the host that would be asked. */
export const FetchPlanRequest = new RequestType<WebParams, { address: string; destination: string }[], void>(
  'plumbline/fetchPlan',
);

export const FetchRequest = new RequestType<
  WebParams & { readonly addresses: readonly string[] },
  { summary: string; hasTrouble: boolean },
  void
>('plumbline/fetch');

/** A search for one claim. Only `words` is sent. */
export interface Search {
  readonly claim: string;
  readonly words: string;
  readonly language: 'en' | 'zh';
  readonly destination: string;
}

/** For the unchecked claims that the range touches, or without one for all of them. */
export const SearchPlanRequest = new RequestType<WebParams & { readonly range?: Range }, Search[], void>(
  'plumbline/searchPlan',
);

export interface FoundPassage {
  readonly text: string;
  /** The sentence before, which says what "it" is, and when. It is attached too. */
  readonly lead?: string;
  readonly title: string;
  readonly url: string;
  /** The day that its page was fetched. */
  readonly fetched: string;
}

export interface SearchResult extends Search {
  readonly passages: readonly FoundPassage[];
  /** Why the search could not be done. */
  readonly error?: string;
}

export const SearchRequest = new RequestType<
  WebParams & { readonly searches: readonly Search[] },
  SearchResult[],
  void
>('plumbline/search');

/** Saves passages in `sources/` and names them in `plumbline.json`. Answers with the files, from the root. */
export const AttachPassagesRequest = new RequestType<
  { uri: DocumentUri; passages: readonly FoundPassage[] },
  string[],
  void
>('plumbline/attachPassages');

export const FETCH_COMMAND = 'plumbline.fetch';
export const FIND_EVIDENCE_COMMAND = 'plumbline.findEvidence';
