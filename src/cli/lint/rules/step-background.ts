import type { Rule } from '../rule.js';
import { companionOf, stepsUnder } from '../steps.js';
import { at } from '../tree.js';

export const stepBackground: Rule = {
  id: 'lint-step-background',
  check({ id, value, guard, known }) {
    if (!guard) return [];
    return stepsUnder(value, guard, known).flatMap((step) => {
      const action = companionOf(step, guard);
      const isInLine = at(value, 'steps')?.list?.includes(step);
      if (!action || (isInLine && (at(step, 'background')?.text ?? 'false') === 'false')) return [];
      const how = isInLine ? 'in the background' : 'under `parallel:`';
      return { line: step.line, seen: `Job "${id}" runs \`${action}\` ${how}.` };
    });
  },
};
