// Works out one expression of the reader's again, from the events that it made, and keeps how it did so.
import { compare, numberOf } from '@/recurrence/arithmetic';
import { cellsIn, partsIn, withoutBranches, type Candidate, type Derivation } from '@/recurrence/derivation';
import { RecurrenceError } from '@/recurrence/error';
import { written } from '@/recurrence/formula';
import type { Expression, Loop, NodeOf, Reducer } from '@/recurrence/tree';
import { isFraction, isList, isSequence, quoted, roughly, type Value } from '@/recurrence/value';
import { cellText } from '../keys';
import { calleeOf, dottedName, rootName, subscriptsOf } from '../program';
import type { Key } from '../timeline/events';
import type { Slot } from '../timeline/memory';
import { NONE } from '../timeline/pairs';
import type { Timeline } from '../timeline/timeline';
import {
  CONSTANTS,
  FUNCTIONS,
  isSame,
  isTruthy,
  negated,
  NOTHING,
  operated,
  valueOf,
  type Arithmetic,
} from './operations';
import { hasIndices, readIn, type Index } from './reads';
import { readOf, refuse, sourceOf, UNREADABLE, type Input, type Roles } from './source';
import { turnsIn, type Span } from './span';

const MOST_SCANNED = 20_000;
const REDUCING: Readonly<Record<string, Reducer>> = {
  some: 'any',
  every: 'all',
  max_element: 'max',
  min_element: 'min',
  accumulate: 'sum',
};
const EMPTY: Record<Reducer, Value> = { min: Infinity, max: -Infinity, sum: 0, any: false, all: true };

/** What an evaluation asks of the replay as a whole. */
export interface Context {
  timeline: Timeline;
  roles: Roles;
  /** A variable, by the event that set it: as a term, as a read, or with its own working put in. */
  variable(name: string, origin: number, by: Evaluation): Derivation;
  /** What a function that is no recursion returned. */
  helper(call: number, name: string, given: Map<number, Derivation>, by: Evaluation): Derivation;
  /** The expression of a name that is set once and for all, as by `#define`. */
  constant(name: string): Expression | undefined;
}

/** Undefined where the events do not bear it out. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error === UNREADABLE || error instanceof RecurrenceError) return undefined;
    throw error;
  }
}

export function choiceOf(reducer: Reducer, candidates: Candidate[], arithmetic: Arithmetic): Derivation {
  // Math.min reads "1" as 1.
  const isCoerced = arithmetic === 'script' && (reducer === 'min' || reducer === 'max');
  for (const each of isCoerced ? candidates : []) {
    const { value } = each.derivation;
    if (typeof value === 'string')
      each.derivation = { kind: 'call', name: 'Number', arguments: [each.derivation], value: Number(value) };
  }
  const values = candidates.map(({ derivation }) => derivation.value);
  if (reducer === 'sum')
    return {
      kind: 'choice',
      reducer,
      candidates,
      value: values.reduce((a, b) => operated('+', a, b, arithmetic), 0),
    };
  let winner = values.findIndex(
    (value) => reducer === 'min' || reducer === 'max' || isTruthy(value) === (reducer === 'any'),
  );
  if (winner === NONE) return { kind: 'choice', reducer, candidates, value: EMPTY[reducer] };
  if (reducer === 'any' || reducer === 'all')
    return { kind: 'choice', reducer, candidates, winner, value: reducer === 'any' };
  const sign = reducer === 'min' ? 1 : -1;
  values.forEach((value, index) => {
    if (sign * compare(value, values[winner]!) < 0) winner = index;
  });
  return { kind: 'choice', reducer, candidates, winner, value: values[winner]! };
}

/** One item of a tuple. */
export function partOf(whole: Derivation, place: number): Derivation {
  const node = withoutBranches(whole);
  const value = (isSequence(node.value) ? node.value.at(place) : undefined) ?? refuse();
  if (node.kind === 'call' && node.name === '') return node.arguments.at(place)!;
  if (node.kind === 'choice' && node.winner !== undefined)
    return partOf(node.candidates[node.winner]!.derivation, place);
  if (node.kind !== 'cell')
    return {
      kind: partsIn(node).some(({ kind }) => kind === 'unknown' || kind === 'cell') ? 'unknown' : 'term',
      name: `${written(node)}[${place}]`,
      value,
    };
  return readOf({ ...sourceOf(node), part: place, name: `${written(node)}[${place}]` }, value);
}

