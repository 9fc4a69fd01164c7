import { cases } from './cases';

const table = (...rows) =>
  [rows[0], rows[0].replace(/[^|]+/g, '-'), ...rows.slice(1)].map((row) => `|${row}|`).join('\n');

cases('rcs/wrong-total', {
  'total rows': [
    table('Room|Cost', 'Hall|$1,400', 'Porch|$350', 'Loft|$925', '**Total**|**⟦$2,775→$2,675⟧**'),
    table('科目|金额', '房租|3600', '水电|420', '合计|⟦4120→4020⟧'),
    table('Line|Sum', 'Wood|40', 'Glue|10', 'Subtotal|50', 'Discount|5', 'Delivery|8', 'Total|⟦58→53⟧'),
    table('Run|Seconds', 'One|10', 'Two|14', 'Three|18', 'Average|⟦16→14⟧'),
  ],
  'worked-out columns': [
    table('Part|Qty|Unit price|Amount', 'Bolt|20|$3|$60', 'Nut|15|$2|⟦$35→$30⟧', 'Total|35||$90'),
    table('Shop|Spring|Autumn|Total', 'East|12|30|42', 'West|25|16|⟦51→41⟧'),
    table('Crop|Tonnes|Share', 'Rye|120|60%', 'Oats|50|⟦30%→25%⟧', 'Peas|30|15%'),
    table('Site|Before|After|Change', 'A|200|250|25%', 'B|400|440|⟦15%→10%⟧', 'C|80|120|50%'),
  ],
  'worked-out rows': [
    table(
      'Line|North|South|East|West',
      'Sales|900|750|640|820',
      'Costs|610|480|455|500',
      'Profit|290|270|⟦195→185⟧|320',
    ),
  ],
  lists: [
    '- Bus: $18\n- Lunch: $24\n- Museum: $15\n- Total: ⟦$67→$57⟧',
    '- 车票：180元\n- 午餐：240元\n- 门票：150元\n\n以上合计⟦670元→570元⟧。',
  ],
  'remarks under a table': [
    `${table('Farm|May|June', 'Alder|310|385', 'Birch|220|240')}\n\nAlder picked ⟦85→75⟧ more crates in June than in May.`,
  ],
  'what does not add up, rightly': [
    table('Zone|Area', 'North|1.3', 'South|2.3', 'West|3.3', 'Total|7.0'),
    table('Zone|People', 'North|500', 'of which children|120', 'South|300', 'Total|800'),
    table('Class|Pupils|Pass rate', 'A|10|90%', 'B|30|70%', 'Total|40|75%'),
    table('Task|Hours', 'Plan|2-4', 'Build|10', 'Test|5', 'Total|18'),
    table('Case|Used|Refund|Flag', 'a|201|199|1', 'b|302|299|1', 'c|401|199|2', 'd|500|498|0'),
    `The top sellers:\n\n${table('Title|Copies', 'Tides|400', 'Embers|350', 'Total|900')}`,
  ],
});
