import type { Document, Sentence } from '../../documents/document';
import { MANIFESTS } from '../../documents/prompts/names';
import { foldersAbove, joined } from '../../evidence/repository/listing';
import { lookUpPath, lookUpTarget, type Lookup } from '../../evidence/repository/paths';
import type { Place } from '../../evidence/repository/repository';
import { defineMessages } from '../../text/message';
import { filesOf } from '../../text/repository/commands';
import { hasFileExtension } from '../../text/repository/file-names';
import { fileOfLink, importsOf, pathsOf, type Presence } from '../../text/repository/paths';
import { entriesOfTree } from '../../text/repository/trees';
import { contains, shift, type Span } from '../../text/span';
import type { Observation } from '../rule';
import { confirmed, refuted, replacing, statementsOf, voiceOf, type PromptRule, type Voice } from './subject';
import { codeBlocksOf, writtenCommandsOf } from './written-commands';

export const missingPath: PromptRule = {
  id: 'fcs/missing-path',
  *check({ document, place }) {
    if (!place) return;
    const voice = voiceOf(document);
    yield* named(document, place, voice);
    for (const sentence of statementsOf(document)) yield* targets(sentence, place, voice);
    if (voice !== 'task') yield* drawn(document, place);
  },
};

const say = defineMessages('missing-path', {
  found: { en: '{path} is in the workspace.', zh: '工作区中有 {path}。' },
  missing: { en: '{path} is not in the workspace.', zh: '工作区中没有 {path}。' },
  moved: { en: '{path} is not in the workspace, which has {others}.', zh: '工作区中没有 {path}，但有 {others}。' },
});

/** A drawn tree is of this workspace when this share of its entries are there. */
const SHARE_FOUND = 0.6;

type Missing = Extract<Lookup, { state: 'missing' }>;

function* named(document: Document, place: Place, voice: Voice): Generator<Observation> {
  const inProse = statementsOf(document).flatMap((sentence) =>
    pathsOf(sentence.prose)
      .filter((mention) => !sentence.links.some((link) => contains(link, mention)))
      .map((mention) => ({ ...mention, span: sentence.locate(mention) })),
  );
  const inCommands = writtenCommandsOf(document).flatMap(({ command, locate }) =>
    filesOf(command).map((file) => ({ ...file, span: locate(file), presence: 'pointed' as const })),
  );
  // A file that one sentence has the reader create is there for the next.
  const toCome = new Set(inProse.filter(({ presence }) => presence === 'absent').map(({ path }) => path));
  const isProject = foldersAbove(place.path).some((folder) =>
    MANIFESTS.some((name) => place.repository.listing.kindOf(joined(folder, name) ?? '')),
  );
  for (const { path, span, presence } of [...inProse, ...inCommands]) {
    if (presence === 'absent' || presence === 'foreign') continue;
    const lookup = lookUpPath(place.repository, place.path, path);
    if (lookup.state === 'found') yield confirmed(span, say.found({ path }));
    else if (lookup.state === 'missing' && !toCome.has(path) && isMeant(path, presence, lookup, voice, isProject))
      yield missing(span, path, lookup, lookup.isAnchored && lookup.candidates.length > 0);
  }
}

/** Whether a path that is not there was meant to be. The less a file speaks of this workspace, the more that takes. */
function isMeant(path: string, presence: Presence, lookup: Missing, voice: Voice, isProject: boolean): boolean {
  const { isAnchored } = lookup;
  const hasMoved = lookup.candidates.length > 0;
  const isShaped = hasFileExtension(path) || path.endsWith('/');
  const isNested = path.slice(0, -1).includes('/');
  if (presence === 'doubtful') return isAnchored && hasMoved && isShaped && voice !== 'documentation';
  if (isAnchored)
    return voice === 'documentation' ? isShaped && (hasMoved || presence === 'pointed') : isShaped || voice === 'guide';
  if (voice === 'documentation' || !isShaped) return false;
  if (isNested && hasMoved) return true;
  return voice === 'guide' && isProject && (isNested || hasMoved || presence === 'pointed');
}

/** Links and imports, which a program follows. */
function* targets(sentence: Sentence, { repository, path: from }: Place, voice: Voice): Generator<Observation> {
  const imports = voice === 'guide' ? importsOf(sentence.prose) : [];
  const written = [
    ...imports.map((mention) => ({ path: mention.path, span: sentence.locate(mention), isImport: true })),
    ...sentence.links.flatMap((link) => {
      const file = fileOfLink(link.target);
      const start = file ? sentence.turn.file.text.indexOf(link.target, sentence.locate(link).end) : -1;
      return file && start >= 0
        ? [{ path: file.path, span: { start, end: start + file.written.length }, isImport: false }]
        : [];
    }),
  ];
  for (const { path, span, isImport } of written) {
    const lookup = lookUpTarget(repository, from, path);
    // A model, unlike a browser, also tries a link from the root.
    const isFoundElsewhere =
      voice !== 'documentation' && !isImport && lookUpPath(repository, from, path).state === 'found';
    if (lookup.state === 'found') yield confirmed(span, say.found({ path }));
    else if (lookup.state === 'missing' && !isFoundElsewhere && !(isImport && isFromRoot(repository, path)))
      yield missing(span, path, lookup, true);
  }
}

/** Cursor resolves `@path` from the root. */
const isFromRoot = ({ listing }: Place['repository'], path: string) => !!listing.kindOf(path);

function* drawn(document: Document, { repository, path: from }: Place): Generator<Observation> {
  for (const { text, start } of codeBlocksOf(document)) {
    const entries = entriesOfTree(text).map((entry) => ({ entry, lookup: lookUpPath(repository, from, entry.path) }));
    if (entries.filter(({ lookup }) => lookup.state !== 'missing').length < entries.length * SHARE_FOUND) continue;
    let lostFolder: string | undefined;
    for (const { entry, lookup } of entries) {
      if (lookup.state !== 'missing' || (lostFolder && entry.path.startsWith(lostFolder))) continue;
      lostFolder = entry.path;
      yield { ...missing(shift(entry, start), entry.path, lookup, false), fix: undefined };
    }
  }
}

function missing(span: Span, path: string, { candidates }: Missing, isProved: boolean): Observation {
  const message = candidates.length ? say.moved({ path, others: candidates.join(', ') }) : say.missing({ path });
  const fix = replacing(span, candidates.length === 1 ? candidates[0]?.replaceAll(' ', '%20') : undefined);
  return refuted(span, message, { severity: isProved ? 'error' : 'warning', fix });
}