export class Evaluation {
  /** The latest event that it has used. */
  latest = NONE;
  /** When each candidate of its choices was complete. */
  readonly times: Map<Candidate, number>;
  readonly inputs: Input[];
  /** The event that the statement makes, whose cell or variable may be read without an event. */
  own = NONE;
  /** In an index only the values matter. */
  #isPlain = false;

  constructor(
    readonly context: Context,
    readonly arithmetic: Arithmetic,
    /** The evaluation that asked for a variable's working. */
    readonly outer?: Evaluation,
  ) {
    this.times = outer?.times ?? new Map<Candidate, number>();
    this.inputs = outer?.inputs ?? [];
  }

  use(event: number): number {
    this.latest = Math.max(this.latest, event);
    return event;
  }

  /** Only the value, and undefined if that cannot be worked out. */
  valueOf(node: Expression, span: Span): Index {
    const before = this.#isPlain;
    this.#isPlain = true;
    const value = attempt(() => this.derive(node, span).value);
    this.#isPlain = before;
    return value;
  }

  get isPlain(): boolean {
    return this.#isPlain;
  }

  derive(node: Expression, span: Span): Derivation {
    switch (node.kind) {
      case 'number': {
        const value = numberOf(node);
        return { kind: 'constant', value: isFraction(value) ? roughly(value) : value };
      }
      case 'boolean':
      case 'text':
        return { kind: 'constant', value: node.value };
      case 'list': {
        const items = node.items.map((item) => this.derive(item, span));
        return { kind: 'call', name: '', arguments: items, value: items.map(({ value }) => value) };
      }
      case 'name':
      case 'member':
        return this.#named(node, span);
      case 'index':
        return this.#placed(node, this.#subscript(node, span));
      case 'slice': {
        const [whole, from, to] = [node.of, node.start, node.end].map(
          (part) => part && (this.valueOf(part, span) ?? refuse()),
        );
        if (node.step || !isSequence(whole!)) refuse();
        return {
          kind: 'term',
          name: `${rootName(node.of)}[${(from as number) ?? ''}:${(to as number) ?? ''}]`,
          value: whole.slice(from as number, to as number),
        };
      }
      case 'call':
        return this.#placed(node, this.#call(node, span));
      case 'unary': {
        const operand = this.derive(node.operand, span);
        const value = negated(node.operator, operand.value);
        return operand.kind === 'constant'
          ? { ...operand, value }
          : { kind: 'unary', operator: node.operator, operand, value };
      }
      case 'binary':
        return this.#binary(node, span);
      case 'if': {
        const condition = this.derive(node.condition, span);
        const taken = this.derive((isTruthy(condition.value) ? node.then : node.otherwise) ?? refuse(), span);
        return { kind: 'branch', condition, taken, value: taken.value };
      }
      case 'choice':
        return this.#choice(node, span);
      default:
        return refuse();
    }
  }

