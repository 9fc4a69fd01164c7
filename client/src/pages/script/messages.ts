import type { Location } from 'vscode-languageserver-protocol';

/** From the page to the extension. The other way goes only markup. */
export type PageMessage =
  { kind: 'ready' } | { kind: 'action'; action: unknown } | { kind: 'jump'; location: Location };
