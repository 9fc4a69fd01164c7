import type { Severity } from '../../../../shared/src/report';
import type { WebRecord } from '../../../../shared/src/web';
import type { Problem } from '../../engine/documents/document';
import { defineMessages, type Message } from '../../engine/text/message';
import { deadLink, unreached } from '../../engine/text/web/wording';

const say = defineMessages('input/source', {
  notFetched: {
    en: '{name} has not been fetched, so claims that may rest on it are not checked. Run Fetch Web Sources, or add --fetch.',
    zh: '尚未获取 {name}，可能依据它的陈述未作检查。请运行“获取网页来源”，或加上 --fetch。',
  },
  notText: {
    en: '{name} is no web page, text, PDF, DOCX or XLSX, so nothing can be checked against it.',
    zh: '{name} 不是网页、文本、PDF、DOCX 或 XLSX，无法据此检查。',
  },
  shell: {
    en: '{name} shows little text without its scripts, so claims that may rest on it are not checked. Save it from a browser and attach the file.',
    zh: '{name} 不运行脚本时几乎没有文字，可能依据它的陈述未作检查。请用浏览器保存该页面后添加为来源。',
  },
  stale: { en: '{failure} Its snapshot of {on} is used.', zh: '{failure}现使用 {on} 的快照。' },
});

type Remark = [rule: Problem['rule'], message: Message, severity: Severity];

/** What there is to say on the line that names a URL as a source. */
export function remarkOn(name: string, record?: WebRecord): Remark | undefined {
  if (!record) return ['input/unfetched', say.notFetched({ name }), 'info'];
  const { page, failure } = record;
  const dead = deadLink(record);
  if (dead) return ['input/source', dead.message, page ? 'warning' : 'error'];
  if (failure && !page) return ['input/unfetched', unreached(record, failure), 'info'];
  if (!page) return ['input/source', say.notText({ name }), 'error'];
  if (page.isShell) return ['input/unfetched', say.shell({ name }), 'info'];
  return failure && ['input/source', say.stale({ failure: unreached(record, failure), on: page.on }), 'info'];
}
