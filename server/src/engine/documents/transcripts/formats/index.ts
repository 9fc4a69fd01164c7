import type { RecordFormat, TextFormat } from '../format';
import { claudeCode } from './claude-code';
import { messages } from './messages';
import { roleHeadings } from './role-headings';

/** Both lists are tried in order: the more particular a format's marks, the earlier it stands. */
export const RECORD_FORMATS: readonly RecordFormat[] = [claudeCode, messages];

export const TEXT_FORMATS: readonly TextFormat[] = [roleHeadings];
