export interface Line {
  text: string;
  /** The names that steps use to point at this line. */
  anchors: readonly string[];
}

export interface ParsedListing {
  lines: readonly Line[];
  /** The runs of lines that a figure shows: each `@begin` to its `@end`, or else the whole file. */
  excerpt: readonly (readonly Line[])[];
  /** Marked `@wrong`: it shows a mistake, and is never offered as a solution. */
  wrong: boolean;
}

const ANCHOR_COMMENT = /\s*(?:\/\/|#)((?:\s+@[a-z-]+)+)\s*$/;

/** Takes the comments such as `// @try`, `// @begin` and `// @end` out of a file, noting where they were. */
export function parseListing(file: string): ParsedListing {
  const lines: Line[] = [];
  const parts: Line[][] = [];
  let openPart: Line[] | undefined;
  let wrong = false;
  for (const written of file.trimEnd().split(/\r?\n/)) {
    const anchors: string[] = ANCHOR_COMMENT.exec(written)?.[1]?.match(/[a-z-]+/g) ?? [];
    const line = { text: written.replace(ANCHOR_COMMENT, ''), anchors };
    if (anchors.includes('begin')) {
      openPart = [];
      parts.push(openPart);
    } else if (anchors.includes('end')) {
      openPart = undefined;
    } else if (anchors.includes('wrong')) {
      wrong = true;
    } else {
      lines.push(line);
      openPart?.push(line);
    }
  }
  return { lines, excerpt: parts.length > 0 ? parts : [lines], wrong };
}

/** The anchors that a figure can show, which are those inside the excerpt. */
export function anchorsOf({ excerpt }: ParsedListing): string[] {
  return excerpt.flat().flatMap((line) => line.anchors);
}

export function sourceOf({ lines }: ParsedListing): string {
  return lines.map((line) => `${line.text}\n`).join('');
}
