/** With an ellipsis for what is past `most` characters. The default suits a passage that a message quotes. */
export const shorten = (text: string, most = 160): string => (text.length > most ? `${text.slice(0, most)}…` : text);
