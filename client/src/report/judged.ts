import { l10n } from 'vscode';
import { html, type Html } from '../../../shared/src/html';
import type { EvidenceView, Judged } from '../../../shared/src/protocol';
import type { Verdict } from '../../../shared/src/report';
import { jump } from '../pages/parts';

export type VerdictNames = Readonly<Record<Verdict, string>>;

export const claimVerdicts = (): VerdictNames => ({
  supported: l10n.t('Supported'),
  contradicted: l10n.t('Contradicted'),
  unsupported: l10n.t('Unsupported'),
  unchecked: l10n.t('Unchecked'),
});

const SIGNS: VerdictNames = { supported: '✓', contradicted: '✗', unsupported: '?', unchecked: '○' };

/** A verdict is told by sign and word as well as by colour. */
export const signed = (verdict: Verdict, names: VerdictNames): Html =>
  html`<span aria-hidden="true">${SIGNS[verdict]}</span> ${names[verdict]}`;

/** A table with each item beside its evidence. */
export function renderJudged(items: readonly Judged[], headers: readonly [string, string], names: VerdictNames): Html {
  const severities = { error: l10n.t('Error'), warning: l10n.t('Warning'), info: l10n.t('Worth a look') };
  const row = ({ severity, verdict, ...item }: Judged) =>
    html`<tr class="${severity ?? verdict}">
      <td>
        <div class="verdict">${severity ? severities[severity] : signed(verdict, names)}</div>
        ${item.text && jump(item)}${item.notes.map((note) => html`<p class="note">${note}</p>`)}
      </td>
      <td>${item.evidence.map(renderEvidence)}</td>
    </tr>`;
  return html`<table>
    <thead>
      <tr>
        ${headers.map((header) => html`<th scope="col">${header}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${items.map(row)}
    </tbody>
  </table>`;
}

const renderEvidence = ({ label, text, location }: EvidenceView): Html =>
  html`<figure>
    <figcaption>${jump({ text: label, location })}</figcaption>
    <blockquote>${text}</blockquote>
  </figure>`;
