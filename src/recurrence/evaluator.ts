// A recurrence on one input. It works each cell out once, when it is first asked for, to any depth.
import { ANSWER, definitionsOf, partsIn, type Definition } from './definitions';
import { nameOf, type Address, type Choice, type Derivation } from './derivation';
import { branch, derive, type Deriving } from './derive';
import { fail, RecurrenceError } from './error';
import { LIMITS, type Limits } from './limits';
import { compileRule, sizeOf, type CompiledRule } from './rules';
import type { Callee, Code, Runtime, Tally } from './scope';
import { Store } from './store';
import { nodesIn, type Place, type Recurrence, type Rule } from './tree';
import { isSequence, isTrue, printed, quoted, type Value, type Values } from './value';

interface Compiled extends Callee {
  compiled: CompiledRule[];
  size: number;
  /** Its true values. `store` is another while something else supplies the tables. */
  solved: Store<Value>;
  waiting: Store<true>;
}

interface Request {
  callee: Compiled;
  indices: Value[];
  /** Where it is read. */
  place?: Place;
}

/** Stands in for the tables, as they are at some moment of some order. */
export interface Tables {
  stores?: ReadonlyMap<string, Store<Value>>;
  /** Gives a cell that is not in the stores. */
  miss(address: Address): Value;
}

/** A cell's value, the rule that gave it, and the choice whose candidates are its tries. */
export interface Derived {
  derivation: Derivation;
  choice?: Choice;
  first?: number;
  rule: Rule;
}

/** Work that yields every few milliseconds. Nothing else may use the evaluator until it ends. */
export type Sliced<Result> = Generator<void, Result>;

export const ANSWER_ADDRESS: Address = { table: ANSWER, indices: [] };

const SLICE = 1_000_000;
/** The nodes that may wait on the engine's own stack. */
const STACK_NODES = 1500;
/** Unwinds that stack, to go on from the innermost cell. */
const SUSPEND = Symbol();
const NOTHING = new Store<Value>();
const ASTRAL = /[\ud800-\udfff]/;
const COSTLY = ['choice', 'comprehension', 'slice', 'call', 'list'];
const MOST_NAMED = 6;

function requestName({ callee: { name, rules }, indices }: Request): string {
  if (indices.length === 0 || rules[0]!.subscripted) return nameOf({ table: name, indices });
  return `${name}(${indices.map(quoted).join(', ')})`;
}

function chain(requests: Request[]): string {
  const ends = requests.length > MOST_NAMED ? [requests.slice(0, 3), requests.slice(-2)] : [requests];
  return ends.map((part) => part.map(requestName).join(' → ')).join(' → … → ');
}

export class Evaluator {
  /** The tables that the answer comes from. */
  readonly tables: Definition[];
  /** The work done so far, which the limit is on. */
  work = 0;
  /** Hears of each cell of those tables, after all that it reads. */
  onCell?: (address: Address) => void;
  /** Hears of each before that, when it is first asked for. */
  onAsk?: (indices: readonly Value[]) => void;

  readonly #callees = new Map<string, Compiled>();
  readonly #runtime: Runtime;
  readonly #limits: Limits;
  readonly #deepest: number;
  readonly #derivers = new Map<CompiledRule, Code<Derivation>[]>();
  /** The cells that wait for one another, outermost first. Those from `#floor` on are on the engine's stack. */
  readonly #stack: Request[] = [];
  #floor = 0;
  #sliceEnd = SLICE;
  /** The work done when the cell at `#floor` started again, until it asks for something new. */
  #restart = Infinity;
  #cells = 0;
  #given?: Tables;
  /** Given tables may change from one use to the next. */
  #uses = 0;
  #main?: Choice;

