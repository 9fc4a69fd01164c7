import { l10n } from 'vscode';
import type { Excerpt, StateView } from '../../../shared/src/protocol';
import { html, jump, section, type Html } from './html';
import { renderJudged } from './judged';

/** The TSPR state: task, role, each constraint with its origin, and the facts settled so far. */
export function renderState({ task, role, facts, constraints }: StateView): Html {
  const entry = (term: string, value?: Excerpt) =>
    value &&
    html`<dt>${term}</dt>
      <dd>${jump(value)}</dd>`;
  const table = renderJudged(constraints, [l10n.t('Constraint'), l10n.t('Origin')], {
    supported: l10n.t('Kept'),
    contradicted: l10n.t('Broken'),
    unsupported: l10n.t('Broken'),
    unchecked: l10n.t('Unchecked'),
  });
  const setting = html`<dl>${[entry(l10n.t('Task'), task), entry(l10n.t('Role'), role)]}</dl>`;
  const count = constraints.length + Number(!!task) + Number(!!role);
  const factList = html`<ul class="facts">
    ${facts.map((fact) => html`<li>${jump(fact)}</li>`)}
  </ul>`;
  return html`${[
    section('state', l10n.t('Task, role and constraints'), count, html`${setting}${constraints.length > 0 && table}`),
    section('facts', l10n.t('Settled facts'), facts.length, factList, false),
  ]}`;
}
