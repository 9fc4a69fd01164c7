/** Headings over a list of references. */
export const REFERENCE_HEADINGS =
  'references|reference list|sources|source list|sources cited|sources consulted|bibliography|works cited|citations|' +
  'footnotes|endnotes|further reading|notes and references|references and notes';

/** Words that name a numbered part of a text. */
export const ARTICLE_WORDS = 'section|article|clause|rule|regulation|paragraph|sec\\.|art\\.|§';

/** Words around "Section 4" that send the reader to it, and do not rest a statement on it. */
export const POINTERS = 'see|see also|below|above|of this report|of this document|of this paper|of this guide';

/** What a sentence says to credit its source, and not about the world. */
export const CREDITS =
  'according to|under|per|as set out in|as stated in|states|says|provides|notes|reports|shows|found|finds|specifies|' +
  'section|article|clause|source';

const AUTHOR = "\\p{Lu}[\\p{L}'’-]{1,30}";
const AUTHORS = `${AUTHOR}(?: et al\\.?| (?:and|&) ${AUTHOR})`;
const YEAR = '(?:19|20)\\d\\d[a-z]?';

/** "Lind et al. (2021)", "Lind and Roy (2021)", "(Lind, 2021)". */
export const AUTHOR_YEAR = `${AUTHORS},? \\(${YEAR}\\)|(?<=[(;] ?)(?:${AUTHORS}|${AUTHOR}), ${YEAR}(?=[);,])`;
