import type { Uri } from 'vscode';
import { CONVERSATION } from '../../../shared/src/conversation';

export const isView = ({ scheme }: Uri): boolean => scheme === CONVERSATION.scheme;

export const viewOf = (log: Uri): Uri =>
  isView(log) ? log : log.with({ scheme: CONVERSATION.scheme, path: log.path + CONVERSATION.suffix });
