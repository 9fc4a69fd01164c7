import { l10n } from 'vscode';
import { html, type Html } from '../../../shared/src/html';
import type { Excerpt, ReplyState } from '../../../shared/src/protocol';
import { jump, section } from '../pages/parts';
import { renderJudged } from './judged';

/** The TSPR state reply by reply, then the facts settled so far. The latest reply, and any that broke a rule, start unfolded. */
export function renderState(replies: readonly ReplyState[]): Html {
  const sections = replies.map((reply, index) => {
    const { task, role, constraints } = reply;
    const title =
      replies.length > 1
        ? l10n.t('Reply {0}: task, role and constraints', index + 1)
        : l10n.t('Task, role and constraints');
    const count = constraints.length + Number(!!task) + Number(!!role);
    const isOpen = reply === replies.at(-1) || constraints.some(({ verdict }) => verdict === 'contradicted');
    return section(`reply-${index}`, title, count, renderReply(reply), isOpen);
  });
  const facts = replies.flatMap((reply) => reply.facts).map((fact) => html`<li>${jump(fact)}</li>`);
  const factList = html`<ul class="lines">
    ${facts}
  </ul>`;
  return html`${sections}${section('facts', l10n.t('Settled facts'), facts.length, factList, false)}`;
}

function renderReply({ task, role, constraints }: ReplyState): Html {
  const entry = (term: string, value?: Excerpt) =>
    !!value?.text &&
    html`<dt>${term}</dt>
      <dd>${jump(value)}</dd>`;
  const table = renderJudged(constraints, [l10n.t('Constraint'), l10n.t('Origin')], {
    supported: l10n.t('Kept'),
    contradicted: l10n.t('Broken'),
    unsupported: l10n.t('Broken'),
    unchecked: l10n.t('Unchecked'),
  });
  const entries = [entry(l10n.t('Task'), task), entry(l10n.t('Role'), { text: role ?? '' })];
  return html`<dl>${entries}</dl>
    ${constraints.length > 0 && table}`;
}
