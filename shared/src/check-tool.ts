// The tool through which an agent checks text: one definition for MCP and for VS Code.
import * as z from 'zod';

export const CHECK_TOOL_DESCRIPTION =
  'Check text against its sources before you give it to the user. Finds wrong figures, dates, names and quotes, ' +
  'unsupported claims, slips in arithmetic and logic, and broken instructions, in English and Chinese, offline. Give ' +
  'either `text` or `path`, with the sources that the text rests on. On REWRITE or BLOCK, mend the findings and check ' +
  'again. UNCHECKED is not a pass: too little could be verified.';

export const CheckToolInput = z.object({
  text: z.string().optional().describe('The text to check, as Markdown or plain text.'),
  path: z.string().optional().describe('In place of `text`: a draft, transcript or prompt file in the workspace.'),
  sources: z
    .array(z.string())
    .optional()
    .describe(
      'Files, folders or globs in the workspace: Markdown, text, code, CSV, JSON, YAML, HTML, PDF, DOCX, XLSX.',
    ),
  evidence: z.array(z.string()).optional().describe('Source passages that are in no file, quoted word for word.'),
  prompt: z.string().optional().describe('With `text`: the request that it answers, with any instructions to keep.'),
});
export type CheckToolInput = z.infer<typeof CheckToolInput>;
