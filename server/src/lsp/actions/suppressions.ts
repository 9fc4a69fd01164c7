import { isAbsolute } from 'node:path';
import * as z from 'zod';
import { Suppression } from '../../../../shared/src/config';
import { disableAt, disableInFile, markAsOwn, takesComments } from '../../engine/documents/directives';
import type { Block, Sentence } from '../../engine/documents/document';
import { isOfInput } from '../../engine/documents/problem';
import { sentencesUnderCheck } from '../../engine/rules/rule';
import { sentenceAt, sentenceFingerprint, type Finding } from '../../engine/scoring/findings';
import { defineMessages } from '../../engine/text/message';
import { cover, type Span } from '../../engine/text/span';
import { isWritable } from '../../host/fix-file';
import { suppressionOf } from '../../host/project-edits';
import type { Context } from '../context';
import { applyFileEdit, explained } from '../edits';
import { pathOf } from '../uris';
import type { Action, Target } from './action';

const say = defineMessages('suppress', {
  ownSentence: { en: 'This is my own statement', zh: '这是我自己的陈述' },
  ownSection: { en: 'This section is my own statement', zh: '本节是我自己的陈述' },
  ownSelection: { en: 'The selected paragraphs are my own statement', zh: '所选段落是我自己的陈述' },
  finding: { en: 'Ignore this finding ({rule})', zh: '忽略此问题（{rule}）' },
  line: { en: 'Ignore {rule} on this line', zh: '在本行忽略 {rule}' },
  block: { en: 'Ignore {rule} in this block', zh: '在本段忽略 {rule}' },
  file: { en: 'Ignore {rule} in this file', zh: '在本文件中忽略 {rule}' },
});

export const SUPPRESS_COMMAND = 'plumbline.suppress';

const SuppressArgument = Suppression.extend({ uri: z.string() });

/** Records a fingerprint beside `plumbline.json`, and leaves the text as it is. */
export async function suppress(context: Context, argument: unknown): Promise<void> {
  const { uri, ...suppression } = SuppressArgument.parse(argument);
  const path = context.documents.get(uri)?.path ?? pathOf(uri);
  const { result } = await context.documents.outcome(uri);
  await explained(context, path, async () =>
    applyFileEdit(context, await suppressionOf(context.workspace, path, suppression)),
  );
  const finding = result?.findings.find(({ fingerprint }) => fingerprint === suppression.fingerprint);
  if (!result || !finding) return;
  const { record } = await import('../../host/learning/recorder');
  await record(context.workspace, result, { event: 'ignore', span: finding.span, finding, faulty: null });
}

/** A selection can touch any number of findings; more would bury the fixes. */
const MAX_FINDINGS = 3;

export function suppressionActions(target: Target): Action[] {
  // A problem with the input is mended, not ignored.
  const findings = target.findings.filter((finding) => !isOfInput(finding)).slice(0, MAX_FINDINGS);
  const ofFacts = findings.find(({ dimension }) => dimension === 'fcs');
  const oneForEachRule = findings.filter(
    ({ rule }, index) => findings.findIndex((other) => other.rule === rule) === index,
  );
  return [...ownActions(target, ofFacts), ...oneForEachRule.flatMap((finding) => ignoreActions(target, finding))];
}

const canComment = ({ result }: Target) =>
  isWritable(result.snapshot.document) && takesComments(result.snapshot.document);

const hasFile = ({ result }: Target) => isAbsolute(result.snapshot.document.path);

const byFingerprint = ({ uri }: Target, suppression: Suppression) => ({
  command: SUPPRESS_COMMAND,
  arguments: [{ uri, ...suppression }],
});

/** Offered on a finding, and on a claim that the sources left unchecked. */
function ownActions(target: Target, finding: Finding | undefined): Action[] {
  const { document, evidence } = target.result.snapshot;
  const sentence = sentenceAt(sentencesUnderCheck(document), finding?.span ?? target.span);
  const verdict = target.result.claims.find((claim) => claim.sentence === sentence)?.verdict;
  if (!sentence || !(finding ?? (verdict === 'unchecked' && evidence.sources.length))) return [];

  const actions: Action[] = [];
  const title = say.ownSentence();
  const fingerprint = sentenceFingerprint(sentence.prose);
  if (hasFile(target)) actions.push({ title, finding, command: byFingerprint(target, { fingerprint }) });
  if (!canComment(target)) return actions;
  if (!hasFile(target)) actions.push({ title, finding, edits: markAsOwn(document, sentence.span) });
  const isSelection = target.span.end > sentence.block.span.end + 1;
  const edits = markAsOwn(document, isSelection ? target.span : sectionOf(sentence));
  return [...actions, { title: isSelection ? say.ownSelection() : say.ownSection(), finding, edits }];
}

/** All under the sentence's heading, subsections too. */
function sectionOf({ block, turn }: Sentence): Span {
  const heading = block.kind === 'heading' ? block : block.heading;
  const isUnder = (other: Block): boolean =>
    heading
      ? other === heading || (!!other.heading && isUnder(other.heading))
      : !other.heading && other.kind !== 'heading';
  return turn.blocks.filter(isUnder).reduce((span, other) => cover(span, other.span), block.span);
}

function ignoreActions(target: Target, finding: Finding): Action[] {
  const { document } = target.result.snapshot;
  const { rule, fingerprint, span } = finding;
  const actions: Action[] = hasFile(target)
    ? [{ title: say.finding({ rule }), finding, command: byFingerprint(target, { rule, fingerprint }) }]
    : [];
  if (!canComment(target)) return actions;
  const here = disableAt(document, span, rule);
  const isOneLine = here.length === 1;
  return [
    ...actions,
    { title: (isOneLine ? say.line : say.block)({ rule }), finding, edits: here },
    { title: say.file({ rule }), finding, edits: disableInFile(document, rule) },
  ];
}
