import { locatorsIn, pathsIn, plainAddress, stemOfPath } from '../../text/addresses';
import { fold, perObject } from '../../text/prose';
import { slice } from '../../text/span';
import { termsIn } from '../../text/terms';
import type { DeclaredSource } from '../evidence';
import type { Entry } from './reference-list';

/** A work gives its own title, address and DOI near its start; later ones are those of works that it cites. */
const OPENING = 1500;
const TITLE_LENGTH = 160;
const SAME_TITLE = 0.8;

/** The one source that a reference names: by path or URL, else by DOI, else by title. */
export function sourceNamedBy(entry: Entry, declared: readonly DeclaredSource[]): DeclaredSource | undefined {
  const locators = locatorsIn([entry.text, ...entry.targets].join(' '));
  const addresses = [...entry.targets.map(plainAddress), ...pathsIn(entry.text), ...locators];
  const keys = keysIn(entry.text);
  const tests = [
    (traits: Traits) => Math.max(0, ...addresses.map((address) => (isAt(traits, address) ? address.length : 0))),
    ({ locators: own }: Traits) => locators.filter((locator) => own.includes(locator)).length,
    (traits: Traits) => titleLikeness(keys, traits),
  ];
  for (const test of tests) {
    const [best, next] = declared
      .map((candidate) => ({ candidate, score: test(traitsOf(candidate)) }))
      .sort((a, b) => b.score - a.score);
    if (best?.score && best.score !== next?.score) return best.candidate;
  }
  return undefined;
}

interface Traits {
  readonly addresses: readonly string[];
  readonly locators: readonly string[];
  readonly title: readonly string[];
  readonly fileName: readonly string[];
}

const traitsOf = perObject(({ name, source }: DeclaredSource): Traits => {
  const first = source?.paragraphs[0];
  const title = source?.title ?? (first ? slice(source.text, first).slice(0, TITLE_LENGTH).split('\n')[0] : '');
  return {
    addresses: [name, source?.path ?? name].map(plainAddress),
    locators: locatorsIn(source?.text.slice(0, OPENING) ?? ''),
    title: keysIn(title ?? ''),
    fileName: keysIn(stemOfPath(name)),
  };
});

const keysIn = (text: string) => [...new Set(termsIn(fold(text)).map(({ key }) => key))];

const isAt = ({ addresses }: Traits, address: string) => addresses.some((own) => `/${own}`.endsWith(`/${address}`));

/** An entry may add authors and a year to the title, or shorten it. */
function titleLikeness(entry: readonly string[], { title, fileName }: Traits): number {
  const share = (part: readonly string[], whole: readonly string[]) =>
    part.length > 1 ? part.filter((key) => whole.includes(key)).length / part.length : 0;
  const words = entry.filter((key) => isNaN(Number(key)));
  const isFileName = fileName.length === 1 && isNaN(Number(fileName[0])) && words.includes(fileName[0] ?? '');
  const shares = [share(title, entry), share(words, [...title, ...fileName]), share(fileName, entry)];
  const sum = shares.reduce((total, part) => total + part);
  return Math.max(...shares) >= SAME_TITLE || (isFileName && sum >= SAME_TITLE) ? sum : 0;
}
