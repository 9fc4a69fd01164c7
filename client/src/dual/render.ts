import { l10n } from 'vscode';
import { html, type Html } from '../../../shared/src/html';
import type { Ruling } from '../../../shared/src/dual';
import type { ClaimView, DualView, Matter, SideView } from '../../../shared/src/dual-protocol';
import { button, jump, section } from '../pages/parts';

/** What a button of the panel asks for. */
export type DualAction =
  | { readonly do: 'brief' | 'report' | 'resend' | 'again' }
  | { readonly do: 'rule'; readonly subject: string; readonly decision: Ruling['decision'] };

export function renderDual(view: DualView): Html {
  const { claims, findings, formMatter } = view;
  const contested = claims.filter(({ matters }) => matters.length);
  const others = claims.filter(({ matters }) => !matters.length);
  const offline = html`<ul class="lines">
      ${findings.map((finding) => html`<li>${jump(finding)}</li>`)}
    </ul>
    ${formMatter && renderMatter(formMatter, false)}`;
  return html`${[
    renderHeader(view),
    section('issues', l10n.t('Sentences with an issue'), contested.length, renderClaims(view, contested)),
    section('offline', l10n.t('Found without a model'), findings.length, offline),
    section('others', l10n.t('Sentences with no issue'), others.length, renderClaims(view, others), !contested.length),
    html`<p class="quiet">${view.usage}</p>`,
  ]}`;
}

const act = (label: string, action: DualAction, isPrimary = false) =>
  button(label, action, isPrimary, action.do === 'rule' ? isPrimary : undefined);

function renderHeader(view: DualView): Html {
  const { name, verdict, headline, reasons, limits, isStale, gates, canResend } = view;
  const again = view.isSelection ? l10n.t('Verify Whole File') : l10n.t('Verify Again');
  const stale = l10n.t('The text or a source has changed since. This verdict is of the archived version only.');
  const gate = ({ name, isPassed }: DualView['gates'][number]) =>
    html`<span class="gate ${isPassed ? 'PASS' : 'REVIEW'}">
      ${isPassed ? l10n.t('{0}: passed', name) : l10n.t('{0}: not passed', name)}
    </span>`;
  return html`<header>
    <h1>${name}</h1>
    ${isStale && html`<p class="headline REVIEW" role="alert">${stale}</p>`}
    <p class="headline ${isStale ? 'stale' : verdict}" role="status"><strong>${headline}</strong></p>
    <ul class="reasons">
      ${reasons.map((reason) => html`<li>${reason}</li>`)} ${limits.map((it) => html`<li class="quiet">${it}</li>`)}
    </ul>
    <p class="sources">${gates.map(gate)}</p>
    <p class="sources">
      ${act(l10n.t('Open Brief'), { do: 'brief' }, !isStale)} ${act(l10n.t('Open Report'), { do: 'report' })}
      ${canResend && act(l10n.t('Send Disputes Again'), { do: 'resend' })} ${act(again, { do: 'again' }, isStale)}
    </p>
  </header>`;
}

function renderClaims({ reviewers }: DualView, claims: readonly ClaimView[]): Html {
  const claim = ({ sides, matters, ...excerpt }: ClaimView) =>
    html`<tbody>
      <tr>
        <th colspan="2" scope="rowgroup"><span class="quiet">${excerpt.id}</span> ${jump(excerpt)}</th>
      </tr>
      <tr>
        ${sides.map(renderSide)}
      </tr>
      ${matters.map(
        (matter) =>
          html`<tr>
            <td colspan="2">${renderMatter(matter)}</td>
          </tr>`,
      )}
    </tbody>`;
  return html`<table class="sides">
    <thead>
      <tr>
        ${reviewers.map(({ model, maker }) => html`<th scope="col">${model} <span class="quiet">${maker}</span></th>`)}
      </tr>
    </thead>
    ${claims.map(claim)}
  </table>`;
}

function renderSide({ verdict, label, issues }: SideView): Html {
  const issue = ({ priority, quote, reason, evidence }: SideView['issues'][number]) =>
    html`<p><strong>${priority}</strong></p>
      <p><q>${quote}</q> ${reason}</p>
      ${evidence && html`<p class="quiet">${evidence}</p>`}`;
  return html`<td class="side ${issues.length && verdict === 'supported' ? 'warning' : verdict}">
    <p class="said">${label}</p>
    ${issues.length ? issues.map(issue) : html`<p class="quiet">${l10n.t('No issue raised.')}</p>`}
  </td>`;
}

function renderMatter({ id: subject, standing, choices, decided }: Matter, showsId = true): Html {
  return html`<p class="sources">
    <span>${showsId && html`<strong>${subject}</strong>`} ${standing}</span>
    ${choices.map(({ decision, label }) => act(label, { do: 'rule', subject, decision }, decision === decided))}
  </p>`;
}
