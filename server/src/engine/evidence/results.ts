import type { Conversation, ToolResult } from '../documents/conversation';
import type { Sentence } from '../documents/document';
import { deedsOf } from '../state/ledger/deeds';
import { hasFailed } from '../state/ledger/fate';
import { Ledger } from '../state/ledger/ledger';
import { hasDigit, idsOf } from '../text/actions/ids';
import type { Act } from '../text/actions/act';
import { isCodeFile, isSettingsFile, kindOfTool, searchesCode } from '../text/actions/tools';
import { namesOf } from '../text/names';
import { perObject } from '../text/prose';
import { quantitiesOf } from '../text/quantities';
import type { Reference } from '../text/reference';
import { slice } from '../text/span';
import { readJson } from './formats/json';
import { readPlainText } from './formats/plain';
import type { Source } from './source';

/** How many steps back a sentence looks, how many results it is held against, and how long each may be. */
const REACH = { steps: 80, results: 6, characters: 24_000 };
const OPENS_DATA = ['{', '['];

/** The tool results before a sentence that it may be about, latest first. */
export function resultsFor({ prose, turn }: Sentence, conversation: Conversation): ToolResult[] {
  const ledger = Ledger.of(conversation);
  const place = ledger.placeOf(turn);
  const earlier = ledger.results(place, REACH.steps);
  const request = ledger.requestBefore(place);
  const hasFigure = hasDigit(prose) && quantitiesOf(prose).some(({ role }) => role === 'amount');
  // Of what a program printed or a page said, only figures and a page's names can be held against a sentence.
  const isWanted = (result: ToolResult) =>
    isData(result) ||
    (ledger.placeOf(result) > request && (hasFigure || (isPage(result) && namesOf(prose).length > 0)));
  const wanted = earlier.filter(
    (result) => isWanted(result) && (tellsOfTheWorld(result) || (prose.folded.includes('%') && reportsShares(result))),
  );
  const ids = wanted.length > REACH.results ? idsOf(prose).map((id) => prose.slice(id)) : [];
  const named = wanted.filter(({ text }) => ids.some((id) => text.includes(id))).slice(0, REACH.results / 2);
  const chosen = new Set([...named, ...wanted].slice(0, REACH.results));
  return wanted.filter((result) => chosen.has(result));
}

/** Records that a service returned. */
export const isData = perObject(
  ({ text, call }: ToolResult) =>
    OPENS_DATA.includes(text.charAt(0)) && text.includes('":') && !deedsOf(call).some(({ isCommand }) => isCommand),
);

/** Source code, an edit's receipt and a test run, which has rules of its own, say nothing about the world. */
const tellsOfTheWorld = perObject((result: ToolResult) => {
  if (result.isReport || result.text.length > REACH.characters) return false;
  const deeds = deedsOf(result.call);
  const isOfCode = deeds.some(({ act, target }) =>
    act === 'read' ? target !== undefined && isCodeFile(target) && !isSettingsFile(target) : CODE_ACTS.includes(act),
  );
  return !isOfCode && kindOfTool(result.call.name) !== 'notes' && !searchesCode(result.call.name) && !hasFailed(result);
});

export const isPage = ({ call }: ToolResult): boolean => deedsOf(call).some(({ act }) => act === 'fetch');

/** A test run may also report its coverage. */
const reportsShares = (result: ToolResult): boolean =>
  result.text.length <= REACH.characters &&
  result.text.includes('%') &&
  deedsOf(result.call).some(({ act }) => act === 'test');

const CODE_ACTS: readonly Act[] = ['write', 'test', 'commit', 'push'];

const origins = new WeakMap<object, ToolResult>();

/** A result as a source whose offsets are its own. `inLog` moves a reference to it into the log. */
export const sourceOfResult = perObject((result: ToolResult): Source | undefined => {
  const file = { path: result.file.path, text: result.text };
  const source =
    (OPENS_DATA.includes(file.text.charAt(0)) ? readJson(file).value : undefined) ?? readPlainText(file).value;
  if (source) origins.set(source, result);
  return source;
});

export const resultBehind = ({ file }: Reference): ToolResult | undefined => origins.get(file);

export function inLog(reference: Reference): Reference {
  const result = resultBehind(reference);
  if (!result) return reference;
  const { span, quote = slice(result.text, span) } = reference;
  return { file: result.file, span: result.locate(span), quote };
}
