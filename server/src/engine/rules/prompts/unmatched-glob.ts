import { globsOf } from '../../documents/prompts/declarations';
import { isPrompt } from '../../documents/prompts/reader';
import { homeOf } from '../../evidence/repository/companions';
import { joined } from '../../evidence/repository/listing';
import { baseOfGlob, hasOwnFiles, lookUpPath, matchesAnyFile, mendedGlob } from '../../evidence/repository/paths';
import { defineMessages } from '../../text/message';
import { confirmed, refuted, replacing, type PromptRule } from './subject';

const say = defineMessages('unmatched-glob', {
  matches: { en: '{glob} matches files in the workspace.', zh: '工作区中有与 {glob} 匹配的文件。' },
  none: {
    en: '{glob} matches no file in the workspace, so it never brings these instructions into play.',
    zh: '工作区中没有与 {glob} 匹配的文件，这些指令不会因它而生效。',
  },
});

export const unmatchedGlob: PromptRule = {
  id: 'fcs/unmatched-glob',
  *check({ document, place }) {
    if (!place || !isPrompt(document) || !hasOwnFiles(place.repository)) return;
    const { repository, path } = place;
    const globs = globsOf(document)
      .filter(({ value }) => !value.startsWith('!'))
      .map((glob) => ({
        ...glob,
        isMatched: ['', homeOf(path)].some((home) => matchesAnyFile(repository, home, glob.value)),
      }));
    const anyMatches = globs.some(({ isMatched }) => isMatched);
    for (const { value: glob, span, isMatched } of globs) {
      const base = baseOfGlob(glob);
      const isOutOfSight = !!base && lookUpPath(repository, path, `${base}/x`).state === 'unknown';
      // Beside a pattern that matches, one for a kind of file that is not there yet does no harm; a lost folder does.
      const isSpare = anyMatches && !!repository.listing.kindOf(joined('', base) ?? '');
      if (isMatched) yield confirmed(span, say.matches({ glob }));
      else if (!isOutOfSight && !isSpare)
        yield refuted(span, say.none({ glob }), { fix: replacing(span, mendedGlob(repository, glob)) });
    }
  },
};
