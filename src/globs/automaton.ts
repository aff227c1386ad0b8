// Runs the regular expression that picomatch makes of a glob, without backtracking. V8 would try every way to share a
// name among the stars, which for six stars and a long branch name takes hours.

type State =
  | { kind: 'atom'; pattern: RegExp; next: State }
  | { kind: 'lookahead'; inner: State; wanted: boolean; next: State }
  | { kind: 'fork'; ways: State[] }
  | { kind: 'end' };

/** Makes the states of one piece, given the state that follows it. */
type Piece = (next: State) => State;

const END: State = { kind: 'end' };
const TOKEN = /\((?:\?[:=!])?|[*+?]\??|\[(?:\\.|[^\]\\])*\]|\\?./gs;

function repeated(piece: Piece, quantifier: string): Piece {
  return (next) => {
    const fork: State = { kind: 'fork', ways: [next] };
    const body = piece(quantifier === '?' ? next : fork);
    fork.ways.push(body);
    return quantifier === '+' ? body : fork;
  };
}

/** Takes tokens up to the end of the open group. */
function parse(tokens: string[], flags: string): Piece {
  const choices: Piece[][] = [[]];
  for (let token; (token = tokens.shift()) && token !== ')';) {
    const pieces = choices.at(-1) ?? [];
    if (token === '|') choices.push([]);
    else if (/^[*+?]/.test(token)) pieces.push(repeated(pieces.pop() ?? ((next) => next), token.charAt(0)));
    else if (token === '(' || token === '(?:') pieces.push(parse(tokens, flags));
    else if (token.startsWith('(')) {
      const [inner, wanted] = [parse(tokens, flags)(END), token === '(?='];
      pieces.push((next) => ({ kind: 'lookahead', inner, wanted, next }));
    } else {
      const pattern = new RegExp(token, `${flags}y`);
      pieces.push((next) => ({ kind: 'atom', pattern, next }));
    }
  }
  return (next) => ({
    kind: 'fork',
    ways: choices.map((pieces) => pieces.reduceRight((after, piece) => piece(after), next)),
  });
}

function accepts(start: State, text: string): boolean {
  // For each state and place, whether the end can be reached from there.
  const known = new Map<State, boolean[]>();
  function reaches(first: State, from: number): boolean {
    const answers = known.get(first) ?? [];
    known.set(first, answers);
    return (answers[from] ??= search(first, from));
  }
  function search(first: State, from: number): boolean {
    const seen: Set<State>[] = [];
    const untried: [State, number][] = [[first, from]];
    for (let step; (step = untried.pop());) {
      const [state, at] = step;
      if (state.kind === 'end') return true;
      if (state.kind === 'atom') {
        state.pattern.lastIndex = at;
        if (state.pattern.test(text)) untried.push([state.next, state.pattern.lastIndex]);
      } else if (state.kind === 'lookahead') {
        if (reaches(state.inner, at) === state.wanted) untried.push([state.next, at]);
      } else {
        const here = (seen[at - from] ??= new Set());
        if (!here.has(state)) for (const way of state.ways) untried.push([way, at]);
        here.add(state);
      }
    }
    return false;
  }
  return search(start, 0);
}

/** The expression must be anchored at its start. */
export function automatonOf({ source, flags }: RegExp): Pick<RegExp, 'test'> {
  // These are the only counted repeats that picomatch writes.
  const plain = source.replaceAll('\\.{1,2}', '\\.\\.?').replaceAll('{0,1}', '?');
  const start = parse(plain.match(TOKEN) ?? [], flags)(END);
  return { test: (text) => accepts(start, text) };
}
