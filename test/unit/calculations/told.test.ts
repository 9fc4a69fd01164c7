import { expectFaults } from '../../support/check';
import { cases } from './cases';

cases('rcs/wrong-result', {
  products: [
    'Eighteen stools at $35 each come to ⟦$680→$630⟧.',
    'The tutor charges $45 an hour. For 12 hours, that comes to ⟦$580→$540⟧.',
    'We want 4 tents at $90 each and 6 mats at $15 each, ⟦$480→$450⟧ in total.',
    'The gym is $35 a month, or ⟦$450→$420⟧ a year.',
    'Each tray holds 30 eggs, so 14 trays hold ⟦450→420⟧ eggs.',
    'We filled 4,000 jars. Each holds 250 ml, so the batch needs ⟦100 litres→1,000 litres⟧.',
    'Practise 25 minutes a day, six days a week, which adds up to ⟦140 minutes→150 minutes⟧.',
    '每箱36瓶，15箱共⟦560→540⟧瓶。',
    '每人每天补贴60元，8人5天合计⟦2,600元→2,400元⟧。',
  ],
  quotients: [
    'The cabin was $960, split between 8 friends, so ⟦$130→$120⟧ each.',
    'We ran 3,200 m, or ⟦six→eight⟧ laps of the 400 m track.',
    'There is $5,400 to go. Setting aside $300 a month, we get there in ⟦15 months→18 months⟧.',
    'Cycling 90 km at 18 km/h takes ⟦6 hours→5 hours⟧.',
    '设备花了18万元，每月节省1.5万元，收回18万元需要⟦10个月→12个月⟧。',
  ],
  'sums and remainders': [
    'Paint was $140, brushes $35 and tape $12, for a total of ⟦$197→$187⟧.',
    'The choir has ⟦44→41⟧ singers: 17 sopranos, 13 altos and 11 basses.',
    'The fund held $9,000. We have spent $2,600, which leaves ⟦$7,400→$6,400⟧.',
    '仓库原有640箱，卖出270箱，还剩⟦390→370⟧箱。',
  ],
  shares: [
    'Only 21 of the 84 seeds (⟦30%→25%⟧) sprouted.',
    'Of the 60 entrants, 45 finished, which is ⟦85%→75%⟧.',
    '全组40人，其中优秀8人、良好20人、及格12人，优秀率为⟦25%→20%⟧。',
    'Print earned $6,000 and video $14,000, $20,000 in total. Print accounted for ⟦35%→30%⟧.',
    '35% of 80 is ⟦24→28⟧.',
    '160名考生中有120人合格，合格率为⟦80%→75%⟧。',
    '北区50吨，南区30吨，西区20吨，分别占50%、⟦35%→30%⟧和20%。',
  ],
  changes: [
    'Orders grew from 160 to 200, a rise of ⟦20%→25%⟧.',
    'Waste fell from 9% to 5.5%, a drop of ⟦4.5 percentage points→3.5 percentage points⟧.',
    'The queue went from 4 minutes to 12, which is ⟦four times→three times⟧ as long.',
    'Okoro polled 640 and Lund 515. Okoro wins with a margin of ⟦135→125⟧ over Lund.',
    '今年产值2.4亿元，去年为1.6亿元，同比增长⟦33%→50%⟧。',
    '单价从40元降到30元，下降了⟦33%→25%⟧。',
  ],
  'discounts and taxes': [
    'The lamp is $80. With 15% off, you pay ⟦$72→$68⟧.',
    'The net price is $450. Adding 6% sales tax brings the total to ⟦$487→$477⟧.',
    'The subtotal is $860. You get 5% off, which is $43, leaving ⟦$807→$817⟧ to pay.',
    '原价600元，打七折后是⟦450元→420元⟧。',
  ],
  'averages, areas and proportions': [
    'The laps took 58, 61 and 67 seconds, an average of ⟦64 seconds→62 seconds⟧.',
    'Multiply everything by 3, so the 150 g of rice becomes ⟦400 g→450 g⟧.',
    'The readings were 3.0, 3.4, 3.8 and 4.2, with a mean of ⟦3.8→3.6⟧.',
    'The plot is 6 m by 7 m, so the area is ⟦48 m²→42 m²⟧.',
    'Use 300 g of oats for 6 bowls, so for 10 bowls you need ⟦600 g→500 g⟧.',
  ],
  'conclusions whose calculation only the units show': [
    'The car park has 14 rows of 35 bays, so it holds ⟦520→490⟧ cars.',
    'Doubling the 120 g of butter gives ⟦280 g→240 g⟧.',
    'The pump draws 3 kW. Running it for 6 hours therefore uses ⟦15 kWh→18 kWh⟧.',
    'Without the filter 30% failed, and with it 24%. The relative reduction is ⟦25%→20%⟧.',
    '他投中5个三分球、7个两分球，另罚中4球，共得⟦31→33⟧分。',
  ],
  'rounded and hedged figures': [
    'Of the 31 plots, 20 flooded, which is 65%.',
    'We print about 480 a day, five days a week: roughly 2,500 a week.',
    'Sales went from $3.1 million to $3.4 million, up 11.2%.',
    '45人中有30人到场，约占七成。',
  ],
  'figures that are about something else': [
    'Rent rose from 800 to 1,000, and wages rose 3%.',
    'The club has income of $40,000, debts of $9,000 and total assets of $55,000.',
    'The word size on 32-bit boards changed from 16 bits to 32 bits.',
    'The drill runs 6 hours. Set-up takes 40 minutes and packing another 20, leaving 5 hours.',
    'Takings were $900 a day. Now we sell 4 sheds a day and make $240 per shed.',
    'Tom rated it 7. The offer is $44,000, which is 10% above the $40,000 floor.',
    'Take 30% off and then 10% off, so the overall reduction is 37%.',
    'The 500 crates are $4 each, which comes to $2,300 once haulage is added.',
    'We are 40 in all. The van is $1,000 and snacks come to $20 a head.',
    'Takings improved by 25%, or $5,000, from $20,000 to $25,000.',
    'Alerts on our two clusters fell from 90 to 60.',
    '我们修了230个缺陷，写了140篇文档，共有37位同事参与。',
    'We need six doors and nine knobs. Doors at $50 come to $300, and knobs at $12 come to $108.',
    '去年交付了90万台，同比增长30%；共生产了95万台。',
  ],
});

