import '@/editor/picker/element';
import { part } from '@/browser/dom';
import { pageLang } from '@/browser/routes';
import { loadEditorWords } from '@/editor/words';
import { offerOwnProblem } from './belongs';
import { offerToFindMistakes } from './fix/offer';
import { JavaPanel } from './java/panel';
import { mendedAddress } from './link';
import { Watch } from './watch/watch';
import { loadWords } from './words';
import { Workbench } from './workbench';

const lang = pageLang();
const mendAddress = () => history.replaceState(history.state, '', mendedAddress(location.href));

void Promise.all([loadWords(lang), loadEditorWords(lang)]).then(
  async ([words, editorWords]) => {
    const workbench = new Workbench(part(document, '.practice'), lang, words, editorWords);
    const watch = new Watch(workbench);
    const java = new JavaPanel(workbench, (link) => void watch.openLink(link, true));
    const help = part(workbench.root, '.notation-help');
    workbench.onChoose(({ language }) => (help.hidden = language !== 'recurrence'));
    offerOwnProblem(workbench);
    offerToFindMistakes(workbench, watch);
    mendAddress();
    await workbench.openLink(location.search);
    if (!watch.resume()) void watch.openLink(location.hash);
    java.openLink();
    addEventListener('hashchange', () => {
      mendAddress();
      void watch.openLink(location.hash);
      java.openLink();
    });
  },
  () => (part(document, '.not-loaded').hidden = false),
);
