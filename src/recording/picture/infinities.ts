import { partsIn, operandsOf, withConditions, type Derivation } from '@/recurrence/derivation';
import { isInfinite } from '../tables/values';

/** A derivation in which `0x3f3f3f3f` and its like read as ∞. One whose sum overflows keeps its numbers. */
export function withInfinities(derivation: Derivation, infinities: readonly number[]): Derivation {
  if (infinities.length === 0) return derivation;
  const isNumber = ({ value }: Derivation) => typeof value === 'number' || typeof value === 'bigint';
  const isHuge = (part: Derivation) => isNumber(part) && isInfinite(infinities, Number(part.value));
  const signOf = (part: Derivation) => (isHuge(part) ? Math.sign(Number(part.value)) : 0);
  const needsNumbers = (part: Derivation) => {
    if (part.kind !== 'binary' || !operandsOf(part).some(isHuge)) return false;
    // ∞ < ∞ would not tell why one of them won.
    if (!isNumber(part))
      return part.right && isHuge(part.left) && isHuge(part.right) && part.left.value !== part.right.value;
    return !operandsOf(part).some((each) => isHuge(each) && signOf(each) === signOf(part));
  };
  const parts = partsIn(derivation, withConditions);
  if (!parts.some(isHuge) || parts.some(needsNumbers)) return derivation;

  function inner(part: Derivation): Derivation {
    const node = { ...part, value: isHuge(part) ? signOf(part) * Infinity : part.value };
    if (node.kind === 'unary') node.operand = inner(node.operand);
    else if (node.kind === 'binary')
      [node.left, node.right] = [inner(node.left), node.right && inner(node.right)];
    else if (node.kind === 'call') node.arguments = node.arguments.map(inner);
    else if (node.kind === 'branch')
      [node.condition, node.taken] = [inner(node.condition), inner(node.taken)];
    else if (node.kind === 'choice')
      node.candidates = node.candidates.map((each) => ({ ...each, derivation: inner(each.derivation) }));
    return node;
  }
  return inner(derivation);
}
