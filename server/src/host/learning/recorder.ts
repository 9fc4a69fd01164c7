import { basename } from 'node:path';
import type { LearningRecord } from '../../../../shared/src/learning';
import type { Result } from '../../engine/scoring/checker';
import { defineMessages, type Message } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { recordOf, type Occasion, type UndatedRecord } from '../../workflows/learning/records';
import type { Edit } from '../../workflows/rewrite/edits';
import { isInside, portablePath } from '../paths';
import { reasonOf } from '../refusal';
import { Store } from '../store/store';
import type { Workspace } from '../workspace';
import { RECORDS } from './records';
import { writeStored } from './stored';

const say = defineMessages('learning/recorder', {
  off: {
    en: 'Nothing was recorded: "learning" is off in plumbline.json.',
    zh: '未作记录：plumbline.json 中的“learning”已关闭。',
  },
});

type Rooted = Pick<Workspace, 'rootOf'>;

/**
 * Records one run of the gate. `accepted` is the whole text that passed in place of a refused one. Like `record`, it never
 * throws.
 */
export function recordGatedRun(workspace: Rooted, result: Result, accepted?: string): Promise<Message | undefined> {
  return record(workspace, result, { event: 'gate', faulty: null, replacement: accepted });
}

/** One acceptance teaches no more from further edits, and each costs a pass over the document. */
const MOST_EDITS = 50;

/** Records fixes, or the edits of a rewrite, that the user has accepted together. They are in order. */
export async function recordEdits(
  workspace: Workspace,
  result: Result,
  event: 'fix' | 'rewrite',
  edits: readonly Edit[],
): Promise<Message | undefined> {
  for (const { span, text } of edits.slice(0, MOST_EDITS)) {
    const finding = result.findings.find(({ fix }) => fix?.text === text && fix.span.start === span.start);
    const occasion = { event, span, finding, replacement: text, alongside: edits, faulty: true };
    const failure = await record(workspace, result, occasion);
    if (failure) return failure;
  }
  return undefined;
}

/** For a command whose purpose is the record: it throws a Refusal if none was made. */
export async function mark(workspace: Workspace, result: Result, occasion: Occasion): Promise<void> {
  const failure = result.snapshot.settings.learning ? await record(workspace, result, occasion) : say.off();
  if (failure) throw new Refusal(failure);
}

/** Adds a record, unless learning is off. A failure must not undo what the user did, so its reason is returned. */
export async function record(workspace: Rooted, result: Result, occasion: Occasion): Promise<Message | undefined> {
  const { document, settings } = result.snapshot;
  if (!settings.learning) return undefined;
  try {
    const root = await workspace.rootOf(document.path);
    const pathOf = (path: string) => (isInside(root, path) ? portablePath(root, path) : basename(path));
    const masked = await withoutSecrets(recordOf(result, occasion, pathOf));
    const dated: LearningRecord = { ...masked, timestamp: new Date().toISOString() };
    await writeStored(new Store(root), `${RECORDS}/${dated.id}.json`, dated);
    return undefined;
  } catch (error) {
    return reasonOf(error, '.plumbline/learning');
  }
}

const LONGEST_TEXT = 20_000;
const LONGEST_QUOTE = 1000;
/** A text is searched this far past its cut, so that no secret is halved before it is known. */
const MARGIN = 8000;

async function withoutSecrets(record: UndatedRecord): Promise<UndatedRecord> {
  const { maskerOf } = await import('./secrets');
  const { path, output_snippet: snippet, words, accepted, prompt, finding, evidence_used: evidence } = record;
  const texts = [path, snippet, words, accepted, prompt, ...evidence.flatMap(Object.values<string>)];
  const mask = await maskerOf(texts.map((text = '') => text.slice(0, LONGEST_TEXT + MARGIN)));
  const clean = (text: string, most = LONGEST_TEXT) => mask(text.slice(0, most + MARGIN)).slice(0, most);
  const cleanSnippet = clean(snippet);
  const cleanWords = words && clean(words);
  const isWhole = Math.max(snippet.length, accepted?.length ?? 0) <= LONGEST_TEXT;
  return {
    ...record,
    path: clean(path),
    output_snippet: cleanSnippet,
    // An underline can cover a part of a secret, which no pattern would know on its own.
    words: cleanWords && cleanSnippet.includes(cleanWords) ? cleanWords : undefined,
    accepted: isWhole ? accepted && clean(accepted) : undefined,
    prompt: prompt && clean(prompt),
    finding: finding && { ...finding, sourceName: finding.sourceName && clean(finding.sourceName) },
    evidence_used: evidence.map((used) => ({ path: clean(used.path), quote: clean(used.quote, LONGEST_QUOTE) })),
  };
}
