import { make, mark, parts, setAttributes } from '@/browser/dom';
import { clamp } from '@/views/camera';
import { draw } from '@/views/draw';
import type { GameTreeScene, TreeOrder, TypedLook } from '@/views/game-tree/scene';
import type { Controls, Panel } from '../../panel';

const MOTION_MS = 420;
/** How far from a leaf a tap may land. */
const REACH = 24;

const sceneOf = ({ figure }: Panel) => figure.frame.scenes['game-tree']!() as GameTreeScene;

/** One field, which lies over the leaf that it changes and is out of sight until it has the focus. */
function leafField(panel: Panel): (typed?: TypedLook) => void {
  const { figure, canvas, svg } = panel;
  const words = figure.words.typedTree;
  const field = canvas.appendChild(
    make<HTMLInputElement>(
      mark('input', {
        class: 'leaf-field',
        type: 'text',
        autocomplete: 'off',
        enterkeyhint: 'done',
        'aria-description': words.keys,
      }),
    ),
  );
  let index = 0;
  let shown = '';

  function place(): void {
    const leaf = svg.querySelector(`[data-leaf="${index}"] rect`)?.getBoundingClientRect();
    if (!leaf) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [across, down] = [field.offsetWidth / 2, field.offsetHeight / 2];
    field.style.left = `${clamp(leaf.left + leaf.width / 2 - left, across, width - across)}px`;
    field.style.top = `${clamp(leaf.top + leaf.height / 2 - top, down, height - down)}px`;
  }

  function show(leaves: readonly string[]): void {
    index = clamp(index, 0, leaves.length - 1);
    field.value = shown = leaves[index]!;
    setAttributes(field, { 'aria-label': words.leaf(index + 1, leaves.length), 'aria-invalid': undefined });
  }

  function edit(next: number): void {
    index = next;
    show(sceneOf(panel).typed!.leaves);
    panel.held = { editing: index };
    panel.draw(0, true);
    place();
    field.select();
  }

  /** False if the text was refused. */
  async function commit(): Promise<boolean> {
    if (field.value === shown) return true;
    try {
      const leaves = sceneOf(panel).typed!.withLeaf(index, field.value);
      shown = field.value;
      return await figure.change({ leaves }, MOTION_MS);
    } catch (error) {
      field.setAttribute('aria-invalid', 'true');
      figure.report(error);
      return false;
    }
  }

  svg.addEventListener('click', async ({ clientX, clientY }) => {
    if (field.hidden || figure.exercise) return;
    const distance = (leaf: Element) => {
      const { left, top, width, height } = leaf.firstElementChild!.getBoundingClientRect();
      return Math.hypot(left + width / 2 - clientX, top + height / 2 - clientY);
    };
    const [nearest] = parts(svg, '[data-leaf]').sort((a, b) => distance(a) - distance(b));
    if (!nearest || distance(nearest) > REACH) return;
    index = Number(nearest.dataset.leaf);
    field.focus({ preventScroll: true });
  });
  field.addEventListener('focus', () => {
    figure.emit('moved');
    edit(index);
  });
  field.addEventListener('blur', () => {
    panel.held = undefined;
    void commit();
  });
  field.addEventListener('keydown', async (event) => {
    const { key, isComposing } = event;
    if (isComposing) return;
    const { selectionStart, selectionEnd, value } = field;
    const by =
      key === 'ArrowLeft' && selectionStart === 0
        ? -1
        : Number(key === 'ArrowRight' && selectionEnd === value.length);
    if (key === 'Escape') {
      field.value = shown;
      figure.emit('alert', '');
      field.blur();
    } else if (key === 'Enter' || by !== 0) {
      event.preventDefault();
      const next = index + by;
      if (!(await commit())) return;
      if (by === 0) field.blur();
      else edit(next);
    }
  });

  return (typed) => {
    field.hidden = !typed;
    if (typed && document.activeElement !== field) show(typed.leaves);
  };
}

/** Puts the children in another order. The reader's own order stays among the choices until they change the tree. */
function orderSelect(panel: Panel): (typed?: TypedLook) => void {
  const { figure, canvas } = panel;
  const select = canvas.appendChild(
    make<HTMLSelectElement>(
      mark('select', { class: 'button order', 'aria-label': figure.words.typedTree.order }),
    ),
  );
  let orders: TreeOrder[] = [];
  let first: unknown;

  select.addEventListener('change', () => {
    // The last step shows the cuts.
    if (figure.position.step < figure.run.last) figure.goTo(figure.run.last, 0);
    void figure.change({ leaves: orders[select.selectedIndex]!.leaves }, MOTION_MS);
  });

  let { run } = figure;
  return (typed) => {
    select.hidden = !typed?.orders;
    if (!typed?.orders || (run === figure.run && orders.length > 0)) return;
    ({ run } = figure);
    const { input } = figure.solved.setup;
    if (input.first === first && orders[select.selectedIndex]?.leaves === input.leaves) return;
    [orders, first] = [typed.orders(), input.first];
    draw(
      select,
      orders.map(({ label }) => mark('option', {}, label)),
    );
    select.selectedIndex = 0;
  };
}

/** Both controls change the figure's `leaves`, as typing them would. */
const typedTreeControls: Controls = (panel) => {
  const updates = [orderSelect(panel), leafField(panel)];
  return () => {
    const { typed } = sceneOf(panel);
    for (const update of updates) update(typed);
  };
};

export default typedTreeControls;
