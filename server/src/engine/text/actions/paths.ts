import { plainAddress } from '../addresses';
import { matchesIn } from '../matches';
import type { Span } from '../span';

/** A file, folder or address as a sentence names it. */
export interface Place extends Span {
  readonly path: string;
}

const PART = String.raw`[\w.@*~-]{1,100}`;
const EXTENSION =
  'mdx?|txt|rst|jsonl?|ya?ml|toml|ini|cfg|conf|env|lock|xml|csv|tsv|xlsx?|docx?|pdf|png|jpe?g|svg|html?|s?css|[cm]?[jt]sx?|vue|svelte|py|ipynb|rb|go|mod|rs|java|kts?|swift|c|h|cc|cpp|hpp|cs|php|sh|ps1|sql|tf|proto|gradle|properties|log|zip|gz|db|pem|snap';
const WITH_SLASH = String.raw`(?:~?/|\.{1,2}/)?(?:${PART}/){1,20}(?:${PART})?|/${PART}`;
const FILE_NAME = String.raw`${PART}\.(?:${EXTENSION})|\.[a-z][\w.-]{2,30}|(?:docker|make|jenkins|gem)file|readme|changelog`;
const PATH = new RegExp(String.raw`(?<![\w./:@*~-])(?:${WITH_SLASH}|${FILE_NAME})(?![\w/(])`, 'g');
const HAS_EXTENSION = new RegExp(String.raw`\.(?:${EXTENSION})$`);
/** "and/or" and "CI/CD" are no paths, and "Node.js" is no file. */
const TWO_WORDS = /^[a-z\d-]+(?:\/[a-z\d-]+)+$/;
const USUAL_FOLDER = /^(?:src|lib|app|docs?|tests?|config|vendor|packages|scripts|db|data|infra|public|internal)\//;
const PRODUCT = /^(?:node|next|vue|nuxt|react|express|three|d3|chart|nest|angular|ember|socket)\.js$|^\.net$/;
const SITE =
  /https?:\/\/[^\s<>"`，。；）)\]]{1,500}|(?<![\w.@/-])(?:[a-z\d-]{1,60}\.){1,4}(?:com|org|net|gov|edu|io|dev|cn|uk)(?![\w.-]*\w)/g;
const CLOSING_STOP = /\.+$/;

/** The files and folders that folded text names. */
export function pathsNamedIn(folded: string): Place[] {
  return matchesIn(folded, PATH).flatMap(({ 0: written, index }) => {
    const path = written.replace(CLOSING_STOP, '');
    const isMarked = folded[index - 1] === '`' || USUAL_FOLDER.test(path);
    return PRODUCT.test(path) || (TWO_WORDS.test(path) && !isMarked)
      ? []
      : { start: index, end: index + path.length, path };
  });
}

/** The web pages and sites that folded text names. */
export const sitesNamedIn = (folded: string): Place[] =>
  matchesIn(folded, SITE).map(({ 0: written, index }) => ({
    start: index,
    end: index + written.length,
    path: plainAddress(written),
  }));

const partsOf = (path: string): string[] =>
  plainAddress(path)
    .split('/')
    .filter((part) => part && part !== '.' && part !== '**' && part !== '*');

/** The name under which a file is looked up: "the changelog" may be CHANGELOG.md. */
export const keyOfPath = (path: string): string => (partsOf(path).at(-1) ?? '').replace(HAS_EXTENSION, '');

function isSamePart(pattern: string, part = ''): boolean {
  const [head = '', tail] = pattern.split('*');
  if (tail !== undefined) return part.startsWith(head) && part.endsWith(tail);
  return part === pattern || (DOCUMENT.test(pattern) && part.startsWith(`${pattern}.`));
}
const DOCUMENT = /^(?:readme|changelog)$/;

/** Whether `path` is `place` or lies in it. A relative place may start at any folder of the path. */
export function liesIn(path: string, place: string): boolean {
  const parts = partsOf(path);
  const wanted = partsOf(place);
  const startsAt = (from: number) => wanted.every((part, index) => isSamePart(part, parts[from + index]));
  if (place.startsWith('/') && path.startsWith('/') && wanted.length > 1) return startsAt(0);
  return wanted.length > 0 && parts.some((_, from) => startsAt(from));
}
