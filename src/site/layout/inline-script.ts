import { createHash } from 'node:crypto';
import { CODE_LANGUAGES } from '@/engine/lang';

/**
 * The site's only inline script. It must run before the first paint, so it cannot wait for `settings`. It also
 * tells the style sheets that scripts run, and if one did not arrive, as none does in a frame with no origin.
 */
export const INLINE_SCRIPT =
  "{const{classList,dataset}=document.documentElement;classList.add('scripted');" +
  "classList.toggle('sandboxed',origin==='null');" +
  "addEventListener('error',({target})=>target.tagName==='SCRIPT'&&classList.add('script-failed'),true);" +
  "try{const{theme,code}=JSON.parse(localStorage['higher-or-lower:settings']).data;" +
  "if(theme==='light'||theme==='dark')dataset.theme=theme;if(code)dataset.language=code}catch{}" +
  `const linked=/[?&]code=(${CODE_LANGUAGES.join('|')})\\b/.exec(location.search);if(linked)dataset.language=linked[1]}`;

const scriptHash = createHash('sha256').update(INLINE_SCRIPT).digest('base64');

/** A worker loaded from a file does not inherit this, which is how the practice page runs a reader's code. */
export const contentSecurityPolicy = [
  "default-src 'self'",
  `script-src 'self' 'wasm-unsafe-eval' 'sha256-${scriptHash}'`,
  // Figures, KaTeX, Shiki and the editor all set styles inline.
  "style-src 'self' 'unsafe-inline'",
  // Saving a figure draws it through an image, with its fonts inside.
  "img-src 'self' blob: data:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');
