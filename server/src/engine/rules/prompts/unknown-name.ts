import type { Document, Sentence } from '../../documents/document';
import { dataOf, manifestsAround, tableAt, valueAt } from '../../evidence/repository/manifests';
import type { Place } from '../../evidence/repository/repository';
import { defineMessages } from '../../text/message';
import { codeIn, NAME, wordsAroundCode } from '../../text/repository/cues';
import { nameIn, namesOf, type NameMention } from '../../text/repository/names';
import type { Span } from '../../text/span';
import { confirmed, refuted, statementsOf, type PromptRule } from './subject';
import { writtenCommandsOf } from './written-commands';

interface Placed {
  readonly mention: NameMention;
  readonly span: Span;
}

export const unknownName: PromptRule = {
  id: 'fcs/unknown-name',
  *check({ document, place }) {
    if (!place) return;
    const { repository } = place;
    const looked = [...inSentences(document), ...inOwnCommands(document, place)].map(({ mention, span }) => {
      const answers = mention.keys.map((key) => repository.hasName(key));
      return { mention, span, isFound: answers.includes(true), isKnown: !answers.includes(undefined) };
    });
    // Where most names are missing, the page is about code that lies elsewhere.
    const missing = new Set(looked.filter(({ isFound }) => !isFound).map(({ mention }) => mention.text));
    const isOfThisCode = missing.size <= Math.max(MOST_MISSING, looked.length * SHARE_MISSING);
    for (const { mention, span, isFound, isKnown } of looked) {
      const { text: name, kind } = mention;
      if (isFound) yield confirmed(span, say.found({ name }));
      else if (isKnown && isOfThisCode && !isDefinedIn(document, mention))
        yield refuted(span, say[kind]({ name }), { verdict: 'unsupported' });
    }
  },
};

const say = defineMessages('unknown-name', {
  found: { en: '{name} occurs in the workspace.', zh: '工作区中出现了 {name}。' },
  function: {
    en: 'The function {name} occurs nowhere in the workspace but in its documentation.',
    zh: '除文档外，工作区中没有任何地方出现函数 {name}。',
  },
  flag: {
    en: 'The flag {name} occurs nowhere in the workspace but in its documentation.',
    zh: '除文档外，工作区中没有任何地方出现参数 {name}。',
  },
  setting: {
    en: 'The setting {name} occurs nowhere in the workspace but in its documentation.',
    zh: '除文档外，工作区中没有任何地方出现配置项 {name}。',
  },
});

const MOST_MISSING = 3;
const SHARE_MISSING = 0.2;

const inSentences = (document: Document): Placed[] =>
  statementsOf(document).flatMap((sentence) =>
    namesOf(sentence.prose)
      .filter(
        (mention) => (mention.isAnnounced || headsEntry(sentence, mention)) && !isOfOtherProgram(sentence, mention),
      )
      .map((mention) => ({ mention, span: sentence.locate(mention) })),
  );

/** It opens an item, row or heading in a list of options. */
function headsEntry({ block, cell, prose }: Sentence, { start, kind }: NameMention): boolean {
  const opens =
    (codeIn(prose)[0]?.end ?? 0) > start && prose.text.startsWith('`') && block.kind !== 'paragraph' && !cell?.column;
  const titles = [block.rows?.[0]?.[0], block.heading?.sentences[0]];
  return opens && (kind === 'flag' || titles.some((title) => title && NAME.SETTING.test(wordsAroundCode(title.prose))));
}

/** A flag beside a link or a command is mostly that one's. */
const isOfOtherProgram = ({ prose, links }: Sentence, { kind }: NameMention): boolean =>
  links.some(({ target }) => target.includes('://')) || (kind === 'flag' && NAME.PROGRAM.test(prose.folded));

/** The flags that the text passes to the project's own programs. */
function inOwnCommands(document: Document, place: Place): Placed[] {
  const commands = writtenCommandsOf(document).filter(({ command }) =>
    command.words.some(({ text }) => text.startsWith('--')),
  );
  if (!commands.length) return [];
  const programs = manifestsAround(place, 'package.json', 'pyproject.toml', 'Cargo.toml').flatMap(({ file }) => {
    const data = dataOf(file);
    const single = typeof valueAt(data, 'bin') === 'string' ? valueAt(data, 'name') : valueAt(data, 'package', 'name');
    return [single, ...Object.keys({ ...tableAt(data, 'bin'), ...tableAt(data, 'project', 'scripts') })];
  });
  return commands.flatMap(({ command: { words }, locate }) => {
    const program = words.find(({ text }) => text !== 'npx');
    const end = words.findIndex(({ text }) => text === '--');
    const flags = programs.includes(program?.text) ? words.slice(0, end < 0 ? undefined : end) : [];
    return flags.flatMap((word) => {
      const mention = nameIn(word);
      return mention?.kind === 'flag' ? [{ mention, span: locate(mention) }] : [];
    });
  });
}

/** The page's own example declares it. */
const isDefinedIn = ({ text }: Document, { text: name, kind }: NameMention): boolean =>
  kind !== 'flag' &&
  ['function', 'const', 'let', 'def', 'fn', 'func', 'class'].some((word) => text.includes(`${word} ${name}`));
