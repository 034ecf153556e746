import { button, draw, mark, onClick, part, parts } from '@/browser/dom';
import { inputs } from '@/editor/inputs';
import { LANGUAGE_IDS } from '@/languages';
import { problemOf } from '@/languages/recognise';
import { OWN_PROBLEM, type Choice } from './link';
import type { Workbench } from './workbench';

/** Offers to move code to the problem whose function it declares, unless it declares the chosen problem's. */
export function offerOwnProblem(workbench: Workbench): void {
  const { root, words } = workbench;
  const offer = part(root, '.belongs');
  const problems = parts(root, '[data-functions]').map(({ dataset }) => ({
    problem: dataset.statement!,
    functionNames: dataset.functions!.split(' '),
    parameters: Number(dataset.parameters),
  }));
  let homes: Choice[] = [];

  /** Several problems may have a function of one name. */
  function homesOf(code: string, chosen: Choice): Choice[] {
    const found = problems.flatMap((each) => {
      if (!each.functionNames.some((name) => code.includes(name))) return [];
      // On its own problem, a function with other parameters is the judge's to report.
      const sought = each.problem === chosen.problem ? { functionNames: each.functionNames } : each;
      const language = [chosen.language, ...LANGUAGE_IDS].find((id) => problemOf(code, id, [sought]));
      return language ? [{ problem: each.problem, language }] : [];
    });
    return found.some(({ problem }) => problem === chosen.problem) ? [] : found;
  }

  function update(): void {
    const { code, choice, draft } = workbench;
    // An example is where the site put it.
    const isExample = choice.problem === OWN_PROBLEM && inputs.read().own?.givenFor === code;
    homes = draft.isFromLink || isExample ? [] : homesOf(code, choice);
    const buttons = homes.map(({ problem }, index) =>
      button(words.moveTo(part(root, `#problem-${problem}`).dataset.label!), { 'data-home': index }),
    );
    draw(offer, homes[0] ? [mark('p', {}, words.belongs), ...buttons] : []);
  }

  workbench.onChoose(update);
  workbench.onEdit(update);
  inputs.watch(update);
  onClick(offer, '[data-home]', ({ dataset }) => workbench.move(homes[Number(dataset.home)]!));
}
