/** What generated drafts and sources are made of. A fact is about one branch of a chain of shops. */
const grouped = (number) => number.toLocaleString('en');
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

export const WORDINGS = {
  en: {
    language: 'English',
    space: ' ',
    placeParts: [
      'North South East West Upper Lower Old New Great Little Port Fort Lake Mount Glen Saint'
        .split(' ')
        .map((part) => `${part} `),
      'Ash Bir Cal Dun Elm Fen Gar Hol Ing Kel Lyn Mar Nor Oak Pen Ros Sel Thorn Wen Yar'.split(' '),
      'a e i o en er ing el an is'.split(' '),
      'ford ton wick bury dale mouth field stead worth combe bridge haven'.split(' '),
    ],
    personParts: [
      'Ada Boris Carmen Dev Elif Farid Greta Hugo Ines Jonas Keiko Lars'.split(' ').map((part) => `${part} `),
      'Okafor Lindqvist Moreau Tanaka Novak Haddad Silva Brennan Kowalski Rahman'.split(' '),
    ],
    products: ['garden tools', 'kitchenware', 'bicycles', 'office chairs', 'lighting', 'camping gear', 'paint'],
    columns: ['Branch', 'Revenue 2024 (USD)', 'Revenue 2025 (USD)', 'Employees', 'Return rate'],
    title: 'Annual review of the branches',
    heading: ({ place }) => `The ${place} district`,
    figures: [
      ({ place, now }) => `${place} had revenue of $${(now / 1e6).toFixed(1)} million in 2025.`,
      ({ place, then, now }) =>
        `Revenue at **${place}** rose from $${grouped(then)} in 2024 to $${grouped(now)} in 2025.`,
      ({ place, staff, returns }) => `With ${staff} employees, ${place} kept its return rate at ${returns}%.`,
      ({ place, then, now }) => `In 2025, revenue at ${place} grew by ${Math.round((now / then - 1) * 100)}%.`,
    ],
    events: [
      ({ place, person, month, day }) => `${person} became the manager of ${place} on ${MONTHS[month]} ${day}, 2025.`,
      ({ place, product }) => `The ${place} branch has not restocked ${product}, because its supplier closed.`,
      ({ place, person, product }) => `${person} said that "demand for ${product} surprised everyone in ${place}".`,
      ({ place, product }) => `Some customers in ${place} may order ${product} online and collect them at the store.`,
    ],
    edited: ({ place }, revenue) => `${place} had revenue of $${grouped(revenue)} in 2024.`,
  },
  zh: {
    language: 'Chinese',
    space: '',
    placeParts: [
      [...'东西南北上下新老前后大小中内外长'],
      [...'青白金银丹翠碧云松柏梅兰竹荷枫桐柳杏桃桂'],
      [...'山河湖江溪泉岭峰川海'],
      [...'镇桥港湾门口园坊路街城村'].map((part) => `${part}店`),
    ],
    personParts: [[...'赵钱孙李周吴郑王冯陈褚卫'], '明远 思齐 雨桐 子涵 建华 晓峰 若琳 志强 海燕 文博'.split(' ')],
    products: ['园艺工具', '厨具', '自行车', '办公椅', '灯具', '露营装备', '涂料'],
    columns: ['门店', '2024年营业收入（元）', '2025年营业收入（元）', '员工人数', '退货率'],
    title: '门店年度回顾',
    heading: ({ place }) => `${place}所在片区`,
    figures: [
      ({ place, now }) => `${place}2025年营业收入为${(now / 1e4).toFixed(1)}万元。`,
      ({ place, then, now }) => `**${place}**的营业收入从2024年的${then}元增至2025年的${now}元。`,
      ({ place, staff, returns }) => `${place}的员工人数为${staff}人，退货率保持在${returns}%。`,
      ({ place, then, now }) => `2025年，${place}的营业收入同比增长${Math.round((now / then - 1) * 100)}%。`,
    ],
    events: [
      ({ place, person, month, day }) => `${person}于2025年${month + 1}月${day}日出任${place}店长。`,
      ({ place, product }) => `由于供应商停业，${place}尚未补充${product}的库存。`,
      ({ place, person, product }) => `${person}表示：“${product}的需求让${place}的所有人都感到意外。”`,
      ({ place, product }) => `${place}的部分顾客可以在网上订购${product}，再到店自提。`,
    ],
    edited: ({ place }, revenue) => `${place}2024年营业收入为${revenue}元。`,
  },
};
