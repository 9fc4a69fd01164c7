import type { Document, Sentence } from '../../documents/document';
import { setupAgainst } from '../../evidence/repository/package-managers';
import { defineMessages } from '../../text/message';
import { choicesIn } from '../../text/norms/values';
import { perProse } from '../../text/prose';
import { isManager, managerOf, respelt, type Manager } from '../../text/repository/commands';
import { isDisowned, sidesOf, STATEMENT, wordsAroundCode } from '../../text/repository/cues';
import type { Span } from '../../text/span';
import type { Fix } from '../rule';
import { confirmed, refuted, replacing, statementsOf, voiceOf, type PromptRule } from './subject';
import { writtenCommandsOf } from './written-commands';

interface Use {
  readonly manager: Manager;
  readonly span: Span;
  readonly fixFor: (right: Manager) => Fix | undefined;
  readonly sentence?: Sentence;
}

export const wrongPackageManager: PromptRule = {
  id: 'fcs/wrong-package-manager',
  *check({ document, place }) {
    if (!place) return;
    const uses = usesIn(document);
    const isGuide = voiceOf(document) === 'guide';
    for (const { manager, span, fixFor, sentence } of uses) {
      const setup = setupAgainst(place, manager);
      if (setup === 'agrees') yield confirmed(span, say.agrees({ manager }));
      if (!setup || setup === 'agrees' || (sentence && isOneOfSeveral(sentence, setup.manager))) continue;
      // Outside a guide, a second manager beside the right one is an offer to those who prefer it.
      if (!isGuide && uses.some((other) => other.manager === setup.manager)) continue;
      const message = say.wrong({ manager, right: setup.manager, file: setup.file });
      yield refuted(span, message, {
        evidence: setup.evidence && [setup.evidence],
        fix: fixFor(setup.manager),
      });
    }
  },
};

const say = defineMessages('wrong-package-manager', {
  agrees: { en: 'The workspace is set up for {manager}.', zh: '工作区使用的正是 {manager}。' },
  wrong: {
    en: 'This uses {manager}, but {file} shows that the workspace is set up for {right}.',
    zh: '此处使用 {manager}，但 {file} 表明工作区使用的是 {right}。',
  },
});

function usesIn(document: Document): Use[] {
  const isDocumentation = voiceOf(document) === 'documentation';
  const commands = writtenCommandsOf(document).flatMap(({ command, locate, sentence }): Use[] => {
    const used = managerOf(command);
    if (!used || (used.adds && isDocumentation)) return [];
    const fixFor = (right: Manager) => {
      const edit = respelt(command, right);
      return edit && replacing(locate(edit.span), edit.text);
    };
    return [{ manager: used.manager, span: locate(command), fixFor, sentence }];
  });
  const named = (isDocumentation ? [] : statementsOf(document)).flatMap((sentence) =>
    namedIn(sentence.prose).map(({ manager, ...span }) => ({
      manager,
      span: sentence.locate(span),
      fixFor: (right: Manager) => replacing(sentence.locate(span), right),
      sentence,
    })),
  );
  return [...commands, ...named];
}

/** "We use pnpm". */
const namedIn = perProse((prose) =>
  choicesIn(prose, prose.whole).flatMap(({ option: manager, isUse, start, end }) => {
    const isChosen = isManager(manager) && !isUse && STATEMENT.USES_MANAGER.test(sidesOf(prose, { start, end }).before);
    return isChosen && !isDisowned(prose, { start, end }) ? [{ manager, start, end }] : [];
  }),
);

/** The sentence, or the one before it, makes an exception or offers the right manager as another way. */
function isOneOfSeveral({ prose, block, turn, index }: Sentence, right: Manager): boolean {
  const before = turn.sentences[index - 1];
  const near = before?.block === block ? [prose, before.prose] : [prose];
  const namesRight = choicesIn(prose, prose.whole).some(
    (choice) => choice.option === right && !isDisowned(prose, choice),
  );
  return (
    (namesRight && STATEMENT.OFFERS_CHOICE.test(wordsAroundCode(prose))) ||
    near.some((one) => STATEMENT.EXCEPTION.test(wordsAroundCode(one)))
  );
}
