import type { TemplateEngine } from './template';

const PLACEHOLDER = /\{\{ ?([\w-]{1,100})(?:\.[\w.-]{1,100})? ?\}\}/g;

/** GitHub Models replaces `{{name}}` and knows no blocks. */
export const placeholders: TemplateEngine = {
  tagsIn: () => [],
  variablesIn(text) {
    const needed = Array.from(text.matchAll(PLACEHOLDER), ({ 0: whole, 1: name = '', index }) => {
      const start = index + whole.indexOf(name);
      return { name, start, end: start + name.length };
    });
    return { needed, used: new Set(needed.map(({ name }) => name)), isOpen: false };
  },
};
