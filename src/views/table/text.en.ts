export default {
  all: 'Row i, column j. A cell without a number is not written yet.',
  part: (rows: string, columns: string, all: string) => `Rows ${rows} and columns ${columns}, of ${all}.`,
  current: 'current',
  lower: 'left part',
  higher: 'right part',
  tooEarly: 'read too early',
  wrong: 'wrong',
};
