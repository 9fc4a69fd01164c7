/** Markup that is safe to show, since only `html` makes it. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Part = Html | string | number | false | undefined | readonly Part[];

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
