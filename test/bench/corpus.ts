export const KB = 1024;
export const MB = KB * KB;

/** One figure in so many is wrong. */
const FAULT_EVERY = 25;

/**
 * The same draft on every run, of about `draftBytes`, with a table and notes of about `sourceBytes` together that cover it.
 * No two of its sentences are alike, so that no cache is flattered.
 */
export function generate(wording, draftBytes, sourceBytes) {
  const sections = [`---\nsources: [branches.csv, notes.md]\n---\n\n# ${wording.title}\n`];
  const editable = [];
  let facts = 0;
  const nextFact = () => factOf(wording, facts++);
  for (let size = 0; size < draftBytes; size += Buffer.byteLength(sections.at(-1))) {
    const fact = nextFact();
    editable.push(fact);
    sections.push(sectionOf(wording, fact, nextFact, sections.length));
  }

  const rows = [wording.columns.join()];
  const notes = [];
  for (let index = 0, size = 0; index < facts || size < sourceBytes; index++) {
    const fact = factOf(wording, index);
    rows.push(cellsOf(fact).join());
    notes.push(`${[0, 1].map((turn) => eventOf(wording, fact, turn)).join(wording.space)}\n`);
    size += Buffer.byteLength(rows.at(-1) + notes.at(-1)) + 2;
  }
  const files = {
    'draft.md': sections.join('\n'),
    'branches.csv': `${rows.join('\n')}\n`,
    'notes.md': notes.join('\n'),
  };
  return { files, editable };
}

/** A paragraph, then by turns a list, a table or a second paragraph. */
function sectionOf(wording, fact, nextFact, number) {
  const several = (count, write) => Array.from({ length: count }, () => write(nextFact()));
  const tell = (about) => [figureOf(wording, about), eventOf(wording, about, about.index % 2)].join(wording.space);
  const row = (cells) => `| ${cells.join(' | ')} |`;
  const table = () => [wording.columns, wording.columns.map(() => '---'), ...several(3, cellsOf)].map(row).join('\n');
  const list = () => several(4, (about) => `- ${figureOf(wording, about)}`).join('\n');
  const paragraph = () => several(2, tell).join(wording.space);
  const opening = [wording.edited(fact, fact.then), paragraph()].join(wording.space);
  return `## ${wording.heading(fact)}\n\n${opening}\n\n${[list, table, paragraph][number % 3]()}\n`;
}

function figureOf({ figures }, fact) {
  const stated = fact.index % FAULT_EVERY ? fact : { ...fact, now: fact.now + 700_000, staff: fact.staff + 9 };
  return figures[fact.choice % figures.length](stated);
}

const eventOf = ({ events }, fact, turn) => events[(fact.choice + turn) % events.length](fact);

const cellsOf = ({ place, then, now, staff, returns }) => [place, then, now, staff, `${returns}%`];

function factOf({ placeParts, personParts, products }, index) {
  let state = index + 1;
  const below = (limit) => (state = (state * 48_271 + 11) % 2_147_483_647) % limit;
  const then = 1_000_000 + 1000 * below(7000);
  return {
    index,
    // A prime stride visits every name before it repeats one.
    place: nameOf(placeParts, index * 7919),
    person: nameOf(personParts, below(1000)),
    product: products[below(products.length)],
    then,
    now: then + 1000 * (100 + below(900)),
    staff: 8 + below(90),
    returns: ((10 + below(80)) / 10).toFixed(1),
    month: below(12),
    day: 1 + below(28),
    choice: below(1000),
  };
}

function nameOf([choices, ...rest], number) {
  return choices ? choices[number % choices.length] + nameOf(rest, Math.floor(number / choices.length)) : '';
}
