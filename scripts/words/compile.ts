import { TILE_SETS } from '@/lib/game/crosswords/tiles';
import type { Language } from '@/lib/game/crosswords/types';
import { LAYOUT, WordGraph, type Grade } from '@/lib/game/crosswords/word-graph';

const { GRADE_SHIFT, LAST_EDGE, NODE_SHIFT, ROOT } = LAYOUT;

/** Nodes as lists of edges that lead to other nodes by their place here. The first is empty. */
type Nodes = number[][];

/** Builds the trie of sorted words bottom up, storing equal nodes once, and returns its root. */
function minimise(words: Map<string, Grade>, alphabet: string): { nodes: Nodes; root: number } {
  const sorted = [...words.keys()].sort();
  const nodes: Nodes = [[]];
  const known = new Map([['', 0]]);

  const nodeFor = (from: number, to: number, depth: number): number => {
    const edges: number[] = [];
    for (let next = from; next < to;) {
      const word = sorted[next] ?? '';
      const letter = word.charAt(depth);
      const endsHere = word.length === depth + 1;
      const first = endsHere ? next + 1 : next;
      while (next < to && sorted[next]?.charAt(depth) === letter) next++;
      const child = first < next ? nodeFor(first, next, depth + 1) : 0;
      const grade = endsHere ? (words.get(word) ?? 0) : 0;
      edges.push(alphabet.indexOf(letter) | (grade << GRADE_SHIFT) | (child << NODE_SHIFT));
    }
    const key = edges.join();
    const id = known.get(key) ?? nodes.push(edges) - 1;
    known.set(key, id);
    return id;
  };
  return { nodes, root: nodeFor(0, sorted.length, 0) };
}

/** Takes lower-case words. */
export function compileWordGraph(language: Language, words: Map<string, Grade>): WordGraph {
  const { nodes, root } = minimise(words, TILE_SETS[language].alphabet.toLowerCase());

  // The most shared nodes go first, so that most edges hold small numbers and gzip well.
  const uses = new Int32Array(nodes.length);
  for (const edge of nodes.flat()) uses[edge >> NODE_SHIFT] = (uses[edge >> NODE_SHIFT] ?? 0) + 1;
  const others = [...nodes.keys()].filter((id) => id !== 0 && id !== root);
  const order = [root, ...others.sort((a, b) => (uses[b] ?? 0) - (uses[a] ?? 0))];

  const starts = new Int32Array(nodes.length);
  let size = ROOT;
  for (const id of order) {
    starts[id] = size;
    size += nodes[id]?.length ?? 0;
  }

  const edges = new Int32Array(size);
  for (const id of order) {
    nodes[id]?.forEach((edge, index, { length }) => {
      const label = (edge % LAST_EDGE) | (index === length - 1 ? LAST_EDGE : 0);
      edges[(starts[id] ?? 0) + index] = label | ((starts[edge >> NODE_SHIFT] ?? 0) << NODE_SHIFT);
    });
  }
  return new WordGraph(language, edges);
}
