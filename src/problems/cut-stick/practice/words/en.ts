export default {
  title: 'Minimum Cost to Cut a Stick',
  tab: 'Cut a stick',
  statement: [
    'A stick of length n has to be cut at every position in cuts. Each cut costs the length of the piece that it goes through.',
    'You choose the order. Return the least total cost.',
  ],
  bounds: '2 ≤ n ≤ 10⁶, with 1 to 100 different cuts inside the stick',
  tried: 'sticks with 1 to 100 cuts, mostly given out of order',
  hint: ['Which of the cuts i..j is made first?'],
  mistakes: {
    'middle-first': {
      name: 'Always cutting in the middle',
      why: 'An even split is not always cheapest: it pays to get a long stretch with no cuts in it out of the way early. Try every cut as the first.',
    },
    'given-order': {
      name: 'Cutting in the order given',
      why: 'The list only says where to cut. The order is yours to choose, and it changes the cost.',
    },
  },
};
