import type { TopicWording } from '../../instructions/topics';

const MEAT =
  '(?<!(?:vegan|plant-based|veggie|vegetarian|soy|mock|meatless|coconut) )(?:meat(?:balls?)?|beef|chicken|lamb|mutton|turkey|duck|veal|venison|(?<!(?:cauliflower|tofu|mushroom) )steaks?|gelatine?|bone broth|brisket)';
const PORK =
  '(?<!(?:vegan|veggie|turkey|vegetarian|beef|chicken) )(?:pork|bacon|ham|lard|lardons|pancetta|prosciutto|chorizo|salami|pepperoni|sausages?|guanciale)';
const SHELLFISH =
  'shellfish|shrimps?|prawns?|crab(?:meat)?|lobsters?|mussels?|clams?|oysters?(?! mushroom)|scallops?|squid|calamari';
const FISH = `seafood|fish|salmon|tuna|cod|haddock|anchov(?:y|ies)|sardines?|trout|mackerel|${SHELLFISH}`;
const DAIRY =
  '(?<!(?:oat|soya?|almond|coconut|rice|cashew|vegan|plant|plant-based|peanut|nut|cocoa|seed|sunflower|dairy-free|non-dairy) )(?:dairy|milk|butter(?! beans| lettuce)|buttermilk|cream|cheese|cheddar|parmesan|mozzarella|feta|ricotta|mascarpone|halloumi|paneer|yogh?urt|ghee|whey|crème fraîche|custard)';
const EGGS = '(?<!flax )(?:eggs?|(?<!vegan )mayo(?:nnaise)?|omelettes?|frittata|meringues?|aioli)';
const PEANUTS = 'peanuts?|groundnuts?|satay';

/** What people do not eat or drink. */
export const DIETS = {
  alcohol: {
    named: 'alcohol\\w*|booze|drinking|liquor',
    implied: "(?:don't|doesn't|do not|does not) drink(?= ?[,.;]|$| alcohol)|sober|teetotal\\w*|non-alcoholic",
    said: '(?<!(?:root|ginger|non-alcoholic|alcohol-free|virgin) )(?:alcohol|wines?(?! vinegar)|winery|beers?|ales?|lager|cocktails?|vodka|gin|rum|whiske?y|bourbon|brandy|tequila|champagne|prosecco|sangria|sherry(?! vinegar)|liqueur|margaritas?|mojitos?|mimosas?|spritz|brewery|pints?(?! of (?!beer)))',
  },
  peanuts: { isDiet: true, named: 'peanuts?', said: PEANUTS },
  nuts: {
    isDiet: true,
    named: '(?:tree )?nuts?',
    said: `nuts?|${PEANUTS}|almonds?|walnuts?|cashews?|pecans?|hazelnuts?|pistachios?|macadamias?|marzipan|praline|nutella`,
  },
  dairy: { isDiet: true, named: 'dairy|lactose|milk', said: DAIRY },
  gluten: {
    isDiet: true,
    named: 'gluten|wheat',
    implied: 'co?eliac',
    said: '(?<!(?:gluten-free|gf|rice|corn|almond|chickpea|coconut|buckwheat|lentil|tapioca|oat) (?:\\w+ )?)(?:wheat|flour|bread(?:crumbs)?|pasta|spaghetti|penne|couscous|barley|rye|bulgur|semolina|seitan|panko|baguette|sourdough|pita|croutons|orzo|farro)',
  },
  eggs: { isDiet: true, named: 'eggs?', said: EGGS },
  shellfish: { isDiet: true, named: 'shellfish', said: SHELLFISH },
  fish: { isDiet: true, named: 'seafood|fish', said: FISH },
  pork: { isDiet: true, named: 'pork', implied: 'halal|kosher', said: PORK },
  meat: { isDiet: true, named: '^meat$', implied: 'pescatarian', said: `${MEAT}|${PORK}` },
  vegetarian: {
    isDiet: true,
    named: 'non-vegetarian',
    implied: 'vegetarians?|meatless',
    includes: ['meat', 'fish'],
    said: 'suet',
  },
  vegan: {
    isDiet: true,
    named: 'animal products',
    implied: 'vegans?|plant-based',
    includes: ['meat', 'fish', 'dairy', 'eggs'],
    said: 'honey',
  },
  spicy: {
    isDiet: true,
    named: 'spicy|chill?i(?:es)?',
    said: 'spicy|chill?i(?:es)?|jalape[nñ]os?|cayenne|sriracha|hot sauce|harissa|gochujang',
  },
  caffeine: {
    isDiet: true,
    named: 'caffeine',
    said: '(?<!decaf )(?:caffeine|coffee|espresso|latte|(?:black|green) tea|matcha|cola|energy drinks?)',
  },
} satisfies Record<string, TopicWording>;
