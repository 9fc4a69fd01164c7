import leven from 'leven';

const JOINT = /[:_.-]|(?<=[a-z])(?=[A-Z])/;
const SHORTEST = 4;

const partsOf = (name: string) => name.split(JOINT).map((part) => part.toLowerCase());
const sorted = (items: Iterable<string>) => Array.from(items).sort().join();

/** The one known name that `name` is a slip for: a letter or two off, or the same words joined or ordered otherwise. */
export function slipFor(name: string, known: readonly string[]): string | undefined {
  const parts = partsOf(name);
  const mostEdits = name.length < SHORTEST ? 0 : name.length < 2 * SHORTEST ? 1 : 2;
  return only(known, (other) => {
    const edits = leven(partsOf(other).join(''), parts.join(''));
    return (
      edits <= mostEdits || (edits === 2 && sorted(other) === sorted(name)) || sorted(partsOf(other)) === sorted(parts)
    );
  });
}

/** As `slipFor`, or else the one name that adds a prefix to it or drops one: `db:migrate` for `migrate`. */
export function renamingOf(name: string, known: readonly string[]): string | undefined {
  const endsIn = (long: string, short: string) =>
    `:${partsOf(long).join(':')}`.endsWith(`:${partsOf(short).join(':')}`);
  return slipFor(name, known) ?? only(known, (other) => endsIn(other, name) || endsIn(name, other));
}

function only(names: readonly string[], fits: (name: string) => boolean): string | undefined {
  const [first, second] = new Set(names.filter(fits));
  return second === undefined ? first : undefined;
}