  #placed(node: Expression, derivation: Derivation): Derivation {
    if (derivation.kind === 'cell') derivation.place ??= this.context.timeline.program.places.get(node);
    return derivation;
  }

  #binary({ operator, left: first, right: second }: NodeOf<'binary'>, span: Span): Derivation {
    if (operator === 'in' || operator === 'not in') return this.#membership(first, second, span, operator);
    const left = this.derive(first, span);
    if (operator !== 'and' && operator !== 'or') {
      const right = this.derive(second, span);
      return {
        kind: 'binary',
        operator,
        left,
        right,
        value: operated(operator, left.value, right.value, this.arithmetic),
      };
    }
    const isDynamic = this.arithmetic === 'python' || this.arithmetic === 'script';
    // `??` is read as `or`, but keeps a 0 that is there.
    const isSettled = isTruthy(left.value) === (operator === 'or');
    const right = isSettled ? undefined : attempt(() => this.derive(second, span));
    if (left.value === NOTHING && right) return right;
    if (!isSettled && !right && (this.arithmetic !== 'script' || operator === 'and')) refuse();
    const isKept =
      left.value === 0 && right?.kind === 'constant' && Math.abs(Number(right.value)) === Infinity;
    if (isKept && this.arithmetic === 'script') return left;
    const { value } = right ?? left;
    return { kind: 'binary', operator, left, right, value: isDynamic ? value : isTruthy(value) };
  }

  #membership(item: Expression, whole: Expression, span: Span, operator: string): Derivation {
    const { timeline, roles } = this.context;
    const [key, name] = [this.valueOf(item, span), rootName(whole)];
    const event = readIn(timeline, span, name, [key], true);
    const isNegated = operator === 'not in';
    if (event === NONE) {
      const all = this.#itemsOf(whole, span).map(({ derivation }) => derivation.value);
      const isThere = all.some((each) => isSame(each, key ?? refuse()));
      return { kind: 'term', name: `${quoted(key!)} ${operator} ${name}`, value: isThere !== isNegated };
    }
    const isThere = !timeline.events.isMiss(this.use(event));
    const text = `${timeline.events.key(event)} ${operator} ${name}`;
    // That a cell is there may be all that the program keeps in it, as with a set of sums.
    const isCarried = roles.isWorked(timeline.events.objects[event]!) && isThere && !this.#isPlain;
    return { kind: isCarried ? 'unknown' : 'term', name: text, value: isThere !== isNegated };
  }

  #named(node: NodeOf<'name' | 'member'>, span: Span): Derivation {
    const { events, variables } = this.context.timeline;
    const name = dottedName(node);
    const field =
      name &&
      node.kind === 'member' &&
      span.events.findLast(
        (each) => events.kind(each) === 'field' && events.site(each).name.replace('->', '.') === name,
      );
    if (field) return { kind: 'term', name, item: name, value: valueOf(events.value(this.use(field))) };
    const origin = name ? variables.originOf(name, span.call, span.time) : NONE;
    if (origin !== NONE && events.kind(origin) !== 'bind')
      return this.context.variable(name!, this.use(origin), this);
    if (name && CONSTANTS.has(name)) return { kind: 'constant', value: CONSTANTS.get(name)! };
    if (node.kind === 'member' && /^(length|size)$/.test(node.name)) return this.#length(node.of, span);
    if (node.kind === 'member' && !name) return this.#subscript(node, span);
    const constant = origin === NONE && name ? this.context.constant(name) : undefined;
    const place = node.kind === 'member' ? ['first', 'second'].indexOf(node.name) : NONE;
    if (node.kind === 'member' && place !== NONE) return partOf(this.derive(node.of, span), place);
    return { kind: 'term', name: name!, value: this.valueOf(constant ?? refuse(), span) ?? refuse() };
  }

  /** The list or map that an expression names, or 0. */
  #objectOf(node: Expression, span: Span): number {
    const { events, variables, memory } = this.context.timeline;
    const origin = variables.originOf(rootName(node), span.call, span.time);
    let object = origin !== NONE && events.kind(origin) === 'bind' ? events.objects[origin]! : 0;
    for (const each of subscriptsOf(node).indices) {
      const index = Number(this.valueOf(each, span));
      object &&= memory.rowAt(
        object,
        index < 0 ? index + memory.lengthAt(object, span.time) : index,
        span.time,
      );
    }
    return object;
  }

  #length(node: Expression, span: Span): Derivation {
    const object = this.#objectOf(node, span);
    const whole = object ? undefined : this.valueOf(node, span);
    const isWhole = whole !== undefined && isSequence(whole) && whole.at(-1) !== '…';
    const value = isWhole ? whole.length : this.context.timeline.memory.lengthAt(object, span.time);
    return value < 0 ? refuse() : { kind: 'term', name: `len ${rootName(node)}`, value };
  }

  /** A cell of a list or a map, as it stands at `time`. */
  cell(name: string, keys: Key[], slot: Slot, time: number, value?: Value, wrapped?: Key[]): Derivation {
    const { timeline, roles } = this.context;
    const version = timeline.memory.originOf(slot.object, slot.key, time);
    value ??= version === NONE ? refuse() : valueOf(timeline.events.value(version));
    const text = cellText(name, wrapped ?? keys.map((key, place) => roles.indexText(name, place, key)));
    if (roles.isWorked(slot.object))
      return readOf({ table: name, indices: keys, name: text, version, time, slot, wrapped }, value);
    const [row] = timeline.memory.placeOf(slot.object, time).path;
    if (!row) this.inputs.push({ name, index: slot.key, from: slot.object, time });
    // In a link of version 1, nothing tells that a list is a copy of the table.
    return { kind: roles.carrying.has(name) && !this.#isPlain ? 'unknown' : 'term', name: text, value };
  }

  #subscript(node: Expression, span: Span, fallback?: Expression): Derivation {
    const { timeline } = this.context;
    const { events, memory } = timeline;
    const { root, indices: parts } = subscriptsOf(node);
    const [name, indices] = [rootName(node), parts.map((part) => this.valueOf(part, span))];
    for (let count = name ? indices.length : 0; count > 0; count--) {
      const first = indices.slice(0, count);
      let event = readIn(timeline, span, name, first);
      const isOwn = event === NONE && events.objects[this.own] && events.site(this.own).plainName === name;
      if (
        isOwn &&
        count === indices.length &&
        !first.includes(undefined) &&
        hasIndices(timeline, this.own, first)
      )
        event = this.own;
      if (event === NONE) continue;
      const isAbsent = event === this.own && memory.originBefore(event) === NONE;
      if (events.isMiss(event) || isAbsent)
        return fallback
          ? this.derive(fallback, span)
          : { kind: 'constant', value: this.arithmetic === 'script' ? NOTHING : 0 };
      const keys = memory.keysOf(memory.pathOf(event).slice(-count));
      const wraps = first.some(
        (index, place) => Number(index) < 0 && index !== keys[place] && parts[place]!.kind !== 'unary',
      );
      const wrapped = wraps ? (first as Key[]) : undefined;
      const read =
        event === this.own
          ? this.cell(name, keys, memory.slotOf(event), event - 1)
          : this.cell(
              name,
              keys,
              memory.slotOf(event),
              this.use(event),
              valueOf(events.value(event)),
              wrapped,
            );
      return indices
        .slice(count)
        .reduce<Derivation>((whole, index) => partOf(whole, Number(index ?? refuse())), read);
    }
    // A text or a tuple makes no event.
    const whole = this.derive(root, span);
    const [index] = indices;
    if (typeof whole.value === 'string' && typeof index === 'number' && name)
      this.inputs.push({ name, index, from: whole.value, time: span.time });
    return indices.reduce<Derivation>((each, place) => partOf(each, Number(place ?? refuse())), whole);
  }

  #call(node: NodeOf<'call'>, span: Span): Derivation {
    const [name, given] = [calleeOf(node), node.arguments];
    const made = this.#madeCall(name, given, span);
    if (made) return made;
    const receiver = node.of.kind === 'member' ? node.of.of : undefined;
    const [first] = given;
    if (subscriptsOf(node).indices.length > 0) return this.#subscript(node, span, given[1]);
    if (/^(len|size|length)$/.test(name)) return this.#length(receiver ?? first ?? refuse(), span);
    if (receiver && first && /^(has|count|contains|containsKey|includes|hasOwnProperty)$/.test(name))
      return this.#membership(first, receiver, span, 'in');
    if (receiver && name === 'back')
      return this.#subscript(
        {
          ...node,
          kind: 'index',
          of: receiver,
          indices: [
            { ...node, kind: 'unary', operator: '-', operand: { ...node, kind: 'number', text: '1' } },
          ],
        },
        span,
      );
    if (Object.hasOwn(REDUCING, name) && first) {
      // C++ gives the ends of a list, and may give a sum's start.
      const list =
        first.kind === 'call' && first.of.kind === 'member' && first.of.name === 'begin'
          ? first.of.of
          : first;
      return this.#choice(
        { ...node, kind: 'choice', reducer: REDUCING[name]!, options: [list], loops: [] },
        span,
      );
    }
    if (/^(make_pair|pair|make_tuple)$/.test(name))
      return this.derive({ ...node, kind: 'list', items: given }, span);
    const isMethod = receiver && !/^[A-Z]\w+$/.test(dottedName(receiver) ?? '');
    const parts = [...(isMethod ? [receiver] : []), ...given].map((part) => this.derive(part, span));
    const work = FUNCTIONS.get(name) ?? refuse();
    if (parts.length < work.length || (isMethod && /^s|Code/.test(name) && !isSequence(parts[0]!.value)))
      refuse();
    const value = work(...parts.map((part) => part.value));
    if (/^(BigInt|default|limit)$/.test(name))
      return name === 'limit' ? { kind: 'constant', value } : parts[0]!;
    return { kind: 'call', name, arguments: parts, value: isFraction(value) ? roughly(value) : value };
  }

  /** A call of one of the reader's own functions. */
  #madeCall(name: string, given: Expression[], span: Span): Derivation | undefined {
    const { timeline, roles } = this.context;
    const { events, calls } = timeline;
    const callee = name === 'self' ? calls.nameOf(span.call) : name;
    const starts = span.events.filter(
      (event) => events.kind(event) === 'call' && events.site(event).name === callee,
    );
    if (starts.length === 0) return undefined;
    const values = given.map((part) => this.valueOf(part, span));
    const parametersOf = (start: number) => {
      const all = events.argumentsOf(start);
      const isImplicit =
        all.length > given.length && ['self', 'cls', callee].includes(events.site(all[0]!).name);
      return all.slice(Number(isImplicit), Number(isImplicit) + given.length);
    };
    const fits = (start: number) =>
      parametersOf(start).every((event, place) => {
        const [value, recorded] = [values[place], events.value(event)];
        return value === undefined || /^[[{]|#\d+$|…/.test(`${recorded}`) || isSame(value, valueOf(recorded));
      });
    const start = starts.find((each) => !span.taken.has(each) && fits(each)) ?? starts.find(fits) ?? refuse();
    if (!this.#isPlain) span.taken.add(start);
    const call = calls.startedBy(start);
    const result = calls.resultOf(call);
    if (result === NONE) refuse();
    const value = valueOf(events.value(this.use(result)));
    if (!calls.isRecursive(call)) {
      const shown = cellText(
        callee,
        values.flatMap((each) => (each === undefined || isSequence(each) ? [] : quoted(each))),
        true,
      );
      if (this.#isPlain) return { kind: 'term', name: shown, value };
      const parts = parametersOf(start).flatMap((event, place) => {
        const part = attempt(() => this.derive(given[place]!, span));
        return part ? [[event, part] as const] : [];
      });
      return this.context.helper(call, shown, new Map(parts), this);
    }
    const state = calls.stateOf(call);
    const text = cellText(
      callee,
      state.map((key, place) => roles.indexText(callee, place, key)),
      true,
    );
    return readOf(
      { table: callee, indices: state, name: text, version: timeline.workOf(call), time: result, call },
      value,
    );
  }

  /** The items of a list, a slice or a tuple, as candidates. */
  #itemsOf(node: Expression, span: Span): Candidate[] {
    const { events, memory } = this.context.timeline;
    const list = node.kind === 'slice' ? node.of : node;
    const name = rootName(list);
    const scan = span.events.findLast(
      (event) => events.kind(event) === 'scan' && events.site(event).plainName === name,
    );
    const object = scan === undefined ? this.#objectOf(list, span) : events.objects[this.use(scan)]!;
    if (!memory.isList(object)) {
      const whole = this.derive(node, span);
      const { length } = isSequence(whole.value) ? whole.value : refuse();
      return Array.from({ length }, (_, place) => ({ bindings: [], derivation: partOf(whole, place) }));
    }
    const length = memory.lengthAt(object, span.time);
    const bound = (part: Expression | undefined, otherwise: number) => {
      const index = part ? Number(this.valueOf(part, span) ?? refuse()) : otherwise;
      return Math.max(0, Math.min(length, index < 0 ? index + length : index));
    };
    if (node.kind === 'slice' && node.step) refuse();
    const [from, to] =
      scan !== undefined
        ? [events.keyCode(scan), events.number(scan)]
        : node.kind === 'slice'
          ? [bound(node.start, 0), bound(node.end, length)]
          : [0, length];
    if (to - from > MOST_SCANNED) refuse();
    const count = subscriptsOf(list).indices.length;
    const rows = count ? memory.keysOf(memory.placeOf(object, span.time).path.slice(-count)) : [];
    return Array.from({ length: Math.max(0, to - from) }, (_, offset) => ({
      bindings: [],
      derivation: this.cell(
        name,
        [...rows, from + offset],
        { object, key: from + offset },
        scan ?? span.time,
      ),
    }));
  }

  /** A generator's candidates, one for each turn that its loops were recorded to make. */
  turns(options: Expression[], loops: Loop[], span: Span): Candidate[] {
    const { timeline } = this.context;
    const filter = loops.at(-1)!.filter;
    const names = loops.flatMap((loop) => loop.names);
    const candidatesOf = (turn: Span): Candidate[] => {
      if (filter && !isTruthy(this.valueOf(filter, turn) ?? turn.events.length > 0)) return [];
      const bindings = names.flatMap((name) => {
        const value = this.valueOf({ from: 0, to: 0, kind: 'name', name }, turn);
        return value === undefined || isList(value) ? [] : [[name, value] as const];
      });
      return options.map((option) => this.#timed(bindings, option, turn));
    };
    const groups = [...turnsIn(timeline, span, loops)].filter(([site]) => !span.taken.has(-site - 1));
    for (const [site, turns] of groups) {
      const candidates = attempt(() => turns.flatMap(candidatesOf));
      if (!candidates) continue;
      if (!this.#isPlain) span.taken.add(-site - 1);
      return candidates;
    }
    return groups.length === 0 ? [] : refuse();
  }

  #timed(bindings: Candidate['bindings'], option: Expression, span: Span): Candidate {
    const before = this.latest;
    this.latest = NONE;
    const candidate = { bindings, derivation: this.derive(option, span) };
    this.times.set(candidate, this.latest);
    this.use(before);
    return candidate;
  }

  #choice({ reducer, options, loops }: NodeOf<'choice'>, span: Span): Derivation {
    if (loops.length > 0) return choiceOf(reducer, this.turns(options, loops, span), this.arithmetic);
    const given = options.filter((option) => option.kind !== 'call' || calleeOf(option) !== 'default');
    const candidates = given.flatMap((option) => {
      const mapped = option.kind === 'call' && calleeOf(option) === 'map' ? option.arguments[0] : option;
      if (mapped?.kind === 'comprehension') return this.turns([mapped.item], mapped.loops, span);
      // Python gives a generator and its default side by side.
      if (option.kind === 'choice' && given.length === 1 && option.loops.length > 0)
        return this.turns(option.options, option.loops, span);
      const one = given.length > 1 ? attempt(() => this.#timed([], option, span)) : undefined;
      return one ? [one] : (attempt(() => this.#itemsOf(option, span)) ?? [this.#timed([], option, span)]);
    });
    if (candidates.length === 0 && given.length < options.length) return this.derive(options.at(-1)!, span);
    const choice = choiceOf(reducer, candidates, this.arithmetic);
    // A sum over the input is one amount, and not a choice.
    const isAmount =
      given.length === 1 &&
      given[0]!.kind !== 'choice' &&
      cellsIn(choice).length === 0 &&
      candidates.every(({ derivation }) => derivation.kind === 'term');
    return isAmount && rootName(given[0]!.kind === 'slice' ? given[0]!.of : given[0]!)
      ? {
          kind: 'term',
          name: `${reducer} ${rootName(given[0]!.kind === 'slice' ? given[0]!.of : given[0]!)}`,
          value: choice.value,
        }
      : choice;
  }
}
