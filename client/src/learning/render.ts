import { env, l10n } from 'vscode';
import type { LearningAction, LearningView, ProposalView, RecordView } from '../../../shared/src/learning-protocol';
import { html, type Html } from '../../../shared/src/html';
import { button, section } from '../pages/parts';

/** What a button of the panel asks for. */
export type PanelAction = LearningAction | { readonly do: 'refresh' } | { readonly do: 'corpus' };

const act: (label: string, action: PanelAction, isPrimary?: boolean) => Html = button;

export function renderLearning(name: string, view: LearningView, records: readonly RecordView[]): Html {
  const { summary, isRecording, proposals, notes, accepted, pairs } = view;
  const undoable = accepted.map(
    ({ id, title, timestamp }) =>
      html`<p class="sources" role="group" aria-label="${title}">
        <span>${title} <span class="quiet">${dayOf(timestamp)}</span></span>
        ${act(l10n.t('Undo'), { do: 'undo', id })}
      </p>`,
  );
  const exports = html`<p class="sources">
    ${act(l10n.t('Export for TRL'), { do: 'export', format: 'trl' })}
    ${act(l10n.t('Export for OpenAI'), { do: 'export', format: 'openai' })}
  </p>`;
  return html`<header>
      <h1>${l10n.t('Learning in {0}', name)}</h1>
      <p role="status">${summary} ${!proposals.length && l10n.t('There is nothing to propose.')}</p>
      <p class="sources">
        ${act(l10n.t('Refresh'), { do: 'refresh' })} ${act(l10n.t('Learn from a Corpus…'), { do: 'corpus' })}
        ${act(isRecording ? l10n.t('Stop Recording') : l10n.t('Start Recording'), { do: 'record', isOn: !isRecording })}
      </p>
    </header>
    ${section('proposals', l10n.t('Proposals'), proposals.length, html`${proposals.map(renderProposal)}`)}
    ${notes.map((note) => html`<p class="quiet">${note}</p>`)}
    ${section('accepted', l10n.t('Accepted changes'), accepted.length, html`${undoable}`)}
    ${section('pairs', l10n.t('Preference pairs'), pairs, exports)}
    ${section('records', l10n.t('Latest records'), records.length, html`${records.map(renderRecord)}`, !proposals.length)}`;
}

const renderProposal = ({ id, title, basis, evidence, outcome }: ProposalView): Html =>
  html`<article class="proposal" aria-label="${title}">
    <h3>${title}</h3>
    <p>${basis}</p>
    ${evidence.map(renderRecord)}
    <p>${outcome}</p>
    <p class="sources">${act(l10n.t('Accept'), { do: 'accept', id }, true)}</p>
  </article>`;

const renderRecord = ({ timestamp, label, path, rule, snippet, accepted }: RecordView): Html =>
  html`<figure class="record">
    <figcaption class="quiet">${[path, label, rule ?? [], dayOf(timestamp)].flat().join(' · ')}</figcaption>
    <blockquote>${accepted === undefined ? snippet : html`<del>${snippet}</del><br />${accepted}`}</blockquote>
  </figure>`;

const dayOf = (timestamp: string) => new Date(timestamp).toLocaleDateString(env.language);
