export const ESCAPE = '\u001B';

/** What a program prints to colour a terminal or move its cursor. */
export const COLOUR_CODE = new RegExp(String.raw`${ESCAPE}\[[\d;?]*[a-z]`, 'gi');
