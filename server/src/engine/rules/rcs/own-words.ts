import type { Sentence } from '../../documents/document';
import { isShownAsWrong } from '../../documents/examples';
import { quotationsOf } from '../../text/quotations';
import { contains, type Span } from '../../text/span';

/** Whether the writer stands behind this part of a sentence: it is neither quoted nor wrong on purpose. */
export const isOwnWords = (sentence: Sentence, span: Span): boolean =>
  !isShownAsWrong(sentence) && !quotationsOf(sentence.prose).some((quotation) => contains(quotation, span));
