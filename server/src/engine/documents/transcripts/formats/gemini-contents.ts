import { readContent, textsOf } from '../blocks';
import type { RecordFormat } from '../format';
import type { Json } from '../json';

/** A request to the Gemini API, with or without its response. */
export const geminiContents: RecordFormat = {
  id: 'gemini-contents',
  recognises: (record) => requestOf(record).get('contents', 0, 'parts').isList,
  open: (log) => (record) => {
    const thread = log.open();
    const request = requestOf(record);
    const settings = request.get('config').or(request);
    const system = settings.any('systemInstruction', 'system_instruction');
    thread.declare(settings.get('tools'));
    thread.say('system', ...textsOf(system.get('parts').or(system)));
    const reply = record.get('response').or(record).get('candidates', 0, 'content');
    for (const content of [...request.get('contents').items, reply]) {
      thread.endMessage();
      readContent(content.get('parts'), content.get('role').string === 'model' ? 'assistant' : 'user', thread, log);
    }
  },
};

const requestOf = (record: Json) => record.get('request').or(record);
