import { MarkupKind, type Location } from 'vscode-languageserver';
import type { Verdict } from '../../../../shared/src/report';
import type { Observation } from '../../engine/rules/rule';
import { verdictOf } from '../../engine/scoring/claim-judge';
import { isFault } from '../../engine/scoring/findings';
import { asMarkdownText } from '../../engine/text/markdown-writer';
import { defineMessages } from '../../engine/text/message';
import type { Context, Feature } from '../context';
import { subjectAt } from '../conversation/views';
import { checkedAt, evidenceOf, type Checked } from '../observations';
import { citationOf } from '../places';

const say = defineMessages('hover', {
  supported: { en: '✓ Supported', zh: '✓ 有依据' },
  contradicted: { en: '✗ Contradicted', zh: '✗ 有矛盾' },
  unsupported: { en: '? Unsupported', zh: '? 无依据' },
  unchecked: { en: '○ Unchecked', zh: '○ 未检查' },
  partAgrees: { en: 'This part of it holds.', zh: '其中这一部分成立。' },
});

const MAX_EVIDENCE = 3;

interface Markup {
  readonly kind: MarkupKind;
  strong(text: string): string;
  plain(text: string): string;
  link(text: string, location?: Location): string;
}

const MARKDOWN: Markup = {
  kind: MarkupKind.Markdown,
  strong: (text) => `**${asMarkdownText(text)}**`,
  plain: asMarkdownText,
  link(text, location) {
    if (!location) return asMarkdownText(text);
    const { line, character } = location.range.start;
    return `[${asMarkdownText(text)}](<${location.uri}#L${line + 1},${character + 1}>)`;
  },
};
const PLAIN_TEXT: Markup = { kind: MarkupKind.PlainText, strong: String, plain: String, link: String };

/** The verdict on the claim under the pointer, with its evidence. */
export const hover: Feature = (server) => {
  const { connection, client } = server;
  const formats = client.textDocument?.hover?.contentFormat;
  const markup = !formats || formats.includes(MarkupKind.Markdown) ? MARKDOWN : PLAIN_TEXT;
  connection.onHover(async ({ textDocument, position }) => {
    const { context, result } = await subjectAt(server, textDocument.uri);
    if (!result) return null;
    const { document } = result.snapshot;
    const offset = context.places.offsetAt(document, position);
    if (offset === undefined) return null;
    const checked = checkedAt(result, offset);
    const instruction =
      document.kind === 'prompt'
        ? (await import('../instruction-notes')).notesOnInstruction(document, offset)
        : undefined;
    const span = (checked ?? instruction)?.span;
    if (!span) return null;
    const value = [
      ...(checked ? describe(context, markup, checked, offset) : []),
      ...(instruction ? [`${markup.strong(context.tell(instruction.title))} · Plumbline`] : []),
      ...new Set(instruction?.notes.map((note) => markup.plain(context.tell(note)))),
    ].join('\n\n');
    return { contents: { kind: markup.kind, value }, range: context.places.rangeOf(document, span) };
  });
  return { hoverProvider: true };
};

function describe({ options, places, tell }: Context, markup: Markup, checked: Checked, offset: number): string[] {
  const { observations } = checked;
  // VS Code puts a finding's message and evidence into the same hover by itself.
  const isShown = ({ severity, span }: Observation) =>
    !!options.isExtension && !!severity && span.start <= offset && offset <= span.end;
  const { verdict, isPartAgreed } = verdictOn(checked);
  // That one rule could not judge the claim is no news once another has.
  const isMoot = (found: Observation) => found.verdict === 'unchecked' && !found.severity && observations.some(isFault);
  const notes = observations.flatMap((found) => (isShown(found) || isMoot(found) ? [] : (found.message ?? [])));
  const evidence = evidenceOf(observations)
    .slice(0, observations.some(isShown) ? 1 : MAX_EVIDENCE)
    .map((reference) => {
      const { label, quote } = citationOf(reference);
      return `${markup.link(tell(label), places.locationOf(reference))}: ${markup.plain(quote)}`;
    });
  return [
    `${markup.strong(tell(say[verdict]()))} · Plumbline`,
    ...new Set([...(isPartAgreed ? [say.partAgrees()] : []), ...notes].map((note) => markup.plain(tell(note)))),
    ...evidence,
  ];
}

/** A fault here decides. Otherwise the verdict is the claim's: one right figure does not vouch for its sentence. */
function verdictOn({ claim, span, observations }: Checked): { verdict: Verdict; isPartAgreed: boolean } {
  if (observations.some(isFault)) return { verdict: verdictOf(observations), isPartAgreed: false };
  const holds = observations.length > 0 && observations.every(({ verdict }) => verdict === 'supported');
  const verdict = claim?.verdict ?? (holds ? 'supported' : 'unchecked');
  return { verdict, isPartAgreed: holds && verdict !== 'supported' && span !== claim?.sentence.span };
}
