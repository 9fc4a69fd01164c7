import type { Location } from 'vscode-languageserver-protocol';

/** From the page to the extension. The other way goes only the report's markup. */
export type PageMessage =
  { kind: 'ready' } | { kind: 'attach' } | { kind: 'action'; action: unknown } | { kind: 'jump'; location: Location };
