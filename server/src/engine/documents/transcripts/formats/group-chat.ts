import type { RecordFormat } from '../format';
import { Json } from '../json';
import { partOf } from '../raw';
import { callFromCode } from '../written-calls';

const TERMINAL = /^Computer_?terminal$/i;
/** These agents report what a page or file shows. */
const BROWSER = /^(?:Web|File)Surfer$/;
const RAN_CODE = /^(?:exitcode|The script ran)/;
const LEDGER = /^(?:Updated Ledger|Next speaker)/;

/** Several agents at work on one `question`, as AutoGen records them. Roles say little there: names decide. */
export const groupChat: RecordFormat = {
  id: 'group-chat',
  recognises: (record) => record.has('question') && record.get('history', 0).has('role', 'content'),
  open: (log) => (record) => {
    const thread = log.open();
    record.get('history').items.forEach((message, index) => {
      const speaker = message.any('name', 'role').raw;
      const content = message.get('content').raw;
      const isTerminal = TERMINAL.test(speaker.text);
      if (index === 0 || speaker.text === 'human') thread.say('user', content);
      else if (isTerminal && RAN_CODE.test(content.text)) thread.answer(callFromCode(thread), content);
      else if (BROWSER.test(speaker.text)) thread.answer(thread.call(speaker, Json.text(partOf(content, 0, 0))), content, { isCut: true });
      else if (isTerminal || speaker.text.includes('termination') || LEDGER.test(content.text)) thread.aside('harness', content);
      else thread.say('assistant', content);
    });
  },
};
