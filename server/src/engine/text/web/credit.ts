import { CREDITS, marksOf } from '../citations';
import type { Prose } from '../prose';
import { overlaps, type Span } from '../span';

const OPENS_ASIDE = /[(（][^()（）]{0,12}$/;
const REACH = 14;

/** Whether a link stands as the sentence's source, rather than as a way to something that the sentence mentions. */
export const isGivenAsSource = (prose: Prose, link: Span): boolean =>
  marksOf(prose).some((mark) => overlaps(mark, link)) ||
  OPENS_ASIDE.test(prose.text.slice(Math.max(0, link.start - REACH), link.start)) ||
  CREDITS.findAll(prose.folded).length > 0;
