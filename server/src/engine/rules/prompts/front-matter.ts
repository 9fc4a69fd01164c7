import { FIELDS, isSkillName, shapeOf } from '../../documents/prompts/fields';
import { fieldAt } from '../../documents/prompts/header';
import { isPrompt } from '../../documents/prompts/reader';
import { lineSpan } from '../../text/lines';
import { defineMessages, type Message } from '../../text/message';
import { slipFor } from '../../text/repository/near-miss';
import { trim, type Span } from '../../text/span';
import type { Fix, Observation } from '../rule';
import { replacing, type PromptRule } from './subject';

const say = defineMessages('prompt-fields', {
  missing: { en: 'The front matter needs a "{key}".', zh: '文首的 YAML 中缺少“{key}”。' },
  unknown: {
    en: '"{key}" is no field of this format, which has "{right}".',
    zh: '此格式没有“{key}”字段，应为“{right}”。',
  },
  shape: { en: '"{key}" takes {wanted}, but this is {given}.', zh: '“{key}”应为{wanted}，而此处是{given}。' },
  skillName: {
    en: 'A skill’s name has at most 64 lower-case letters, digits and hyphens.',
    zh: '技能名称只能由小写字母、数字和连字符组成，且不超过 64 个字符。',
  },
  text: { en: 'text', zh: '文字' },
  flag: { en: 'true or false', zh: '布尔值' },
  list: { en: 'a list', zh: '列表' },
  map: { en: 'a set of keys', zh: '键值表' },
});

export const promptFields: PromptRule = {
  id: 'form/prompt-fields',
  *check({ document }) {
    const set = isPrompt(document) && !document.header.problem && FIELDS[document.format];
    if (!set) return;
    const { fields } = document.header;
    const absent = Object.keys(set.known).filter((key) => !fieldAt(fields, key));
    const misspelt = new Set<string>();
    for (const { key, keySpan, span, value } of fields) {
      const [wanted, given] = [Object.hasOwn(set.known, key) ? set.known[key] : undefined, shapeOf(value)];
      // Tools keep adding fields, so only a near miss of a known one is a fault.
      const right = wanted ? undefined : (absent.find((own) => own === set.foreign?.[key]) ?? slipFor(key, absent));
      if (right) {
        misspelt.add(right);
        yield fault(keySpan, say.unknown({ key, right }), replacing(keySpan, right));
      } else if (wanted?.[0] && given && !wanted.includes(given))
        yield fault(trim(document.text, span), say.shape({ key, wanted: say[wanted[0]](), given: say[given]() }));
      else if (document.format === 'skill' && key === 'name' && given && !isSkillName(String(value)))
        yield fault(span, say.skillName());
    }
    for (const key of set.required ?? []) {
      const field = fieldAt(fields, key);
      if (!field?.value && !misspelt.has(key))
        yield fault(field?.keySpan ?? trim(document.text, lineSpan(document, 1)), say.missing({ key }));
    }
  },
};

const fault = (span: Span, message: Message, fix?: Fix): Observation => ({
  measure: 'form',
  verdict: 'contradicted',
  severity: 'warning',
  span,
  message,
  fix,
});
