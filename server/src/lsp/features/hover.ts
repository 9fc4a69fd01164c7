import { MarkupKind, type Location } from 'vscode-languageserver';
import type { Result } from '../../engine/scoring/checker';
import { defineMessages } from '../../engine/text/message';
import type { Context, Feature } from '../context';
import { checkedAt, evidenceOf, whyUnchecked, type Checked } from '../observations';
import { citationOf, offsetOf } from '../places';

const say = defineMessages('hover', {
  supported: { en: '✓ Supported', zh: '✓ 有依据' },
  contradicted: { en: '✗ Contradicted', zh: '✗ 有矛盾' },
  unsupported: { en: '? Unsupported', zh: '? 无依据' },
  unchecked: { en: '○ Unchecked', zh: '○ 未检查' },
  partAgrees: { en: 'This part of it holds.', zh: '其中这一部分成立。' },
});

const MAX_EVIDENCE = 3;
const WORST_FIRST = ['contradicted', 'unsupported', 'unchecked', 'supported'] as const;
const MARKDOWN_SYNTAX = /[!-/:-@[-`{-~]/g;
const WHITE_SPACE = /\s+/g;

interface Markup {
  readonly kind: MarkupKind;
  strong(text: string): string;
  plain(text: string): string;
  link(text: string, location?: Location): string;
}

const escape = (text: string) => text.replace(WHITE_SPACE, ' ').trim().replace(MARKDOWN_SYNTAX, '\\$&');

const MARKDOWN: Markup = {
  kind: MarkupKind.Markdown,
  strong: (text) => `**${escape(text)}**`,
  plain: escape,
  link(text, location) {
    if (!location) return escape(text);
    const { line, character } = location.range.start;
    return `[${escape(text)}](<${location.uri}#L${line + 1},${character + 1}>)`;
  },
};
const PLAIN_TEXT: Markup = { kind: MarkupKind.PlainText, strong: String, plain: String, link: String };

/** The verdict on the claim under the pointer, with its evidence. */
export const hover: Feature = (context) => {
  const { connection, client, documents, places } = context;
  const formats = client.textDocument?.hover?.contentFormat;
  const markup = !formats || formats.includes(MarkupKind.Markdown) ? MARKDOWN : PLAIN_TEXT;
  connection.onHover(async ({ textDocument, position }) => {
    const { result } = await documents.outcome(textDocument.uri);
    if (!result) return null;
    const { document } = result.snapshot;
    const offset = offsetOf(document, position);
    const checked = checkedAt(result, offset);
    if (!checked) return null;
    const value = describe(context, markup, result, checked, offset).join('\n\n');
    return { contents: { kind: markup.kind, value }, range: places.rangeOf(document, checked.span) };
  });
  return { hoverProvider: true };
};

function describe(
  { places, tell }: Context,
  markup: Markup,
  result: Result,
  checked: Checked,
  offset: number,
): string[] {
  const { claim, observations } = checked;
  const verdicts = observations.map(({ verdict, severity }) => (severity === 'info' ? 'unchecked' : verdict));
  const here = WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'unchecked';
  const isFaultHere = observations.some(({ severity }) => severity && severity !== 'info');
  const verdict = isFaultHere ? here : (claim?.verdict ?? here);
  const isPartAgreed = here === 'supported' && verdict !== 'supported' && checked.span !== claim?.sentence.span;
  // The editor shows the message of a finding under the pointer itself.
  const unshown = observations.filter(({ severity, span }) => !severity || offset < span.start || offset > span.end);
  const notes = [
    ...(claim && verdict === 'unchecked' ? whyUnchecked(claim, result) : []),
    ...(isPartAgreed ? [say.partAgrees()] : []),
    ...unshown.flatMap(({ message }) => message ?? []),
  ];
  const evidence = evidenceOf(observations)
    .slice(0, MAX_EVIDENCE)
    .map((reference) => {
      const { label, quote } = citationOf(reference);
      return `${markup.link(tell(label), places.locationOf(reference))}\n> ${markup.plain(quote)}`;
    });
  return [
    `${markup.strong(tell(say[verdict]()))} · Plumbline`,
    ...new Set(notes.map((note) => markup.plain(tell(note)))),
    ...evidence,
  ];
}
