export default {
  headers: ['Index', 'Value', 'State'],
  count: (listed: number, all: number) => (listed < all ? `${listed} of ${all} items` : `Items: ${all}`),
  played: (turn: number) => `move ${turn}`,
  chosen: 'chosen',
  inRange: 'in the range',
};
