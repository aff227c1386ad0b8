import { CST } from 'yaml';
import { lexWorkflow, MARKS } from '../../policy/yaml-lexer.js';

export interface Comment {
  line: number;
  text: string;
  /** The line that it is about: the next one with content if it stands above that and no deeper, else its own. */
  subject: number;
}

/** Real comments only: a `#` line inside a `run:` script is not one. */
export function commentsOf(source: string): Comment[] {
  const comments: Comment[] = [];
  let above: { comment: Comment; indent: number }[] = [];
  let line = 1;
  let before = '';
  let previous = '';
  for (const token of lexWorkflow(source)) {
    const isComment = token.startsWith('#') && previous !== CST.SCALAR;
    previous = token;
    if (MARKS.includes(token)) continue;
    if (isComment) {
      const comment = { line, text: token.slice(1), subject: line };
      comments.push(comment);
      if (!before.trim()) above.push({ comment, indent: before.length });
    } else if (token.trim()) {
      for (const { comment, indent } of above) if (indent <= before.length) comment.subject = line;
      above = [];
    }
    const lines = token.split('\n');
    line += lines.length - 1;
    before = (lines.length > 1 ? '' : before) + (lines.at(-1) ?? '');
  }
  return comments;
}
