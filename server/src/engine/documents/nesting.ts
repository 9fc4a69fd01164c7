import type { YAMLError } from 'yaml';
import { defineMessages } from '../text/message';

export const nesting = defineMessages('input/limit', {
  tooDeep: { en: 'This is over the limit of 200 levels of nesting.', zh: '此处超过了嵌套 200 层的上限。' },
});

/** The YAML parser recurses, and reports running out of stack as an error of the text. */
export const isTooDeep = ({ code }: YAMLError): boolean => code === 'RESOURCE_EXHAUSTION';
