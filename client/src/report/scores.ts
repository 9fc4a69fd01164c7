import { l10n } from 'vscode';
import { html, type Html } from '../../../shared/src/html';
import type { Status } from '../../../shared/src/protocol';
import type { Scores } from '../../../shared/src/report';
import { formatScore, scoreName } from '../wording';

const PARTS = {
  fcs: ['numericAccuracy', 'entityMatch', 'sourceAlignment'],
  rcs: ['completeness', 'logic', 'causality'],
  sas: ['intent', 'context', 'temporal'],
} as const;

/** A bar for each score, coloured by what it gives at the gate, with its sub-scores beneath. */
export function renderScores({ scores, rows, reason }: Status): Html {
  const bar = (name: keyof Scores, kind: string) => {
    const score = scores[name];
    return html`<div class="bar ${kind}">
      <span id="score-${name}">${scoreName(name)}</span>
      <span class="${score === null && 'quiet'}">${formatScore(score)}</span>
      ${score !== null && html`<progress role="meter" aria-labelledby="score-${name}" value="${score}"></progress>`}
    </div>`;
  };
  const card = (name: keyof typeof PARTS) => {
    const measured = PARTS[name].filter((part) => scores[part] !== null);
    return html`<div>${bar(name, `main ${rows[name] ?? ''}`)}${measured.map((part) => bar(part, 'part'))}</div>`;
  };
  return html`<section class="scores" aria-label="${l10n.t('Scores')}">
    ${[card('fcs'), card('rcs'), card('sas'), !reason && html`<div>${bar('hri', `main ${rows.hri ?? ''}`)}</div>`]}
  </section>`;
}
