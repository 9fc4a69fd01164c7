import { expectFaults } from '../support/check';

const optionsFor = (record) => ({
  rule: 'wrong-field',
  sources: { 'flat.json': JSON.stringify({ name: 'Quay View', ...record }) },
});

describe('an everyday word as a field', () => {
  it('is meant by itself inside a mere container', () =>
    expectFaults('The flat has a ⟦garden⟧.', optionsFor({ features: { garden: false, lift: true } })));

  it('is meant only beside the name of a telling group', () =>
    expectFaults('The flat has a garden.', optionsFor({ view: { garden: false, sea: true } })));
});
