import { isPrompt, readCompanion } from '../../documents/prompts/reader';
import { importsIn } from '../../evidence/repository/companions';
import type { Place } from '../../evidence/repository/repository';
import { defineMessages } from '../../text/message';
import type { PromptRule } from './subject';

const say = defineMessages('import-cycle', {
  cycle: { en: 'This import leads back to this file: {way}.', zh: '这个导入最终又回到本文件：{way}。' },
});

export const templateSyntax: PromptRule = {
  id: 'form/template-syntax',
  *check({ document }) {
    const fault = isPrompt(document) ? document.template?.fault : undefined;
    if (!fault) return;
    const { span, message, isCertain } = fault;
    yield {
      measure: 'form',
      verdict: isCertain ? 'contradicted' : 'unchecked',
      severity: isCertain ? 'error' : 'info',
      span,
      message,
    };
  },
};

export const importCycle: PromptRule = {
  id: 'form/import-cycle',
  *check({ document, place }) {
    if (!place || !isPrompt(document)) return;
    for (const { target, span } of importsIn(document, place.path)) {
      const way = wayBack(target, place, new Set())?.join(' → ');
      if (way) yield { measure: 'form', verdict: 'contradicted', severity: 'error', span, message: say.cycle({ way }) };
    }
  },
};

/** The imports that lead from a file back to the one under check. */
function wayBack(from: string, home: Place, seen: Set<string>): string[] | undefined {
  if (from === home.path) return [from];
  const file = seen.has(from) ? undefined : home.repository.read(from);
  seen.add(from);
  for (const { target } of file ? importsIn(readCompanion(file), from) : []) {
    const way = wayBack(target, home, seen);
    if (way) return [from, ...way];
  }
  return undefined;
}
