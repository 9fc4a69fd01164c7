import { l10n } from 'vscode';
import { html, type Html } from '../../../shared/src/html';
import type { ReportView, ToVerify } from '../../../shared/src/protocol';
import { button, jump, section } from '../pages/parts';
import { causeOf, coverageOf, decisionName, summaryOf } from '../wording';
import { renderGraph } from './graph';
import { claimVerdicts, renderJudged } from './judged';
import { renderScores } from './scores';
import { renderState } from './state';
import { renderSteps } from './steps';

export function renderReport(view: ReportView | null): Html {
  if (!view) return html`<p class="quiet">${l10n.t('Open a draft or a conversation to see its report.')}</p>`;
  const { findings, claims, status } = view;
  const headers = (subject: string) => [subject, l10n.t('Evidence')] as const;
  const findingsTable = renderJudged(findings, headers(l10n.t('Text')), claimVerdicts());
  const claimsTable = renderJudged(claims, headers(l10n.t('Claim')), claimVerdicts());
  return html`${[
    renderHeader(view),
    renderScores(status),
    section('findings', l10n.t('Findings'), findings.length, findingsTable),
    renderSteps(view.steps),
    renderToVerify(view.toVerify),
    section('claims', l10n.t('Claims'), claims.length, claimsTable, !status.needsSource),
    renderGraph(view.graph),
    renderState(view.replies),
  ]}`;
}

function renderHeader({ name, status, sources }: ReportView): Html {
  const lead = sources.length
    ? l10n.t('Sources:')
    : status.needsSource && l10n.t('This text has no source to check its facts against.');
  return html`<header>
    <h1>${name}</h1>
    <p role="status">
      <strong class="decision ${status.decision}">${decisionName(status.decision)}</strong> ${summaryOf(status)}
    </p>
    <p class="quiet">${causeOf(status)}<br />${coverageOf(status)}</p>
    <p class="sources">
      <span>${lead}</span>${sources.map(jump)} ${button(l10n.t('Attach Source'), 'attach', status.needsSource)}
    </p>
  </header>`;
}

function renderToVerify({ figures, quotations, references }: ReportView['toVerify']): Html | false {
  const line = ({ parts, statement }: ToVerify) =>
    html`<li class="chips">${parts.map(jump)} <span class="quiet">${statement}</span></li>`;
  const list = (title: string, items: readonly ToVerify[]) =>
    items.length > 0 &&
    html`<h3>${title}</h3>
      <ul class="lines">
        ${items.map(line)}
      </ul>`;
  const lists = [
    list(l10n.t('Figures'), figures),
    list(l10n.t('Quotations'), quotations),
    list(l10n.t('References'), references),
  ];
  const count = [...figures, ...quotations, ...references].flatMap(({ parts }) => parts).length;
  return section('to-verify', l10n.t('To verify'), count, html`${lists}`);
}
