import type { Location } from 'vscode-languageserver-protocol';

/** Markup that is safe to show, since only `html` makes it. */
export class Html {
  constructor(readonly markup: string) {}
}

type Part = Html | string | number | false | undefined | readonly Part[];

/** A template in which everything that is not already `Html` stays text. */
export const html = (strings: TemplateStringsArray, ...parts: Part[]): Html =>
  new Html(String.raw({ raw: strings }, ...parts.map(markupOf)));

const SPECIAL = /[&<>"']/g;

function markupOf(part: Part): string {
  if (part instanceof Html) return part.markup;
  if (typeof part === 'object') return part.map(markupOf).join('');
  if (part === false || part === undefined) return '';
  return String(part).replace(SPECIAL, (char) => `&#${char.charCodeAt(0)};`);
}

/** Text that jumps to its place, by click or by key. */
export function jump({ text, location }: { text: string; location?: Location }): Html {
  if (!location) return html`<span>${text}</span>`;
  return html`<button class="jump" role="link" data-jump="${JSON.stringify(location)}">${text}</button>`;
}

/** A part of the report that folds. It is left out when its count is 0. */
export function section(id: string, title: string, count: number, body: Html, isOpen = true): Html | false {
  const heading = html`<h2>${title} <span class="count">${count}</span></h2>`;
  return (
    count > 0 &&
    html`<details id="${id}" ${isOpen && 'open'}>
      <summary>${heading}</summary>
      ${body}
    </details>`
  );
}
