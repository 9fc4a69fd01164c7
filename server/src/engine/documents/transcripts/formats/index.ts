import type { RecordFormat, TextFormat } from '../format';
import { aider } from './aider';
import { atif } from './atif';
import { chatGpt } from './chatgpt';
import { claudeCode } from './claude-code';
import { clineExport, clineSession } from './cline';
import { codex } from './codex';
import { copilotChat } from './copilot-chat';
import { copilotEvents } from './copilot-events';
import { cursorExport, cursorLog } from './cursor';
import { geminiCli } from './gemini-cli';
import { geminiContents } from './gemini-contents';
import { groupChat } from './group-chat';
import { messages } from './messages';
import { openHands } from './openhands';
import { otel } from './otel';
import { responses } from './responses';
import { roleHeadings } from './role-headings';
import { shareGpt } from './sharegpt';
import { specStory } from './specstory';
import { sweAgent } from './swe-agent';

/** Both lists are tried in order: the more particular a format's marks, the earlier it stands. */
export const RECORD_FORMATS: readonly RecordFormat[] = [
  claudeCode,
  codex,
  copilotChat,
  copilotEvents,
  geminiCli,
  cursorLog,
  atif,
  sweAgent,
  openHands,
  otel,
  chatGpt,
  shareGpt,
  geminiContents,
  responses,
  clineSession,
  groupChat,
  messages,
];

export const TEXT_FORMATS: readonly TextFormat[] = [aider, specStory, cursorExport, clineExport, roleHeadings];

export const keepsRecordsApart = (id: string): boolean =>
  RECORD_FORMATS.some((format) => format.id === id && format.keepsRecordsApart);
