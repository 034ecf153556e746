export default {
  headers: ['Choice', 'Its own part', 'Left part', 'Right part', 'Total', 'State'],
  waiting: 'not tried yet',
  skipped: 'skipped',
  tried: 'tried',
  shown: 'current',
  count: (listed: number, all: number) =>
    listed < all ? `${listed} of the ${all} choices.` : `Choices: ${all}.`,
  best: (label: string) => ` Best so far: ${label}.`,
};
