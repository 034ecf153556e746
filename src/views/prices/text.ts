import type { PricesScene } from '@/scenes/prices';
import type { TextForm } from '../text-form';
import treeText from '../tree/text';

// The prices themselves are read out by their sliders.
export default (({ tree }, lang) => treeText(tree, lang)) satisfies TextForm<PricesScene>;
