export default {
  deque: 'The deque, from back to front.',
  curves: 'What each side of a guess costs.',
  state: 'State',
  inWindow: 'in the window',
  current: 'current',
  dropped: 'just dropped',
};
