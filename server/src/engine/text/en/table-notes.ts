/** How a line that explains a table begins. */
export const NOTE_OPENINGS = [
  '(?:notes?|sources?|units?|currency|n\\.?b\\.?)(?: \\d+)? ?:',
  '(?:all )?(?:figures|amounts|values|numbers|sums|prices|data|dollars) \\(?(?:in|are|is|as|shown|stated|rounded|(?:ex|in)clud\\w+)\\b',
  '(?:expressed |stated |reported )?in (?:\\S+ )?(?:thousands|millions|billions|percent)\\b',
  "(?:[$£€¥]|usd|eur|gbp|cny|rmb) ?(?:in |'?000|thousand|million|billion|m\\b|bn\\b)",
];

/** What people type in place of a missing value. */
export const MISSING_VALUES = ['n/?a', 'n\\.a\\.', 'nan', 'null', 'none', 'nil', 'tb[acd]', 'pending', 'unknown'];
