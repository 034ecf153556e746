export default {
  cell: 'cell',
  diagonal: 'diagonal',
  unwritten: (cell: string) => `${cell} has not been worked out yet.`,
  planTitle: (move: number, moves: number) => `The best plan: move ${move} of ${moves}`,
};
