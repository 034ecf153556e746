import { grouped } from '@/engine/rich';
import { LIMITS, type LanguageLimits } from '@/judge/limits';
import type { AnswerType } from '@/judge/outcome';

const count = (number: number, noun: string) => `${grouped(number)} ${noun}${number === 1 ? '' : 's'}`;

const TYPES = {
  int: 'a number',
  long: 'a number',
  boolean: 'true or false',
  string: 'a string',
};
export default {
  title: 'Practice',
  description:
    'Write or paste a solution in Python, JavaScript, TypeScript, C++ or Java. The judge finds the smallest input that fails and names the mistake.',
  needsScript: 'The editor and the judge need JavaScript.',
  language: 'Language',
  own: {
    title: 'Your own problem',
    statement: [
      'Paste any dynamic programming solution as it is: a function, a Solution class, or a program that reads standard input.',
      'Give it an input, and watch it fill its table. To test it, compare it with a second program that you trust.',
    ],
    starter: 'Paste any DP solution here.',
    idle: 'The result of a run appears here.',
  },
  notLoaded:
    'Part of this page could not be downloaded. Check your connection and reload. Your drafts are safe.',
  sources: { leetcode: 'LeetCode', luogu: 'Luogu' },
  hints: ['Hint: the state', 'Hint: the choice', 'Hint: the base cases'],
  readLesson: 'Read the lesson',
  exampleInput: 'Example',
  exampleAnswer: 'Answer',

  yourCode: 'Your code',
  badProblem: (text: string) =>
    `The link’s problem is “${text}”, which is not in the list. The default is shown instead.`,
  badLink: (name: string, text: string, allowed: string[]) =>
    `The link’s ${name} is “${text}”, but it has to be one of ${allowed.join(', ')}. The default is shown instead.`,

  run: 'Run tests',
  stop: 'Stop',
  toFetch: (megabytes: number) => `${megabytes} MB download`,
  runAll: (total: number) => `Try all ${total} inputs`,
  results: 'Results',
  idle: 'Write a solution, or paste one as it is.',
  willTry: (tried: string) =>
    `The judge tries ${tried}. It reports the smallest failing input that it can find.`,
  downloading: (language: string, percent: number) => `Downloading ${language}: ${percent}%`,
  starting: (language: string) => `Starting ${language}…`,
  trying: (place: number, total: number, input: string) => `Test ${place} of ${total}: ${input}`,
  working: 'Working…',
  stopped: 'Stopped.',
  shrinking: (input: string) => `It fails on ${input}. Looking for a smaller input…`,
  changed: 'The code has changed since the last run. Run the tests again.',
  lastFailure: 'The last run failed on',
  fromLink: 'These results came with the link, and so did the code. Nothing was run here.',
  lastRun: (verdict: string) => `Last test run: ${verdict}`,
  belongs: 'This code has the function of another problem.',
  unavailable: {
    network: (language: string) =>
      `${language} could not be loaded. Check your connection and run again. Your draft is safe.`,
    stalled: (language: string) =>
      `${language} could not be loaded: the download stalled. Check your connection and run again. Your draft is safe.`,
    host: (language: string) =>
      `${language} could not be loaded: the server sent a missing or wrong file (a .wasm file has to be served as application/wasm). Run again later. Your draft is safe.`,
    browser: (language: string) =>
      `${language} needs a newer browser than this one. Open this page in an up-to-date Chrome, Edge, Firefox or Safari, or use JavaScript or TypeScript here.`,
    page: () => 'This page could not finish the run. Reload it and try again. Your draft is safe.',
  },

  passed: (total: number) => `All ${count(total, 'test')} pass`,
  passedSample: (input: string) => `They are a sample of the possible inputs. The largest was ${input}.`,
  passedAll: 'That is every input within the bounds.',
  mostCalls: (api: string, calls: number, enough: number) =>
    `It made at most ${count(calls, 'call')} to ${api}(). The textbook search needs no more than ${enough}.`,
  passedSome: (total: number) => `The ${count(total, 'test')} that could run here pass`,
  untried: (total: number) =>
    `${total === 1 ? 'One larger test was' : `${total} larger tests were`} not judged.`,
  midpoint:
    'The result is too large for its type, so it overflows. Use a wider type, or write low + (high − low) / 2, a midpoint that always fits.',
  badRecurrence: 'The recurrence gives no answer',
  wrong: 'Wrong answer',
  failingInput: 'Smallest failing input found',
  expected: 'Expected',
  actual: 'Your answer',
  calls: (api: string, calls: number) => `${count(calls, 'call')} to ${api}()`,
  seeFigure: 'See this input solved',
  watchFailure: 'Watch your code on it',
  rivals: (total: number) => `This file holds ${total === 2 ? 'two' : total} solutions`,
  keepOne: 'They have the same name, so it cannot run. Keep one, and delete or comment out the rest.',
  oneJudged: (lines: number[]) =>
    `This file holds more than one solution (lines ${lines.join(', ')}). Only one of them was judged.`,
  line: (line: number) => `Line ${line}`,
  output: 'Printed before the tests',
  outputFor: (input: string) => `Printed for ${input}`,
  languageName: (language: string) => language,
  moveTo: (language: string) => `Move it to ${language}`,

  oneMistake: (compared: number) =>
    `A known mistake behaves the same way (${count(compared, 'input')} compared).`,
  severalMistakes: (fitting: number, compared: number) =>
    `${fitting} known mistakes behave the same way (${count(compared, 'input')} compared), so it could be any of them.`,
  watchMistake: 'Watch it go wrong',

  faults: {
    empty: 'There is no code to run',
    language: 'Another language',
    parameters: 'The function takes a different input',
    syntax: 'Syntax error',
    compile: 'It does not compile',
    import: 'That cannot be imported',
    missing: 'The function is missing',
    exception: 'The code raised an error',
    recursion: 'The recursion goes too deep',
    result: 'Wrong kind of result',
    crash: 'The run ended unexpectedly',
    time: 'Out of time',
    calls: 'Too many calls',
    output: 'Too much output',
    memory: 'Out of memory',
  },
  advice: {
    empty: 'Write a solution, or press Reset to get the starter back.',
    unsupported: (found: string, names: string[]) =>
      `This looks like ${found}. Only ${new Intl.ListFormat('en-GB').format(names)} run here.`,
    parameters: (name: string, wanted: string, found: string) =>
      `The judge calls ${name} with a number, ${wanted}, but this one takes a list (${found}). To run it on a list of your own, choose “Your own problem” above and paste it there.`,
    otherTab: (found: string, chosen: string) =>
      `This looks like ${found}, but the editor is set to ${chosen}.`,
    import:
      'Python has its standard library here, and JavaScript its built-ins. There are no other packages.',
    missing: (name: string) => `The judge calls ${name}, and found nothing by that name. Check its spelling.`,
    recursion: 'Check that every call is on a smaller problem, and that the smallest ones return at once.',
    result: (wanted: AnswerType, got: string) =>
      `The function has to return ${TYPES[wanted]}, but it returned ${got}.`,
    answerKind: (wanted: AnswerType, got: string) =>
      `The answer has to be ${wanted === 'int' ? 'a whole number' : TYPES[wanted]}, but it is ${got}.`,
    noReturn: 'Does every path end in a return?',
    notANumber: 'That usually comes of arithmetic on a cell that does not exist.',
    crash: 'The browser ended it, perhaps for want of memory. Run it again.',
    endless: (seconds: number) =>
      `It was still running after ${seconds} seconds. Look for a loop whose condition never turns false.`,
    slow: (seconds: number) =>
      `It was still running after ${seconds} seconds. It may solve the same subproblems again and again, use a method that is too slow for this size, or have a loop that never ends.`,
    calls: (api: string) =>
      `It called ${api}() more than ${grouped(LIMITS.calls)} times. Each call should rule out half of what is left.`,
    output: `It printed more than ${grouped(LIMITS.lines)} lines or ${grouped(LIMITS.characters)} characters for one input. Move the printing out of the inner loop.`,
    memory: (megabytes: number) =>
      `It asked for more than ${megabytes} MB for one input, or keeps too much from one input to the next. Check the sizes of its arrays, and any loop or global that keeps growing.`,
  },
  causes: {
    syntax:
      'The code cannot be read at this point. Look for a missing or extra symbol on this line or the one before.',
    'full-width':
      'This line has Chinese or curly punctuation, such as ， ： （ or “. Retype it with plain ASCII marks.',
    'hash-comments': 'Python comments start with #, not with // or /*.',
    'slash-comments': 'Comments in this language start with //, not with #.',
    indentation:
      'The indentation is off. The lines of one block must line up, with spaces or tabs but not both, and a block cannot be empty.',
    colon: 'A line that opens a block (def, if, for, while, class) has to end with a colon.',
    brackets: 'The brackets do not pair up. The one at fault may be on an earlier line.',
    quote: 'A string is opened and never closed.',
    equals: 'A single = assigns. To compare, write ==.',
    'declared-twice':
      'This name is already declared in the same scope. Rename one, or drop the second declaration.',
    'python2-print': 'This is Python 2, and Python 3 runs here. Write print(x) for print x.',
    'python2-maxint': 'This is Python 2, and Python 3 runs here. Write inf or sys.maxsize for sys.maxint.',
    'python2-name':
      'This is Python 2, and Python 3 runs here. Write k in d for d.has_key(k), items() for iteritems(), and int for long.',
    'python2-range': 'A range is not a list in Python 3, as it was in Python 2. Write list(range(…)).',
    'python2-division':
      'This looks like Python 2, where / rounds down. Python 3 runs here, and its / gives a fraction: write // instead.',
    require:
      'There are no packages here, and no window or process. If this line only serves your own tests, delete it.',
    fraction:
      'A whole number is needed here, and this is a float. In Python 3, / always gives a float: write // to round down.',
    'undefined-name': 'A name is used that has no value yet. Check its spelling, and where it is first set.',
    index: 'An index is outside its array.',
    null: 'A null is used as if it pointed to something. Check that it was created or set first.',
    overflow:
      'The result is too large for its type, so it overflows. Use a wider type, and do not add to a number that stands for infinity.',
    'array-key':
      'A Map compares arrays by identity, so a new array as its key is never found. Join the parts into a string or a number.',
    'browser-stack':
      'The browser’s stack is full. It is smaller than a judge’s, so this may be no fault of the code.',
    'too-large':
      'They are past the notation’s limits on cells and work, which a right recurrence can meet too.',
    division: 'A whole number is divided by zero.',
    shift: 'A number is shifted by a negative amount, or by as many bits as its type has, or more.',
    size: 'An array is asked for with a size that it cannot have, such as a negative one.',
    'no-return': 'This function can reach its end without returning a value.',
    'no-output': 'The program printed nothing. It has to print its answer.',
    pointer:
      'A pointer leads outside the program’s memory. It may be unset, or far past the end of its array.',
    stack: `The stack of ${LIMITS.stackBytes / 2 ** 20} MB is full. Make a large local array a vector or a global, and check that any recursion ends.`,
    argument: 'This part of the input does not fit the type of its parameter.',
    'no-exceptions':
      'Something is thrown here, and C++ on this page cannot catch it. This may be no fault of the code.',
    'newer-jdk':
      'This needs a newer JDK than the one that ran it. LeetCode has JDK 21: run the same file with that or a later one.',
    unrecordable:
      'The code compiles, but the recorder cannot follow this line. Write it more plainly, for instance without a macro.',
  },
  notes: {
    'packages-dropped':
      'Your file imports a package that is not available here. It was left out, with the lines outside your solution that use it.',
    leftover:
      'The code passes this input when it is run on it alone. Something is probably left over from an earlier test: a global, a class attribute, a default argument or a cache.',
    unset:
      'On this input the code reads memory that it never set. A local array, new[] and malloc start with arbitrary contents, so fill a table or a memo before reading it.',
    'own-api': 'Your file defines its own guess(). The judge’s was used in its place.',
  },

  limits: 'What runs, and the limits',
  limitList: (python: LanguageLimits, script: LanguageLimits) => [
    'Code runs only when you ask, and is sent nowhere. In the browser it has no network.',
    'Python 3 comes with the names that LeetCode imports, such as cache, inf and List. It is a download of about 14 MB, on first use.',
    'C++23 is compiled by clang, in the browser, with the standard library included. A long and a size_t have 64 bits, as on LeetCode. A throw ends the run, even inside a try. Java runs on your own JDK, with that JDK’s memory.',
    `Time for each input: ${python.seconds} seconds in Python and ${script.seconds} in the other languages, and more as the input grows.`,
    `Memory: ${python.megabytes} MB in Python and C++, and ${script.megabytes} MB in JavaScript or TypeScript. Recursion: ${grouped(LIMITS.depth)} calls deep in Python and JavaScript, half that with @cache, and in C++ as deep as the browser allows.`,
    `Output for each input: ${grouped(LIMITS.lines)} lines or ${grouped(LIMITS.characters)} characters. Calls to a given function: ${grouped(LIMITS.calls)}.`,
  ],
};
