/**
 * Every match of a global pattern. `String.matchAll` does the same, but copies the pattern at each call, which for a long
 * pattern costs more than searching a sentence does.
 */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  if (!pattern.global) throw new TypeError(`${pattern} is not global`);
  const hits: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let hit = pattern.exec(text); hit; hit = pattern.exec(text)) {
    hits.push(hit);
    if (!hit[0]) pattern.lastIndex += (text.codePointAt(hit.index) ?? 0) > 0xffff ? 2 : 1;
  }
  return hits;
}
