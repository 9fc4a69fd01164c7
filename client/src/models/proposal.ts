import { l10n } from 'vscode';
import { html, type Html } from '../../../shared/src/html';
import type { Hunk, Proposal } from '../../../shared/src/model-protocol';
import type { Status } from '../../../shared/src/protocol';
import { countsOf, decisionName, formatScore, scoreName } from '../wording';

export const PROPOSAL_COMMANDS = { accept: 'plumbline.acceptRewrite', discard: 'plumbline.discardRewrite' };

export function renderProposal({ name, hunks, before, after, notes, usage, toCopy }: Proposal): Html {
  const row = (label: string, cell: (status: Status) => Html | string) =>
    html`<tr>
      <th scope="row">${label}</th>
      <td>${cell(before)}</td>
      <td>${cell(after)}</td>
    </tr>`;
  const scores = (['hri', 'fcs', 'rcs', 'sas'] as const).filter(
    (score) => (before.scores[score] ?? after.scores[score]) !== null,
  );
  return html`<h1>${l10n.t('Rewrite of {0}', name)}</h1>
    <p class="actions">
      <a class="action" role="button" href="command:${PROPOSAL_COMMANDS.accept}"
        >${toCopy === undefined ? l10n.t('Accept') : l10n.t('Copy the Corrected Text')}</a
      >
      <a class="action secondary" role="button" href="command:${PROPOSAL_COMMANDS.discard}">${l10n.t('Discard')}</a>
    </p>
    ${hunks.map(renderHunk)} ${notes.map((note) => html`<p class="notice">${note}</p>`)}
    <table class="comparison">
      <tr>
        <td></td>
        <th scope="col">${l10n.t('Before')}</th>
        <th scope="col">${l10n.t('After')}</th>
      </tr>
      ${row(l10n.t('Findings'), (status) => countsOf(status).join(' · ') || l10n.t('no errors or warnings'))}
      ${scores.map((score) => row(scoreName(score), (status) => (score === 'hri' && status.reason) || formatScore(status.scores[score])))}
      ${row(l10n.t('Claims checked'), ({ coverage }) => `${coverage.checked}/${coverage.total}`)}
      ${row(l10n.t('Decision'), ({ decision }) => html`<strong class="${decision}">${decisionName(decision)}</strong>`)}
    </table>
    <p class="quiet">${usage}</p>`;
}

function renderHunk({ line, pieces }: Hunk): Html {
  const words = pieces.map(({ text, change }) =>
    change === 'added' ? html`<ins>${text}</ins>` : change ? html`<del>${text}</del>` : text,
  );
  return html`<h3>${l10n.t('Line {0}', line)}</h3>
    <pre class="diff">${words}</pre>`;
}
