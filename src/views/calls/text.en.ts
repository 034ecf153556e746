export default {
  empty: 'empty range',
  returned: (value: number) => `returned ${value}`,
  waiting: 'on the call stack',
  reused: 'from the memo',
  latest: (most: number) => `each open call with up to ${most} of its latest`,
};
