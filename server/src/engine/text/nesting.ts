import { Lexer, Parser } from 'yaml';
import { defineMessages } from './message';

export const MAX_NESTING = 200;

export const nesting = defineMessages('input/limit', {
  tooDeep: { en: 'This is over the limit of 200 levels of nesting.', zh: '此处超过了嵌套 200 层的上限。' },
});

/** Building a document recurses, and running out of stack there can end the process. This first stage does not. */
export function yamlNestsTooDeep(text: string): boolean {
  if (text.length <= MAX_NESTING) return false;
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The document and the value that is being read are on the stack too.
    if (parser.stack.length > MAX_NESTING + 2) return true;
  }
  return false;
}
