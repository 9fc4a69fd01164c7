import { l10n } from 'vscode';
import { html, type Html } from '../../../shared/src/html';
import type { StepsView } from '../../../shared/src/monitor-protocol';
import type { Confidences } from '../../../shared/src/report';
import { jump, section } from '../pages/parts';
import { formatScore } from '../wording';

/** The drawing stretches to the page, so these are only its proportions. */
const SIZE = { width: 1000, height: 100 };
const TONES = { grave: 'error', doubt: 'warning', forecast: 'quiet' };

/** A strip for each confidence: a dot for each step, the smoothed series as a line, and the threshold. */
export function renderSteps(view: StepsView): Html | false {
  const names: Record<keyof Confidences, string> = {
    consistency: l10n.t('Consistency'),
    coherence: l10n.t('Coherence'),
    factuality: l10n.t('Factuality'),
    compliance: l10n.t('Constraint compliance'),
  };
  const strips = Object.entries(names).map(
    ([aspect, name]) => html`<span>${name}</span>${strip(view, aspect as keyof Confidences)}`,
  );
  const marks = view.points.flatMap(({ mark }) =>
    mark
      ? html`<li class="${TONES[mark.kind]}">
          ${jump({ ...mark, text: mark.words })}<br /><span class="quiet">${mark.note}</span>
        </li>`
      : [],
  );
  const legend = l10n.t(
    'Each strip runs from 0 to 1. Dots are steps, the line is their smoothed score, and the dashes mark the threshold of {0}.',
    view.threshold,
  );
  const body = html`<div class="series">${strips}</div>
    <p class="quiet">${legend}</p>
    <ul class="at-risk">
      ${marks}
    </ul>`;
  return section('steps', l10n.t('Steps'), view.count, body);
}

function strip({ points, threshold }: StepsView, aspect: keyof Confidences): Html {
  const heightOf = (value: number) => (SIZE.height * (1 - value)).toFixed(1);
  const place = (index: number, value: number) =>
    `${((SIZE.width * (index + 0.5)) / points.length).toFixed(1)} ${heightOf(value)}`;
  const measured = points.flatMap(({ confidences, smoothed, mark }, index) => {
    const value = confidences[aspect];
    if (value === null) return [];
    // A line of no length, unlike a circle, stays round when the drawing stretches.
    const dot = `M ${place(index, value)} h 0`;
    return {
      value,
      dot,
      smoothed: place(index, smoothed[aspect] ?? value),
      mark: value < threshold ? mark : undefined,
    };
  });
  if (!measured.length) return html`<span class="quiet">${l10n.t('not measured')}</span>`;

  const atRisk = measured.map(
    ({ dot, mark }) =>
      mark &&
      html`<path class="dot ${TONES[mark.kind]}" d="${dot}" data-jump="${JSON.stringify(mark.location)}">
        <title>${mark.note}</title>
      </path>`,
  );
  const lowest = formatScore(Math.min(...measured.map(({ value }) => value)));
  const spoken = l10n.t('Lowest: {0}. Steps at risk: {1}.', lowest, measured.filter(({ mark }) => mark).length);
  return html`<svg
    viewBox="0 0 ${SIZE.width} ${SIZE.height}"
    preserveAspectRatio="none"
    role="img"
    aria-label="${spoken}"
  >
    <path class="threshold" d="M 0 ${heightOf(threshold)} H ${SIZE.width}" />
    <polyline points="${measured.map(({ smoothed }) => smoothed).join(' ')}" />
    <path class="dot" d="${measured.map(({ dot }) => dot).join(' ')}" />
    ${atRisk}
  </svg>`;
}
