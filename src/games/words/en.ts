const standing = (lead: number) =>
  lead === 0 ? 'level' : `${Math.abs(lead)} ${lead > 0 ? 'ahead' : 'behind'}`;

export default {
  halvingTrees: 'Halving beside the best strategy',
  guessing: {
    name: 'Play the game',
    against: 'Play against',
    secret: 'Fixed secret',
    opponent: 'Opponent',
    numbers: 'Numbers to guess',
    turns: 'Your guesses',
    columns: { range: 'Range', guess: 'Guess', reply: 'Reply', paid: 'Paid', review: 'Worst case' },
    replies: { lower: '← lower', higher: 'higher →', right: 'right' },
    bill: 'Bill',
    undo: 'Undo',
    hint: 'Hint',
    restart: 'New game',
    replay: (bill: string) => `Replay the ${bill} game`,
  },
  takeEnds: {
    name: 'Play against best play',
    row: 'Row',
    undo: 'Undo',
    hint: 'Hint',
    bestEnd: (item: number, end: 'left' | 'right', lead: number) =>
      `Take the ${item} on the ${end}. With best play from here, you end ${standing(lead)}.`,
    eitherEnd: (lead: number) =>
      `Both ends are equally good. With best play from here, you end ${standing(lead)}.`,
    restart: 'Start over',
    needsScript: 'Playing needs JavaScript.',
    you: (score: number) => `You: ${score}`,
    opponent: (score: number) => `Opponent: ${score}`,
    take: (item: number, end: 'left' | 'right') => `Take the ${item} on the ${end}`,
    yours: (item: number) => `${item}, yours`,
    theirs: (item: number) => `${item}, the opponent’s`,
    moves: 'Your moves',
    review: (item: number, lost: number) => `${item}: ${lost ? `gave away ${lost}` : 'best'}`,
    start: 'You move first. Take a number from either end.',
    round: (item: number, lost: number, reply?: number) =>
      `You took ${item}, ${lost ? `which leaves your final lead ${lost} lower than the other end would` : 'a best move'}.${reply === undefined ? '' : ` The opponent took ${reply}.`}`,
    over: (yours: number, theirs: number, best: number) =>
      ` You ${yours >= theirs ? 'win' : 'lose'}, ${yours} to ${theirs}. ${yours - theirs === best ? 'Nobody could do better.' : `Best play ends ${standing(best)}.`}`,
  },
};
