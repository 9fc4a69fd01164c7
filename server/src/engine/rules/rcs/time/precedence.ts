/** How many links a search follows, so that a long document cannot make it slow. */
const MAX_STEPS = 50;

/** A strict order that grows one statement at a time. */
export class Precedence<Source> {
  private readonly later = new Map<string, { name: string; source: Source }[]>();

  /** Records that `first` comes before `second`. If the reverse is already known, returns the statements that say so. */
  add(first: string, second: string, source: Source): Source[] | undefined {
    const circle = this.path(second, first);
    if (circle) return circle;
    const links = this.later.get(first) ?? [];
    if (links.length < MAX_STEPS) this.later.set(first, [...links, { name: second, source }]);
    return undefined;
  }

  private path(from: string, to: string): Source[] | undefined {
    const paths = new Map<string, Source[]>([[from, []]]);
    for (const [name, path] of paths) {
      if (name === to) return path;
      if (paths.size > MAX_STEPS) continue;
      for (const link of this.later.get(name) ?? [])
        if (!paths.has(link.name)) paths.set(link.name, [...path, link.source]);
    }
    return undefined;
  }
}
