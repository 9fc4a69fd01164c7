/** Up to two, as in `.prompt.md`, which would make the draft a prompt file too. */
const EXTENSIONS = /(?:\.(?:prompt|instructions|agent|chatmode))?(?:\.\w+)?$/i;

/** Where the draft that a prompt file asks for goes: beside it. Later ones are numbered. */
export const draftNameOf = (promptPath: string, number = 1): string =>
  promptPath.replace(EXTENSIONS, `.draft${number > 1 ? `-${number}` : ''}.md`);
