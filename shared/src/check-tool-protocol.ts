import { RequestType } from 'vscode-languageserver-protocol';
import type { CheckToolInput } from './check-tool';

/** The language-model tool. The answer is the text for the model. */
export const CheckToolRequest = new RequestType<CheckToolInput, string, void>('plumbline/checkTool');
