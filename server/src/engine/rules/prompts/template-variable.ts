import { inputsOf } from '../../documents/prompts/declarations';
import { isPrompt } from '../../documents/prompts/reader';
import { folderOf } from '../../evidence/repository/listing';
import { dataOf, manifestAt, tableAt } from '../../evidence/repository/manifests';
import { defineMessages } from '../../text/message';
import { renamingOf } from '../../text/repository/near-miss';
import { confirmed, refuted, replacing, type PromptRule } from './subject';

const say = defineMessages('template-variable', {
  declared: { en: '"{name}" is a declared input.', zh: '“{name}”是已声明的输入。' },
  undeclared: {
    en: '"{name}" is not among the declared inputs: {names}.',
    zh: '“{name}”不在已声明的输入之中：{names}。',
  },
  unused: {
    en: 'The input "{name}" is declared, but the template never uses it.',
    zh: '声明了输入“{name}”，但模板没有用到它。',
  },
});

export const templateVariable: PromptRule = {
  id: 'fcs/template-variable',
  *check({ document, place }) {
    if (!isPrompt(document) || document.header.problem) return;
    const [inputs, variables] = [inputsOf(document), document.template?.variables];
    if (!inputs || !variables) return;
    const sample = place && inputs.sampleFile && manifestAt(place.repository, folderOf(place.path), inputs.sampleFile);
    const sampled = [...inputs.sampled, ...(sample ? Object.keys(tableAt(dataOf(sample.file))) : [])];
    const known = [...new Set([...inputs.declared.map(({ value }) => value), ...sampled])];
    const unused = new Set(known.filter((name) => !variables.used.has(name)));

    const undeclared = new Set(variables.needed.map(({ name }) => name).filter((name) => !known.includes(name)));
    // One name too many on each side is one renaming, and so one fault.
    const [spare] = undeclared.size === 1 && unused.size === 1 && !variables.isOpen ? unused : [];
    const meant = new Set<string | undefined>();
    for (const { name, ...span } of variables.needed) {
      if (known.includes(name)) {
        yield confirmed(span, say.declared({ name }));
        continue;
      }
      const right = renamingOf(name, known) ?? spare;
      meant.add(right);
      yield refuted(span, say.undeclared({ name, names: known.join(', ') }), { fix: replacing(span, right) });
    }
    if (variables.isOpen) return;
    for (const { value: name, span } of inputs.declared)
      if (unused.has(name) && !meant.has(name)) yield refuted(span, say.unused({ name }), { verdict: 'unsupported' });
  },
};
