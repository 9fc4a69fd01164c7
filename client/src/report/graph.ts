import { l10n } from 'vscode';
import { html, type Html } from '../../../shared/src/html';
import type { Graph } from '../../../shared/src/protocol';
import type { Verdict } from '../../../shared/src/report';
import { jump, section } from '../pages/parts';
import { signed } from './judged';

type Edge = Graph['edges'][number];

/** In pixels. Each line of the list beside the drawing has this height in graph.css. */
const LINE = 22;
const WIDTH = 84;
const NODE_X = WIDTH - 8;
const ARROW_X = NODE_X - 6;

/**
 * The reasoning graph as an arc diagram: statements run down the page in the order of the text, and each step is an
 * arrow into its conclusion. The list beside the drawing says the same in words, for the keyboard and screen readers.
 */
export function renderGraph({ nodes, edges }: Graph): Html | false {
  const names: Record<Verdict, string> = {
    supported: l10n.t('Holds'),
    contradicted: l10n.t('Faulty'),
    unsupported: l10n.t('Doubtful'),
    unchecked: l10n.t('Unchecked'),
  };
  const stepsInto = nodes.map(() => new Map<string, Edge>());
  // A step with several premises is several edges, and one line.
  for (const edge of edges) stepsInto[edge.to]?.set(JSON.stringify([edge.text, edge.location]), edge);

  let height = 0;
  const centres = stepsInto.map((steps) => {
    const centre = height + LINE / 2;
    height += LINE * (1 + steps.size);
    return centre;
  });

  const step = (edge: Edge) =>
    html`<div class="step ${edge.verdict}" title="${edge.text}">
      <span class="verdict">${signed(edge.verdict, names)}</span>
      ${jump(edge)}
    </div>`;
  const statements = nodes.map(
    (node, index) =>
      html`<li>
        <div title="${node.text}">${jump(node)}</div>
        ${[...(stepsInto[index]?.values() ?? [])].map(step)}
      </li>`,
  );
  const body = html`<div class="graph">
    <svg width="${WIDTH}" height="${height}" aria-hidden="true">
      ${edges.map((edge) => arrow(edge, centres[edge.from] ?? 0, centres[edge.to] ?? 0))}
      ${centres.map((y) => html`<circle cx="${NODE_X}" cy="${y}" r="4" />`)}
    </svg>
    <ol>
      ${statements}
    </ol>
  </div>`;
  return section(
    'graph',
    l10n.t('Reasoning'),
    stepsInto.reduce((sum, steps) => sum + steps.size, 0),
    body,
  );
}

function arrow({ verdict, text, location }: Edge, fromY: number, toY: number): Html {
  // A longer step swings wider, so that steps within it stay apart.
  const swing = Math.max(-10, ARROW_X - 16 - 4 * Math.sqrt(Math.abs(toY - fromY)));
  const curve =
    fromY === toY
      ? `M ${ARROW_X + 3} ${toY + 5} C ${ARROW_X - 14} ${toY + 22}, ${ARROW_X - 28} ${toY}, ${ARROW_X} ${toY}`
      : `M ${ARROW_X} ${fromY} C ${swing} ${fromY}, ${swing} ${toY}, ${ARROW_X} ${toY}`;
  return html`<g class="${verdict}" data-jump="${JSON.stringify(location)}">
    <title>${text}</title>
    <path class="reach" d="${curve}" /><path d="${curve}" /><path
      class="head"
      d="M ${ARROW_X + 1} ${toY} l -7 -4 v 8 z"
    />
  </g>`;
}
