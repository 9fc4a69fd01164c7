const URL_OR_DOI = /https?:\/\/[^\s<>"，。；）)\]]{1,500}|\b10\.\d{4,9}\/[^\s<>"，。；）)\]]{1,200}/gi;
const FILE = /(?<![^\s<>"'`([（《：:，,])[^\s<>"'`()[\]（）《》：:，,]{1,300}\.[a-z][a-z\d]{0,4}(?![a-z\d])/gi;
const NOISE = /^(?:https?:\/\/(?:www\.|(?:dx\.)?doi\.org\/)?|file:\/\/|(?:\.{1,2}\/)+)|#.*$|[/.,;]$/g;
const NOT_A_TEXT = /^(?:#|mailto:|tel:)/i;
const EXTENSION = /\.[a-z\d]{1,5}$/;

/** The URLs and DOIs in a text, in the form of `plainAddress`. */
export const locatorsIn = (text: string): string[] => (text.match(URL_OR_DOI) ?? []).map(plainAddress);

/** The paths and file names in a text, in the form of `plainAddress`. */
export const pathsIn = (text: string): string[] => (text.replace(URL_OR_DOI, ' ').match(FILE) ?? []).map(plainAddress);

/** A path, URL or DOI without what differs between two ways of writing it. */
export function plainAddress(address: string): string {
  return decoded(address).replaceAll('\\', '/').toLowerCase().replace(NOISE, '');
}

/** The last part of a path, without its extension. */
export const stemOfPath = (path: string): string => (plainAddress(path).split('/').at(-1) ?? '').replace(EXTENSION, '');

/** Whether a link leads to another text, which could be a source. */
export const leadsToText = (target: string): boolean => target !== '' && !NOT_A_TEXT.test(target);

export function decoded(address: string, decode = decodeURI): string {
  try {
    return decode(address);
  } catch {
    return address;
  }
}

export const fileNameOf = (path: string): string => path.split(/[\\/]/).at(-1) ?? path;
