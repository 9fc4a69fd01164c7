import type { Assessment } from '../../../../../shared/src/assessment';
import { html, type Html } from '../../../../../shared/src/html';
import { groupBy } from '../../../engine/text/collections';
import { render, type Locale, type Message } from '../../../engine/text/message';
import type { Bin } from '../../statistics/calibration';
import type { Estimate } from '../../statistics/intervals';
import { labels, notes } from '../wording/page';
import { figureNames } from '../wording/terms';
import { percent } from '../wording/verdict';

// Both can be read on white and on black, since a plot in a file of its own cannot know its page.
const INK = '#7d8590';
const ACCENT = '#2f81d6';
const PLOT = { left: 50, top: 28, side: 250, width: 316, height: 324 };
const TICKS = [0, 0.25, 0.5, 0.75, 1];

const round = (value: number) => Number(value.toFixed(1));
const x = (share: number) => round(PLOT.left + share * PLOT.side);
const y = (share: number) => round(PLOT.top + (1 - share) * PLOT.side);
const line = (points: readonly (readonly [number, number])[]) => points.map(([a, b]) => `${x(a)},${y(b)}`).join(' ');

/** A reliability diagram. Its markup is an SVG file on its own. */
export function calibrationPlot(bins: readonly Bin[], locale: Locale): Html {
  const most = Math.max(...bins.map(({ rows }) => rows));
  const dots = bins.map(({ risk, faulty, low, high, rows }) => {
    const hint = render(notes.bin({ rows, risk: risk.toFixed(2), faulty: percent(faulty) }), locale);
    return html`<g
      ><title>${hint}</title>
      <path d="M${x(risk)} ${y(low)}V${y(high)}" stroke="${ACCENT}" opacity="0.5" />
      <circle cx="${x(risk)}" cy="${y(faulty)}" r="${round(2 + 5 * Math.sqrt(rows / most))}" fill="${ACCENT}" />
    </g>`;
  });
  const points = bins.map(({ risk, faulty }) => [risk, faulty] as const);
  return unitSquare([labels.calibration(), labels.risk(), labels.faultyShare()], points, dots, locale);
}

/** Recall over false alarms for every threshold on the risk, and the point at which the underlines stand. */
export function rankingPlot({ outcomes, faulty, rows }: Assessment, locale: Locale): Html {
  const pointOf = (some: Assessment['outcomes']) => {
    const caught = some.filter((one) => one.faulty).length;
    return [(some.length - caught) / (rows - faulty), caught / faulty] as const;
  };
  const points: (readonly [number, number])[] = [[0, 0]];
  for (const [, tied] of [...groupBy(outcomes, ({ risk }) => risk ?? 0)].sort(([a], [b]) => b - a)) {
    const [[alarms, recall], [before, below] = [0, 0]] = [pointOf(tied), points.at(-1)];
    points.push([before + alarms, below + recall]);
  }
  const [alarms, recall] = pointOf(outcomes.filter(({ outcome }) => outcome === 'flagged'));
  const dot = html`<circle cx="${x(alarms)}" cy="${y(recall)}" r="5" fill="${ACCENT}" />`;
  return unitSquare([labels.roc(), figureNames.falseAlarms(), figureNames.recall()], points, [dot], locale);
}

function unitSquare(names: Message[], points: Parameters<typeof line>[0], marks: Html[], locale: Locale): Html {
  const [title, across, up] = names.map((name) => render(name, locale));
  const { width, height } = PLOT;
  const grid = TICKS.map(
    (tick) =>
      html`<path d="M${x(tick)} ${y(0)}V${y(1)}M${x(0)} ${y(tick)}H${x(1)}" stroke="${INK}" opacity="0.25" />
        <text x="${x(tick)}" y="${y(0) + 16}">${tick}</text>
        <text x="${x(0) - 7}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
  );
  return html`<svg
    xmlns="http://www.w3.org/2000/svg"
    viewBox="0 0 ${width} ${height}"
    width="${width}"
    height="${height}"
    role="img"
    aria-label="${title}"
    font-family="sans-serif"
    font-size="11"
    text-anchor="middle"
    fill="${INK}"
  >
    <text x="${x(0.5)}" y="14" font-size="13" font-weight="bold">${title}</text>
    ${grid}
    <text x="${x(0.5)}" y="${height - 8}">${across}</text>
    <text transform="translate(12 ${y(0.5)}) rotate(-90)">${up}</text>
    <path d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" stroke="${INK}" stroke-dasharray="4 4" />
    <polyline points="${line(points)}" fill="none" stroke="${ACCENT}" stroke-width="1.5" />
    ${marks}
  </svg>`;
}

const BAR = 120;

/** A share and its interval on a line from 0 to 1. */
export function intervalBar({ value, low, high }: Estimate): Html | false {
  const at = (share: number | null) => round(4 + Math.max(0, share ?? 0) * BAR);
  return (
    value !== null &&
    html`<svg width="${BAR + 8}" height="12" aria-hidden="true">
      <path d="M${at(0)} 6H${at(1)}M${at(0)} 2v8M${at(0.5)} 4v4M${at(1)} 2v8" stroke="${INK}" opacity="0.5" />
      <path d="M${at(low ?? value)} 6H${at(high ?? value)}" stroke="${ACCENT}" stroke-width="5" opacity="0.45" />
      <circle cx="${at(value)}" cy="6" r="3.5" fill="${ACCENT}" />
    </svg>`
  );
}

export function levelBar(level: number): Html {
  const steps = [1, 2, 3, 4, 5].map(
    (step) =>
      html`<rect
        x="${11 * (step - 1)}"
        width="9"
        height="10"
        fill="${step <= level ? ACCENT : INK}"
        opacity="${step <= level ? 1 : 0.25}"
      />`,
  );
  return html`<svg width="54" height="10" aria-hidden="true">${steps}</svg>`;
}
