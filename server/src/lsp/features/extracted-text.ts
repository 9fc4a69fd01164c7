import { ExtractedTextRequest } from '../../../../shared/src/protocol';
import { Files } from '../../host/files';
import type { Feature } from '../context';
import { explained } from '../edits';
import { pathOf } from '../uris';

/** The text of a PDF, DOCX or XLSX file: the same that evidence and findings point into. */
export const extractedText: Feature = (context) => {
  context.connection.onRequest(ExtractedTextRequest, ({ uri }) => {
    const path = pathOf(uri);
    return explained(context, path, async () => (await new Files().read(path, 'transcript')).file.text);
  });
  return {};
};
