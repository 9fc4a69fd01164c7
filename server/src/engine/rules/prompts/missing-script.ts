import type { Document } from '../../documents/document';
import { joined, nameOf } from '../../evidence/repository/listing';
import { lineWith } from '../../evidence/repository/manifests';
import type { Place } from '../../evidence/repository/repository';
import { hasScript, isSupplied, scriptsFor } from '../../evidence/repository/scripts';
import { defineMessages } from '../../text/message';
import { invocationsOf, type Invocation } from '../../text/repository/commands';
import { STATEMENT, wordsAroundCode } from '../../text/repository/cues';
import { renamingOf } from '../../text/repository/near-miss';
import { cover } from '../../text/span';
import type { Observation } from '../rule';
import { confirmed, refuted, replacing, voiceOf, type PromptRule } from './subject';
import { writtenCommandsOf, type WrittenCommand } from './written-commands';

export const missingScript: PromptRule = {
  id: 'fcs/missing-script',
  *check({ document, place }) {
    if (!place) return;
    for (const written of writtenCommandsOf(document))
      for (const invocation of invocationsOf(written.command)) yield* judge(invocation, written, document, place);
  },
};

const say = defineMessages('missing-script', {
  found: { en: '{file} defines "{name}".', zh: '{file} 中定义了“{name}”。' },
  missing: {
    en: '{file} does not define "{name}". It has: {names}.',
    zh: '{file} 中没有定义“{name}”，现有：{names}。',
  },
  none: { en: '{file} does not define "{name}", nor any other.', zh: '{file} 中没有定义“{name}”，也没有其他脚本。' },
});

const MOST_LISTED = 12;

function judge(invocation: Invocation, written: WrittenCommand, document: Document, place: Place): Observation[] {
  const { command, locate, sentence } = written;
  const name = invocation.name.text;
  const span = locate(cover(command.words[0], invocation.name));
  const manifests = scriptsFor(place, invocation) ?? [];
  const owner = manifests.find((scripts) => hasScript(scripts, name));
  const shown = owner ?? manifests[0];
  if (!shown) return [];
  const file = joined(shown.folder, nameOf(shown.file.path.replaceAll('\\', '/'))) ?? '';
  if (owner)
    return [confirmed(span, say.found({ file, name }), [lineWith(owner.file, `"${name}":`, `${name}:`, name)])];

  const isExcused =
    manifests.some(({ isOpen }) => isOpen) ||
    (invocation.mayBeSupplied && isSupplied(place, name)) ||
    // The text shows the script, for its reader to add.
    document.text.includes(`"${name}":`) ||
    (!!sentence && STATEMENT.TO_BE_ADDED.test(wordsAroundCode(sentence.prose)));
  const renamed = renamingOf(name, shown.names);
  // Publishing strips the scripts from many a package.
  if (isExcused || (!shown.names.length && (invocation.mayBeSupplied || voiceOf(document) !== 'guide'))) return [];
  const names = shown.names.slice(0, MOST_LISTED).join(', ');
  return [
    refuted(span, names ? say.missing({ file, name, names }) : say.none({ file, name }), {
      severity: invocation.mayBeSupplied || voiceOf(document) !== 'guide' ? 'warning' : 'error',
      evidence: [lineWith(shown.file, renamed ?? 'scripts')],
      fix: replacing(locate(invocation.name), renamed),
    }),
  ];
}
