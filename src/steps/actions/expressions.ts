// The runner evaluates a manifest's expressions outside the sandbox, where they can read the token and every variable.
// Each is parsed, and printed again from its tree, so that the runner sees nothing that was not understood here.
import * as ast from '@actions/expressions/ast';
import { Lexer } from '@actions/expressions/lexer';
import { Parser } from '@actions/expressions/parser';
import type { Grants } from '../../policy/grants.js';
import { messageOf } from '../../protocol/errors.js';
import { scalar, Uncontainable, type Scalar } from './manifest.js';

/** Gives the expression to print in the place of one that reads the token or a variable. */
export type Secrets = (value: string, needs: Grants) => string;

const CONTEXTS = ['github', 'env', 'runner', 'job', 'matrix', 'strategy'];
/** In a JavaScript action's conditions these are the workflow's. */
export const COMPOSITE_CONTEXTS = [...CONTEXTS, 'inputs', 'steps'];
const FUNCTIONS = ['always', 'success', 'failure', 'cancelled', 'hashFiles'].map((name) => ({
  name,
  minArgs: 0,
  maxArgs: 255,
}));
/** `}}` inside a quoted string does not end the expression. */
const EXPRESSION = /\$\{\{((?:'[^']*'|(?!\}\})[^'])*)\}\}/;
const WHOLE = new RegExp(`^${EXPRESSION.source}$`);

export function parseExpression(text: string, contexts: string[]): ast.Expr {
  return new Parser(new Lexer(text).lex().tokens, contexts, FUNCTIONS).parse();
}

const contextOf = (node: ast.Expr): string =>
  node instanceof ast.ContextAccess ? node.name.lexeme.toLowerCase() : '';

function print(node: ast.Expr, secrets: Secrets): string {
  const of = (part: ast.Expr): string => print(part, secrets);
  if (node instanceof ast.Literal) return node.token.lexeme;
  if (node instanceof ast.Grouping) return `(${of(node.group)})`;
  if (node instanceof ast.Unary) return `!${of(node.expr)}`;
  if (node instanceof ast.Binary) return `${of(node.left)} ${node.operator.lexeme} ${of(node.right)}`;
  if (node instanceof ast.Logical) return node.args.map(of).join(` ${node.operator.lexeme} `);
  if (node instanceof ast.FunctionCall) return `${node.functionName.lexeme}(${node.args.map(of).join(', ')})`;
  if (node instanceof ast.IndexAccess) {
    const { expr, index } = node;
    const [, name] = (index instanceof ast.Literal && /^'?([a-z_][\w-]*)'?$/i.exec(index.token.lexeme)) || [];
    const isProperty = name && index instanceof ast.Literal && index.literal.coerceString() === name;
    if (!isProperty) return `${of(expr)}[${index instanceof ast.Star ? '*' : of(index)}]`;
    if (contextOf(expr) === 'env') return secrets(`env.${name}`, { env: [name] });
    if (contextOf(expr) !== 'github') return `${of(expr)}.${name}`;
    return name.toLowerCase() === 'token' ? secrets('github.token', { token: true }) : `github.${name}`;
  }
  if (['github', 'env', ''].includes(contextOf(node)))
    throw new Uncontainable(`reads the whole \`${contextOf(node)}\` context`);
  return contextOf(node);
}

export class Expressions {
  constructor(
    private readonly secrets: Secrets,
    private readonly isComposite: boolean,
  ) {}

  /** A value that may hold `${{ }}`. */
  readonly template = (value: unknown): Scalar => {
    if (typeof value !== 'string' || !value.includes('${{')) return scalar(value);
    const parts = value.split(EXPRESSION).map((part, index) => {
      if (index % 2) return `\${{ ${this.bare(part)} }}`;
      if (part.includes('${{')) throw new Uncontainable('has an expression that does not end');
      return part;
    });
    return parts.join('');
  };

  /** An `if:` with text around its `${{ }}` is that text, and so always true. */
  condition(value: Scalar): Scalar {
    if (typeof value !== 'string' || !value.trim()) return value;
    return value.includes('${{') && !WHOLE.test(value) ? this.template(value) : `\${{ ${this.test(value)} }}`;
  }

  /** A condition, without `${{ }}`. The runner reads `${{ 'text' }}` as that text, and only then parses it. */
  test(value: string): string {
    const [, body = ''] = WHOLE.exec(value) ?? [];
    const [, text] = /^\s*'((?:[^']|'')*)'\s*$/.exec(body) ?? [];
    return `(${this.bare(text?.replaceAll("''", "'") ?? (body || value))})`;
  }

  private bare(text: string): string {
    try {
      return print(parseExpression(text, this.isComposite ? COMPOSITE_CONTEXTS : CONTEXTS), this.secrets);
    } catch (error) {
      if (error instanceof Uncontainable) throw error;
      throw new Uncontainable(`has an expression that cannot be checked (${messageOf(error)})`);
    }
  }
}
