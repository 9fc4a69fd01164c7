import type { Location } from 'vscode-languageserver-protocol';
import { html, type Html } from '../../../shared/src/html';

/** Text that jumps to its place, by click or by key. */
export function jump({ text, location }: { text: string; location?: Location }): Html {
  if (!location) return html`<span>${text}</span>`;
  return html`<button class="jump" role="link" data-jump="${JSON.stringify(location)}">${text}</button>`;
}

/** A click sends `action` to the panel's `onAction`. `isPressed` makes it one of a choice. */
export function button(label: string, action: unknown, isPrimary = false, isPressed?: boolean): Html {
  const kind = isPrimary ? 'primary' : 'secondary';
  const state = isPressed !== undefined && html`aria-pressed="${String(isPressed)}"`;
  return html`<button class="${kind}" data-action="${JSON.stringify(action)}" ${state}>${label}</button>`;
}

/** A part of a page that folds. It is left out when its count is 0. */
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
