const TOWNS = ['Alnwick', 'Brechin', 'Crieff', 'Dunbar', 'Elgin', 'Forfar', 'Girvan', 'Hawick', 'Irvine', 'Kelso'];
const CITIES = ['苏州', '无锡', '常州', '南通', '扬州'];

/** A draft row about one library, whose text has the wrong number of books if it is faulty. Every fifth is in Chinese. */
export function libraryRow(number, faulty = number % 2 === 1) {
  const [books, isChinese] = [1200 + 37 * number, number % 5 === 4];
  const told = (count) =>
    isChinese
      ? `${CITIES[number % CITIES.length]}市图书馆藏书${count}册。阅览室是去年秋天翻修的。`
      : `The library in ${TOWNS[number % TOWNS.length]} holds ${count.toLocaleString('en')} books. Its reading room was repainted last autumn.`;
  const [text, wrong] = [told(faulty ? books + 3000 : books), /\d[\d,]+/];
  const { index, 0: figure } = wrong.exec(text);
  return {
    ...{ id: `library-${number}`, lang: isChinese ? 'zh' : 'en', labelled_by: 'program', dimension: 'fcs' },
    ...{ text, sources: [{ name: 'survey', text: told(books) }], faulty },
    spans: faulty ? [[index, index + figure.length]] : [],
  };
}

export const libraryRows = (count) => Array.from({ length: count }, (_, number) => libraryRow(number));

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