cases('rcs/wrong-conversion', {
  'wrong conversions': [
    'The pool is 50 m (⟦184 feet→164 feet⟧) long.',
    'Proof it at 30°C (⟦96°F→86°F⟧).',
    'That is 210 minutes, or ⟦2.5 hours→3.5 hours⟧.',
    'Allow 95 minutes, which is ⟦1 hour 45 minutes⟧.',
    '净重4.2公斤，即⟦420克→4200克⟧。',
  ],
  'units of several sizes, and loose roundings': [
    'It takes 16 hours (2 days).',
    'Allow 4 GB (4,096 MB).',
    'Roast at 200°C (390°F).',
    'He is 180 cm (5 feet 11 inches) tall.',
    'Wait 5 minutes or 2 hours, as you like.',
  ],
});

cases('rcs/wrong-comparison', {
  'the wrong way round': [
    'Note that ⟦31 is less than 28⟧.',
    'The bid is ⟦$720, which is within the $700⟧ cap.',
    'Absences fell from ⟦14 to 19⟧.',
    '实际用时⟦50分钟，少于规定的45分钟⟧。',
  ],
  'differences, bounds and denials': [
    'She has 4 more than 30.',
    'It drew 900 guests, more than 2,000 of whose photos we kept.',
    'It is not true that 31 is less than 28.',
    '实际支出30万元，低于预算40万元的说法没有依据吗？',
  ],
});

cases('rcs/wrong-shares', {
  'the rest': [
    'Oak is 50%, ash 35%, and birch the remaining ⟦25%→15%⟧.',
    '水电占40%，火电占45%，其余⟦25%→15%⟧是风电。',
  ],
  'a mixture': ['The blend is 60% wool, 30% linen and ⟦20%⟧ silk.'],
  'lists and columns': [
    'Split the time like this:\n\n- Reading: 40%\n- Writing: 40%\n- Revision: ⟦30%⟧',
    '| Fuel | Share |\n| - | - |\n| Gas | 60% |\n| Wind | 35% |\n| Coal | 15% |\n| Total | ⟦100%⟧ |',
  ],
  'rounded shares and several choices': [
    'Oak is 33%, ash 33%, and birch the remaining 33%.',
    'With multiple answers allowed, tea made up 60%, coffee 30% and others 25%.',
    'Pass rates were 45%, 35% and 30%.',
  ],
});

describe('a calculation that follows from a wrong one', () => {
  it('is not reported again', () =>
    expectFaults('Six drums at $50 each come to ⟦$350⟧. With 10% off, you pay $270.', { rule: 'rcs/wrong-result' }));
});
