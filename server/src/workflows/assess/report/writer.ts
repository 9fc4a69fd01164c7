import { FigureName, type Measured } from '../../../../../shared/src/assessment';
import { html, type Html, type Part } from '../../../../../shared/src/html';
import { render, type Locale, type Message } from '../../../engine/text/message';
import type { Estimate, Share } from '../../statistics/intervals';
import { estimateOf } from '../figures';
import { decimal } from '../wording/measures';
import { figureNames, statuses } from '../wording/terms';
import { percent } from '../wording/verdict';
import { intervalBar } from './plots';

type Cell = Part | Message;

const MOST_IDS = 20;

export const withInterval = ({ value, low, high }: Estimate, show = percent): string =>
  value === null || low === null ? show(value) : `${show(value)} (${show(low)}–${show(high)})`;

const IN_DECIMALS: readonly FigureName[] = ['auroc', 'ece', 'brier'];

/** The figures that were measured, each with its name and the way to show it. */
export const figureRows = (measured: Measured) =>
  FigureName.options
    .filter((name) => measured.figures[name] !== null)
    .map(
      (name) =>
        [figureNames[name](), estimateOf(measured, name), IN_DECIMALS.includes(name) ? decimal : percent] as const,
    );

export const someOf = (ids: readonly string[]): string =>
  ids.slice(0, MOST_IDS).join(', ') + (ids.length > MOST_IDS ? ', …' : '');

/** The pieces of a report, in one language. */
export class Writer {
  constructor(readonly locale: Locale) {}

  text(cell: Cell): Part {
    return typeof cell === 'object' && 'wording' in cell ? render(cell, this.locale) : cell;
  }

  note(message: Message): Html {
    return html`<p class="note">${this.text(message)}</p>`;
  }

  list(items: readonly Message[]): Html {
    return html`<ul>
      ${items.map((item) => html`<li>${this.text(item)}</li>`)}
    </ul>`;
  }

  table(head: readonly Cell[], rows: readonly (readonly Cell[])[]): Html {
    const cells = ([name, ...values]: readonly Cell[]) =>
      html`<tr>
        <th scope="row">${this.text(name)}</th>
        ${values.map((value) => html`<td>${this.text(value)}</td>`)}
      </tr>`;
    const names =
      head.length > 0 &&
      html`<thead>
        <tr>
          ${head.map((name) => html`<th>${this.text(name)}</th>`)}
        </tr>
      </thead>`;
    return html`<div class="table">
      <table>
        ${names}
        <tbody>
          ${rows.map(cells)}
        </tbody>
      </table>
    </div>`;
  }

  /** A row for each, with its interval drawn. A bare number is one without an interval. */
  estimates(
    rows: readonly (readonly [Cell, Estimate | Share | number | null, typeof percent?])[],
    title?: Message,
  ): Html {
    const cells = rows.map(([name, measured, show]) => {
      if (measured === null || typeof measured === 'number') return [name, decimal(measured), '', ''];
      if (measured.value === null) return [name, statuses.notRun(), '', ''];
      const counted = 'of' in measured ? `${measured.count}/${measured.of}` : '';
      return [name, withInterval(measured, show), intervalBar(measured), counted];
    });
    return html`<div class="estimates">${title && html`<h4>${this.text(title)}</h4>`}${this.table([], cells)}</div>`;
  }
}
