const sheets = import.meta.glob<string>('../styles/*.css', { eager: true, query: '?raw', import: 'default' });
const sheet = (name: string) => sheets[`../styles/${name}`]!;

const figureSheets = [...sheet('figure.css').matchAll(/@import '\.\/(.+)'/g)].map(([, name]) => sheet(name!));

/** The colours, then every sheet that styles what views draw, in the order that figure.css imports them. */
export const pictureStyles = [
  sheet('tokens.css'),
  ...figureSheets.filter((css) => /^\.picture\b/m.test(css)),
].join('\n');
