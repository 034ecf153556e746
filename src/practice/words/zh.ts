import { grouped } from '@/engine/rich';
import { LIMITS } from '@/judge/limits';
import type en from './en';

const TYPES = { int: '一个数', long: '一个数', boolean: '布尔值', string: '字符串' };
/** The other languages go by their English names. */
const languageName = (language: string) => (language === 'Recurrence' ? '转移方程' : language);

export default {
  title: '练习',
  description:
    '用 Python、JavaScript、TypeScript、C++ 或 Java 写下或粘贴你的解法。评测会找出最小的出错用例，并指出错在哪里。',
  needsScript: '编辑器和评测需要启用 JavaScript。',
  language: '编程语言',
  own: {
    title: '你自己的题目',
    statement: [
      '把任意一份动态规划代码原样粘贴进来：函数、Solution 类，或者从标准输入读数据的程序都可以。',
      '给它一个输入，就能看到它怎样填表。想测试它，就找一份可靠的程序来对拍。',
    ],
    starter: '在这里粘贴任意一份动态规划代码。',
    idle: '运行结果会显示在这里。',
  },
  notLoaded: '页面有一部分没能下载。请检查网络后刷新，草稿不受影响。',
  sources: { leetcode: '力扣', luogu: '洛谷' },
  hints: ['提示：状态', '提示：选择', '提示：边界'],
  readLesson: '去看讲解',
  exampleInput: '示例',
  exampleAnswer: '答案',

  yourCode: '你的代码',
  badProblem: (text) => `链接里的 problem 是“${text}”，但列表里没有这道题。现在显示的是默认内容。`,
  badLink: (name, text, allowed) =>
    `链接里的 ${name} 是“${text}”，但它只能是 ${allowed.join('、')} 之一。现在显示的是默认内容。`,

  run: '运行测试',
  stop: '停止',
  toFetch: (megabytes) => `需下载 ${megabytes} MB`,
  runAll: (total) => `测试全部 ${total} 个输入`,
  results: '结果',
  idle: '写下你的解法，或者把现成的代码原样粘贴过来。',
  willTry: (tried) => `评测从小到大进行：${tried}。出错时，会尽量找出最小的出错用例。`,
  downloading: (language, percent) => `正在下载 ${language}：${percent}%`,
  starting: (language) => `正在启动 ${languageName(language)}……`,
  trying: (place, total, input) => `用例 ${place} / ${total}：${input}`,
  working: '正在运行……',
  stopped: '已停止。',
  shrinking: (input) => `${input} 出错了，正在找更小的用例……`,
  changed: '代码在上次运行之后改过了，请重新运行测试。',
  lastFailure: '上次出错的用例',
  fromLink: '这份结果和代码都来自链接，并没有在这里运行。',
  lastRun: (verdict) => `上次测试：${verdict}`,
  belongs: '这段代码里的函数属于另一道题。',
  unavailable: {
    network: (language) => `${languageName(language)} 没能加载。请检查网络后再运行一次，草稿不受影响。`,
    stalled: (language) => `${language} 没能加载：下载卡住了。请检查网络后再运行一次，草稿不受影响。`,
    host: (language) =>
      `${language} 没能加载：服务器上的文件缺失或有误（.wasm 文件的类型必须是 application/wasm）。请稍后再运行，草稿不受影响。`,
    browser: (language) =>
      `${language} 需要更新的浏览器。请用最新版的 Chrome、Edge、Firefox 或 Safari 打开本页，或者改用 JavaScript、TypeScript。`,
    page: () => '页面出了问题，这次运行没能完成。请刷新后再试，草稿不受影响。',
  },

  passed: (total) => `${total} 个用例全部通过`,
  passedSample: (input) => `这些用例只是所有可能输入中的一部分，最大的是 ${input}。`,
  passedAll: '数据范围内的每个输入都测过了。',
  mostCalls: (api, calls, enough) => `最多调用了 ${calls} 次 ${api}()。标准的二分查找不会超过 ${enough} 次。`,
  passedSome: (total) => `能在这里运行的 ${total} 个用例都通过了`,
  untried: (total) => `另有 ${total} 个更大的用例没有评测。`,
  midpoint:
    '结果超出了这个类型的范围，发生了整数溢出。请换用更宽的类型，或者用 low + (high − low) / 2 求中点，这样不会溢出。',
  badRecurrence: '这个方程算不出答案',
  wrong: '答案错误',
  failingInput: '找到的最小的出错用例',
  expected: '正确答案',
  actual: '你的答案',
  calls: (api, calls) => `调用了 ${grouped(calls)} 次 ${api}()`,
  seeFigure: '看这个用例的图解',
  watchFailure: '看你的代码怎样运行',
  rivals: (total) => `文件里有${total === 2 ? '两' : ` ${total} `}份解法`,
  keepOne: '它们重名了，所以无法运行。请只保留一份，其余的删掉或注释掉。',
  oneJudged: (lines) => `文件里不止一份解法（第 ${lines.join('、')} 行），评测只运行了其中一份。`,
  line: (line) => `第 ${line} 行`,
  output: '测试开始前的输出',
  outputFor: (input) => `${input} 时的输出`,
  languageName,
  moveTo: (language) => `移到 ${languageName(language)}`,

  oneMistake: (compared) => `对比了 ${compared} 个用例，你的代码和一种常见错误表现一致。`,
  severalMistakes: (fitting, compared) =>
    `对比了 ${compared} 个用例，有 ${fitting} 种常见错误都和你的代码表现一致，可能是其中任何一种。`,
  watchMistake: '看它怎么出错',

  faults: {
    empty: '还没有代码',
    language: '语言不对',
    parameters: '函数的参数不对',
    syntax: '语法错误',
    compile: '编译错误',
    import: '无法导入',
    missing: '找不到函数',
    exception: '运行时出错',
    recursion: '递归太深',
    result: '返回值类型不对',
    crash: '运行意外中断',
    time: '超出时间限制',
    calls: '调用次数过多',
    output: '输出过多',
    memory: '超出内存限制',
  },
  advice: {
    empty: '请先写下解法，或者点“重置”找回初始代码。',
    unsupported: (found, names) => `这段代码像是 ${found}。这里只能运行 ${names.join('、')}。`,
    parameters: (name, wanted, found) =>
      `评测调用 ${name} 时传入的是一个数 ${wanted}，而这个函数接收的是数组（${found}）。想用自己的数组运行它，请在上方选择“自己的题”，再粘贴过去。`,
    otherTab: (found, chosen) =>
      `这段代码像是 ${languageName(found)}，但当前选的是 ${languageName(chosen)}。`,
    import: '这里只有 Python 标准库和 JavaScript 内置对象，没有第三方包。',
    missing: (name) => `评测要调用 ${name}，但代码里没有这个名字。请检查拼写。`,
    recursion: '请检查：每次递归的问题规模是否都在变小？最小的情形是否直接返回？',
    result: (wanted, got) => `函数应该返回${TYPES[wanted]}，实际返回的却是 ${got}。`,
    answerKind: (wanted, got) =>
      `answer 应该是${wanted === 'int' ? '整数' : TYPES[wanted]}，算出来的却是 ${got}。`,
    noReturn: '是不是有分支漏写了 return？',
    notANumber: '这多半是拿不存在的格子做了运算。',
    crash: '浏览器终止了这次运行，可能是内存不足。请再运行一次。',
    endless: (seconds) => `运行了 ${seconds} 秒还没有结束。看看是不是有哪个循环的条件一直成立。`,
    slow: (seconds) =>
      `运行了 ${seconds} 秒还没有结束。可能是在反复求解同样的子问题，也可能是算法在这个规模下太慢，或者有死循环。`,
    calls: (api) => `${api}() 被调用了 ${grouped(LIMITS.calls)} 次以上。每问一次，都应该排除剩下的一半。`,
    output: `一个用例就输出了超过 ${grouped(LIMITS.lines)} 行或 ${grouped(LIMITS.characters)} 个字符。请把打印语句移出内层循环。`,
    memory: (megabytes) =>
      `一个用例申请的内存超过了 ${megabytes} MB，或者前面的用例留下的数据太多。请检查数组的大小，以及有没有循环或全局变量在不停地变大。`,
  },
  causes: {
    syntax: '代码在这里不符合语法。看看这一行或上一行，是不是少写或多写了符号。',
    'full-width': '这一行里有中文标点（如 ， ： （ “）。请切换到英文输入法，重新输入。',
    'hash-comments': 'Python 的注释以 # 开头，不能用 // 或 /*。',
    'slash-comments': '这种语言的注释以 // 开头，不能用 #。',
    indentation: '缩进不对。同一个代码块里的各行要对齐，空格和制表符不能混用，代码块也不能是空的。',
    colon: '少了冒号。def、if、for、while、class 这些行都要以冒号结尾。',
    brackets: '括号没有配对。出问题的那个括号也可能在前面几行。',
    quote: '字符串少了结尾的引号。',
    equals: '一个 = 是赋值，比较要写 ==。',
    'declared-twice': '这个名字在同一个作用域里已经声明过了。请改名，或者去掉重复的声明。',
    'python2-print': '这是 Python 2 的写法，而这里运行的是 Python 3。请把 print x 改成 print(x)。',
    'python2-maxint':
      '这是 Python 2 的写法，而这里运行的是 Python 3。请把 sys.maxint 改成 inf 或 sys.maxsize。',
    'python2-name':
      '这是 Python 2 的写法，而这里运行的是 Python 3。请把 d.has_key(k) 改成 k in d，iteritems() 改成 items()，long 改成 int。',
    'python2-range': 'range 在 Python 2 里是列表，在 Python 3 里不是。请写成 list(range(…))。',
    'python2-division':
      '这段代码像是 Python 2，那里的 / 会向下取整。这里运行的是 Python 3，/ 得到的是小数，请改成 //。',
    require: '这里没有第三方包，也没有 window 和 process。如果这一行只是为了你自己测试，删掉就好。',
    fraction: '这里需要整数，得到的却是浮点数。Python 3 的 / 总是得到浮点数，整除要写 //。',
    'undefined-name': '用到了一个还没有定义或赋值的名字。请检查拼写，以及它第一次赋值的位置。',
    index: '下标越界了。',
    null: '访问了空指针。请检查它在使用前有没有创建或赋值。',
    overflow:
      '结果超出了这个类型的范围，发生了整数溢出。请换用更宽的类型，也不要在表示无穷大的数上继续做加法。',
    'array-key': 'Map 按引用比较数组，用新建的数组做键，永远查不到。请把各部分拼成字符串或一个数。',
    'browser-stack': '浏览器的调用栈用完了。它比评测机的小，所以代码未必有错。',
    'too-large': '它们超出了格子数或计算量的上限，正确的方程也可能遇到这种情况。',
    division: '整数除以了零。',
    shift: '移位的位数是负数，或者不小于这个类型的位数。',
    size: '数组的长度不合法，比如是负数。',
    'no-return': '这个函数执行到了末尾，却没有返回值。',
    'no-output': '程序没有任何输出。答案要打印出来。',
    pointer: '指针指到了程序的内存之外。它可能没有初始化，或者远远越过了数组的末尾。',
    stack: `${LIMITS.stackBytes / 2 ** 20} MB 的栈用完了。请把很大的局部数组改成 vector 或全局数组，并检查递归能不能结束。`,
    argument: '输入的这一部分和参数的类型对不上。',
    'no-exceptions': '这里抛出了异常，而本页的 C++ 无法捕获异常。这不一定是代码的问题。',
    'newer-jdk': '这段代码需要更新的 JDK。力扣用的是 JDK 21，请用 21 或更高的版本再运行同一个文件。',
    unrecordable: '代码能通过编译，但这一行无法记录。请换一种更直接的写法，比如不用宏。',
  },
  notes: {
    'packages-dropped': '你的代码导入了这里没有的包。评测时略去了它，以及解法之外用到它的那几行。',
    leftover:
      '单独运行这个用例时，代码是对的。多半是前面的用例留下了数据：全局变量、类属性、默认参数或缓存。',
    unset:
      '在这个输入上，代码读取了从未赋值的内存。局部数组、new[] 和 malloc 得到的内存，初始内容是不确定的，所以表格或记忆化数组要先初始化再读取。',
    'own-api': '你的代码自己定义了 guess()，评测时换成了题目提供的那一个。',
  },

  limits: '运行环境与限制',
  limitList: (python, script) => [
    '代码只在你点击运行后才执行，不会上传；在浏览器里运行时也不能联网。',
    'Python 3 已经导入了力扣默认提供的名字，如 cache、inf、List。第一次使用时需要下载约 14 MB。',
    'C++23 由浏览器里的 clang 编译，已包含标准库。long 和 size_t 与力扣一样是 64 位。一旦抛出异常，运行就会结束，即使在 try 里也一样。Java 在你自己的 JDK 上运行，内存上限由 JDK 决定。',
    `每个用例的时间：Python ${python.seconds} 秒，其他语言 ${script.seconds} 秒；输入越大，时间越宽。`,
    `内存：Python 和 C++ ${python.megabytes} MB，JavaScript 和 TypeScript ${script.megabytes} MB。递归深度：Python 和 JavaScript 最多 ${grouped(LIMITS.depth)} 层，用 @cache 时减半；C++ 取决于浏览器。`,
    `每个用例最多输出 ${grouped(LIMITS.lines)} 行或 ${grouped(LIMITS.characters)} 个字符，题目提供的函数最多调用 ${grouped(LIMITS.calls)} 次。`,
  ],
} satisfies typeof en;
