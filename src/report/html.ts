// Markdown is not read inside a block of HTML, so text that stays in one needs only HTML's escapes.
// A blank line would end the block, and `plain` leaves none.
import { clip, plain } from './text.js';

export function escaped(text: string, length = 300): string {
  return plain(clip(text, length)).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function code(text: string, length?: number): string {
  return `<code>${escaped(text, length)}</code>`;
}

/** A message, with its backtick spans as code. */
export function prose(text: string, length = 2000): string {
  return escaped(text, length).replace(/`([^`]+)`/g, '<code>$1</code>');
}

export function row(cells: string[], tag: 'td' | 'th' = 'td', rightAligned = -1): string {
  const align = (index: number) => (index === rightAligned ? 'right' : 'left');
  return `<tr>${cells.map((cell, index) => `<${tag} align="${align(index)}">${cell}</${tag}>`).join('')}</tr>`;
}

export function table(rows: string[]): string {
  return ['<table>', ...rows, '</table>'].join('\n');
}

export function folded(summary: string, blocks: string[]): string {
  return [`<details><summary>${summary}</summary>`, ...blocks, '</details>'].join('\n\n');
}

/** The leading parts that fit in `bytes`. */
export function within(bytes: number, parts: string[]): string[] {
  let left = bytes;
  const end = parts.findIndex((part) => (left -= Buffer.byteLength(part) + 2) < 0);
  return end < 0 ? parts : parts.slice(0, end);
}
