import { logOf, run, system, tool, user } from './agent';
import { claudeLog } from './logs';
import { draftOf } from './sales';

const CLAIMS =
  'The depot in Leeds held 412 pallets in May 2024, up 5%. 宁波仓库有 30 名员工。"We grew fast," said Ann Lee [1].';
const inSource = (name, write) => (text) => ({ 'draft.md': draftOf(CLAIMS, name), [name]: write(text) });
const inDraft = (write) => (text) => ({ 'draft.md': draftOf(write(text), 'notes.txt'), 'notes.txt': CLAIMS });
const inPrompt = (name, write) => (text) => ({ [name]: write(text), 'package.json': '{"scripts": {"test": "x"}}' });
const inLog = (write) => (text) => ({ 'log.json': logOf(...write(text), `All tests pass. I edited a.ts. ${CLAIMS}`) });
const quoted = JSON.stringify;

/** Each place that users' text can stand in, as the files of a folder. The first file is the one to check. */
export const PLACEMENTS = {
  paragraph: inDraft((text) => `${text}\n\n${CLAIMS} ${text}`),
  heading: inDraft((text) => `# ${text}\n\n${CLAIMS}`),
  'list item': inDraft((text) => `Three steps:\n\n1. ${text}\n2. ${text}`),
  table: inDraft((text) => `| Depot | ${text} |\n| --- | --- |\n| ${text} | 4 |\n| Total | ${text} |`),
  code: inDraft((text) => `\`${text}\`\n\n\`\`\`${text}\n${text}\n\`\`\`\n\n$$${text}$$`),
  comment: inDraft((text) => `<!-- plumbline-disable ${text} -->\n\n<div ${text}>`),
  reference: inDraft((text) => `${CLAIMS} [a](${text})\n\n## References\n\n[1] ${text}\n\n[^2]: ${text}`),
  'front matter': (text) => ({ 'draft.md': `---\nprompt: ${text}\nsources: ${text}\n---\n\n${CLAIMS}` }),
  instruction: (text) => ({ 'draft.md': `---\nprompt: ${quoted(text)}\n---\n\n${CLAIMS} ${text}` }),
  settings: (text) => ({ 'draft.md': CLAIMS, 'plumbline.json': quoted({ constraints: [text] }) }),
  'text source': inSource('a.txt', (text) => `${text}\n${CLAIMS} ${text}\n\nDepot  Pallets\nLeeds  ${text}\nHull  3\n`),
  'Markdown source': inSource(
    'a.md',
    (text) => `# ${text}\n\n${CLAIMS} ${text}\n\n| Depot | ${text} |\n| - | - |\n| Leeds | ${text} |`,
  ),
  'CSV source': inSource('a.csv', (text) => `${text}\nDepot,Pallets,${text}\nLeeds,412,${text}\n${text},${text},3\n`),
  'JSON source': inSource('a.json', (text) => quoted([{ depot: 'Leeds', pallets: text, [text]: 1 }, { depot: text }])),
  'YAML source': inSource('a.yaml', (text) => `depot: Leeds\npallets: ${text}\n`),
  'HTML source': inSource(
    'a.html',
    (text) => `<p style="${text}">${CLAIMS} ${text}<table><tr><td>${text}<td>4</table>`,
  ),
  'code source': inSource('a.ts', (text) => `// Leeds pallets ${text}\n${text}`),
  'agent file': inPrompt(
    'AGENTS.md',
    (text) => `${text}\n\nRun \`${text}\`. Never ${text}\n\n\`\`\`sh\n${text}\n\`\`\`\n\n\`\`\`json\n${text}\n\`\`\``,
  ),
  template: inPrompt(
    'a.prompty',
    (text) => `---\nname: ${text}\n---\nsystem:\nReply in JSON. ${text}\n\nExample:\n${text}`,
  ),
  turns: inLog((text) => [system(text), user(text), text, user('Go on.')]),
  'tool call': inLog((text) => [user('Never push.'), run(text), tool('edit_file', { path: text, id: text }, 'ok')]),
  'tool result': inLog((text) => [
    user('Test it.'),
    run('npm test', text, 1),
    tool('look_up', {}, text),
    tool('get', {}, { text }),
  ]),
  'coding log': (text, log = claudeLog()) => ({ 'log.jsonl': log.user(text) + log.run(text, text) + log.say(text) }),
  'role headings': (text) => ({ 'chat.md': `## User\n\n${text}\n\n## Assistant\n\n${text}\n\n## ${text}\n` }),
  aider: (text) => ({
    'chat.md': `# aider chat started at 2024-05-01 10:00:00\n\n#### ${text}\n\n${text}\n\n> ${text}\n`,
  }),
};
