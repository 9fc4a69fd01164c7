import { KB } from '../corpus';
import { withModel } from '../installed-model';
import { agentLog, chat, draft, labelledRows, prompt, reply } from './inputs';
import { assessing, commandLine, drafting, hook, library, mcp, opening, stepMarks, typing } from './interfaces';

const TIMES = 10;
const MOST_SLOWER = 12;
/** The encoder takes far longer over a claim than the rules do, so it gets a part of the text. */
const shortDraft = (times) => draft(times, 12);

const FOR_FILES = { 'editor, opening': opening, 'command line': commandLine, MCP: mcp };

const RULES_TIER = [
  ['Draft', draft, { ...FOR_FILES, 'editor, a keystroke': typing, library }],
  ['Agent log', agentLog, { ...FOR_FILES, hook }],
  ['Chat', chat, { 'command line': commandLine, library }],
  ['Prompt file', prompt, { ...FOR_FILES, 'editor, a keystroke': typing }],
  ['Step monitor', draft, { editor: stepMarks }],
  ['Monitored draft', reply, { 'command line': drafting }],
  ['Assessment', labelledRows, { 'command line': assessing }],
];
const LOCAL_TIER = [['Draft at the local tier', shortDraft, { 'command line': commandLine, MCP: mcp, library }]];

/** Each feature through each of its interfaces, at ten times a usual size beside that size. */
export const scale = () => rowsOf(RULES_TIER, 'rules');

export const scaleLocal = () => withModel(() => rowsOf(LOCAL_TIER, 'local'));

async function* rowsOf(features, tier) {
  for (const [feature, inputOf, interfaces] of features) {
    for (const [name, start] of Object.entries(interfaces)) {
      const { time, close } = await start(tier);
      try {
        // What a server or the hook does only once would flatter the ratio.
        await time(inputOf(1));
        const input = inputOf(1);
        const [usual, tenfold] = [await time(input), await time(inputOf(TIMES))];
        yield {
          label: `${feature}, ${name}: ten times ${(input.bytes / KB).toFixed(0)} KB, beside that size`,
          ours: `${tenfold.toFixed(1)} ms`,
          peer: `${usual.toFixed(1)} ms`,
          ratio: tenfold / usual,
          target: `≤ ${MOST_SLOWER}× the time`,
          isMet: tenfold <= MOST_SLOWER * usual,
        };
      } finally {
        await close?.();
      }
    }
  }
}
