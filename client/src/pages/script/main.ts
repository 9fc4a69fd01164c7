// Runs inside each live panel.
import type { Location } from 'vscode-languageserver-protocol';
import type { PageMessage } from './messages';

declare function acquireVsCodeApi(): { postMessage(message: PageMessage): void };

const extension = acquireVsCodeApi();
const main = document.body.firstElementChild as HTMLElement;
/** The sections that the user has folded or unfolded. */
const isOpenById = new Map<string, boolean>();

const controls = () => [...main.querySelectorAll<HTMLElement>('button, summary')];

window.addEventListener('message', ({ data: markup }: MessageEvent<string>) => {
  const focused = document.hasFocus() ? controls().indexOf(document.activeElement as HTMLElement) : -1;
  main.innerHTML = markup;
  for (const section of main.querySelectorAll('details')) section.open = isOpenById.get(section.id) ?? section.open;
  controls()[focused]?.focus({ preventScroll: true });
});

main.addEventListener('click', ({ target }) => {
  const control = (target as Element).closest<HTMLElement>('[data-jump], [data-action], summary');
  const section = control?.parentElement;
  if (control?.dataset.jump) {
    extension.postMessage({ kind: 'jump', location: JSON.parse(control.dataset.jump) as Location });
  } else if (section instanceof HTMLDetailsElement) isOpenById.set(section.id, !section.open);
  else if (control?.dataset.action)
    extension.postMessage({ kind: 'action', action: JSON.parse(control.dataset.action) });
});

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

main.addEventListener('keydown', (event) => {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const visible = controls().filter((control) => control.checkVisibility());
  visible[visible.indexOf(event.target as HTMLElement) + step]?.focus();
});

extension.postMessage({ kind: 'ready' });
