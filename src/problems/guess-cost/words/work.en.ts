export default {
  title: 'Guesses tried on 1…n (both scales logarithmic)',
  bruteForce: 'Brute force',
  memo: 'Memo',
  table: 'Table',
  rightHalf: 'Right half (wrong)',
  deque: 'Deque',
};
