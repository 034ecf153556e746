export default {
  chosen: (range: string, choice: string) => `${range}: choose ${choice}`,
  open: (range: string) => `${range}: not decided yet`,
  onPath: 'on the marked path',
  folded: 'branches not listed',
};
