import type { Sentence } from '../../../documents/document';
import { isShownAsWrong } from '../../../documents/examples';
import { quotationsOf } from '../../../text/quotations';
import { contains, type Span } from '../../../text/span';

/** A workspace's rules bind what the text itself says, not what it quotes or shows as wrong. */
export const isOwnWording = (sentence: Sentence, span: Span): boolean =>
  sentence.block.kind !== 'quote' &&
  !quotationsOf(sentence.prose).some((quotation) => contains(quotation, span)) &&
  !isShownAsWrong(sentence);
