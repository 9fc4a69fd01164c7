import { l10n, window } from 'vscode';

// A notification without a button shows only its first line.
export const showFailure = (error: unknown): void =>
  void window.showErrorMessage(asPlainText(messageOf(error)), l10n.t('Close'));

export const showWarning = (notes: readonly string[]): void =>
  void window.showWarningMessage(asPlainText(notes.join(' ')), l10n.t('Close'));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A notification makes a link of `[text](command:…)`, which words from a document or a model must not become. */
export const asPlainText = (text: string): string => text.replaceAll('](', ']\u200B(');

/** A quick pick draws `$(name)` as an icon, which words from a document or a page must not become. */
export const asLabel = (text: string): string => text.replaceAll('$(', '\\$(');