  /** Throws `RecurrenceError` for what can be told without running, such as an unknown name. */
  constructor(
    readonly recurrence: Recurrence,
    readonly input: Values,
    limits: Partial<Limits> = {},
  ) {
    this.#limits = { ...LIMITS, ...limits };
    const hasAstral = ASTRAL.test(
      recurrence.text + printed(Object.values(input).filter((each) => each !== undefined)),
    );
    this.#runtime = {
      lookUp: (name, at) => this.#lookUp(name, at),
      charge: (work, place) => {
        if ((this.work += work) > this.#limits.work) fail('work', place, this.#limits.work);
      },
      letters: (text) => {
        if (!hasAstral) return text;
        this.#runtime.charge(text.length);
        return [...text];
      },
      tally: undefined,
    };
    for (const definition of definitionsOf(recurrence).values()) this.#define(definition);
    const callees = [...this.#callees.values()];
    for (const callee of callees)
      callee.compiled = callee.rules.map((rule) => compileRule(rule, callee, this.#runtime));
    this.tables = callees.filter(({ role }) => role === 'table');
    this.#deepest = STACK_NODES / callees.reduce((sum, { size }) => sum + size, 0);
  }

  *answer(): Sliced<Value> {
    return yield* this.valueOf(ANSWER_ADDRESS);
  }

  /** The true value of a cell, or of any other definition. After an error the evaluator can still be used. */
  *valueOf({ table, indices }: Address, mostWork = Infinity): Sliced<Value> {
    const callee = this.#callees.get(table)!;
    const { work } = this.#limits;
    this.#use(undefined);
    this.#limits.work = Math.min(work, mostWork);
    try {
      return callee.solved.get(indices) ?? (yield* this.#drive({ callee, indices: [...indices] }));
    } finally {
      this.#limits.work = work;
    }
  }

  /** A true value that has been worked out. */
  known({ table, indices }: Address): Value | undefined {
    return this.#callees.get(table)!.solved.get(indices);
  }

  /** A list or a text of the input, or one that a line has defined. */
  listNamed(name: string): string | readonly Value[] | undefined {
    const { callee, value = callee?.arity === 0 ? callee.store.get([]) : undefined } = this.#lookUp(
      name,
      Infinity,
    );
    return value !== undefined && isSequence(value) ? value : undefined;
  }

  /** What a line such as n = len(s) defines. */
  constant(name: string): Value {
    return finished(this.valueOf({ table: name, indices: [] }));
  }

  /** Whether a cell's value can be told without reading another. */
  isBase({ table, indices }: Address): boolean {
    const locals = indices.slice();
    for (const rule of this.#callees.get(table)!.compiled) {
      if (rule.asksTable) return false;
      if (rule.applies(locals)) return rule.isBase(locals);
    }
    return false;
  }

  baseValue({ table, indices }: Address): Value {
    return this.#evaluate(this.#callees.get(table)!, indices);
  }

  /** Applies a cell's rule once, to the tables given. */
  apply({ table, indices }: Address, tables: Tables, tally?: Tally): Value {
    this.#use(tables, tally);
    return this.#evaluate(this.#callees.get(table)!, indices);
  }

  /** The same, with how the value came about. */
  derive({ table, indices }: Address, tables: Tables, window?: Tally['window']): Derived {
    const tally: Tally = { window };
    [this.work, this.#main] = [0, undefined];
    this.#use(tables, tally);
    const derived = this.#derive(this.#callees.get(table)!, indices);
    return { ...derived, choice: this.#main, first: tally.first };
  }

  #lookUp(name: string, at: number): ReturnType<Runtime['lookUp']> {
    const callee = this.#callees.get(name);
    const value = Object.hasOwn(this.input, name) ? this.input[name] : undefined;
    if (!callee || value === undefined) return { callee, value };
    if (callee.arity > 0) fail('also-input', callee.rules[0], name);
    // As in a program: in nums = [1] + nums + [1] and before it, the name is still the input's.
    return at < callee.rules[0]!.to ? { value } : { callee };
  }

  #define(definition: Definition): void {
    const { role, arity, isRecursive, rules } = definition;
    const isCostly = rules
      .flatMap(partsIn)
      .flatMap(nodesIn)
      .some(({ kind }) => COSTLY.includes(kind));
    const isKept = role === 'table' || (role === 'term' && (arity === 0 || isRecursive || isCostly));
    const solved = new Store<Value>();
    // A loop may ask again and again for a helper such as best = max(dp[i] for …).
    let constant: { value: Value; use: number } | undefined;
    const callee: Compiled = {
      ...definition,
      compiled: [],
      size: sizeOf(definition),
      store: solved,
      solved,
      waiting: new Store(),
      miss: (indices, place) => {
        if (!isKept && arity === 0) {
          const use = this.#given ? this.#uses : 0;
          if (constant?.use !== use) constant = { value: this.#evaluate(callee, indices, place), use };
          return constant.value;
        }
        if (!isKept) return this.#evaluate(callee, indices, place);
        if (role === 'table' && this.#given) return this.#given.miss({ table: callee.name, indices });
        return this.#demand({ callee, indices, place });
      },
    };
    this.#callees.set(definition.name, callee);
  }

  #use(tables: Tables | undefined, tally?: Tally): void {
    this.#runtime.tally = tally;
    this.#uses++;
    if (tables === this.#given) return;
    this.#given = tables;
    for (const table of this.tables as Compiled[])
      table.store = tables ? (tables.stores?.get(table.name) ?? NOTHING) : table.solved;
  }

  #uncovered(request: Request, place?: Place): never {
    const asker = this.#stack.findLast(({ indices }) => indices !== request.indices);
    const name = requestName(request);
    return fail('no-rule', place ?? request.callee.rules[0], name, asker ? requestName(asker) : ANSWER);
  }

  #evaluate(callee: Compiled, indices: readonly Value[], place?: Place): Value {
    this.#runtime.charge(callee.size);
    const locals = indices.slice();
    for (const rule of callee.compiled) if (rule.applies(locals)) return rule.value(locals);
    return this.#uncovered({ callee, indices: indices as Value[] }, place);
  }

  #derive(callee: Compiled, indices: readonly Value[]): Derived {
    const locals = indices.slice();
    const conditions: Derivation[] = [];
    for (const compiled of callee.compiled) {
      if (!compiled.fits(locals)) continue;
      const { rule } = compiled;
      const [value, holds] = this.#deriversOf(compiled);
      if (holds) conditions.push(holds(locals));
      if (holds && !isTrue(conditions.at(-1)!.value)) continue;
      return {
        rule,
        derivation: conditions.reduceRight((taken, each) => branch(each, taken), value!(locals)),
      };
    }
    return this.#uncovered({ callee, indices: locals });
  }

  #deriversOf(compiled: CompiledRule): Code<Derivation>[] {
    if (!this.#derivers.has(compiled)) {
      const { value, condition } = compiled.rule;
      const scope: Deriving = {
        ...compiled.scope,
        inline: (callee, indices) => this.#derive(callee as Compiled, indices).derivation,
        onMain: (choice) => (this.#main = choice),
      };
      this.#derivers.set(
        compiled,
        [value, ...(condition ? [condition] : [])].map((part) => derive(part, scope)),
      );
    }
    return this.#derivers.get(compiled)!;
  }

  #push(request: Request): void {
    const { callee, indices, place } = request;
    const stack = this.#stack;
    const { depth, cells } = this.#limits;
    if (callee.waiting.get(indices)) {
      const name = requestName(request);
      const start = stack.findLastIndex((each) => requestName(each) === name);
      fail('cycle', place, name, chain([...stack.slice(start), request]));
    }
    if (stack.length > depth) fail('depth', place, depth, chain(stack.slice(1)));
    if (++this.#cells > cells) fail('cells', undefined, cells);
    if (callee.role === 'table') this.onAsk?.(indices);
    callee.waiting.set(indices, true);
    stack.push(request);
  }

  #demand(request: Request): Value {
    if (this.#stack.length === 0) return finished(this.#drive(request));
    this.#push(request);
    // A long loop that starts again must get further than it took to catch up, or it would never end.
    const redone = this.work - this.#restart;
    if (redone > SLICE / 2) this.#sliceEnd = this.work + 2 * redone;
    this.#restart = Infinity;
    if (this.#stack.length - this.#floor > this.#deepest || this.work > this.#sliceEnd) throw SUSPEND;
    return this.#stack.length === 2 ? this.#finishForOutermost() : this.#finish();
  }

  /** The answer may be a loop over the whole table, which must not start again for each deep cell. */
  #finishForOutermost(): Value {
    for (;;) {
      this.#floor = this.#stack.length;
      try {
        const value = this.#finish();
        if (this.#stack.length === 1) return value;
      } catch (thrown) {
        if (thrown !== SUSPEND || this.work > this.#sliceEnd) throw thrown;
      }
    }
  }

  /** Works out the innermost cell that waits. */
  #finish(): Value {
    const { callee, indices, place } = this.#stack.at(-1)!;
    const value = this.#evaluate(callee, indices, place);
    this.#stack.pop();
    callee.waiting.set(indices, undefined);
    callee.solved.set(indices, value);
    if (callee.role === 'table') this.onCell?.({ table: callee.name, indices });
    return value;
  }

  *#drive(request: Request): Sliced<Value> {
    const stack = this.#stack;
    try {
      this.#push(request);
      for (;;) {
        this.#floor = stack.length;
        this.#restart = this.work;
        try {
          const value = this.#finish();
          if (stack.length === 0) return value;
        } catch (thrown) {
          if (thrown !== SUSPEND) throw thrown;
        }
        if (this.work <= this.#sliceEnd) continue;
        yield;
        this.#sliceEnd = this.work + SLICE;
      }
    } catch (error) {
      throw error instanceof RecurrenceError ? this.#located(error) : error;
    } finally {
      for (const { callee, indices } of stack.splice(0)) callee.waiting.set(indices, undefined);
    }
  }

  #located(error: RecurrenceError): RecurrenceError {
    const request = this.#stack.at(-1);
    const namesItsCells = ['no-rule', 'cycle', 'depth', 'cells', 'work'].includes(error.cause);
    if (request && request.indices.length > 0 && !namesItsCells) error.cell = requestName(request);
    return request ? error.at(request.callee.rules.at(-1)!) : error;
  }
}

/** Runs sliced work to its end. `onPause` may throw to stop it. */
export function finished<Result>(work: Generator<unknown, Result>, onPause?: () => void): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    onPause?.();
  }
}

/** Throws `RecurrenceError`. `onPause` is called every few milliseconds, and may throw to stop the work. */
export function answerOf(
  recurrence: Recurrence,
  input: Values,
  limits?: Partial<Limits>,
  onPause?: () => void,
): Value {
  return finished(new Evaluator(recurrence, input, limits).answer(), onPause);
}
