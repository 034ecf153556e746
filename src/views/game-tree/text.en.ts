export default {
  range: (range: string) => `range ${range}`,
  guess: (k: number) => `guess ${k}`,
  unknown: 'no value yet',
  current: 'current',
};
