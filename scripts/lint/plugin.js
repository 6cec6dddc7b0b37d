/** The project's own oxlint rules. The built-in ones match import strings, not where they lead, and cannot ban `**`. */
import { relative, sep } from 'node:path';
import { importObstacle } from './layers.js';

/**
 * @typedef {{ source?: { value?: unknown } | null, operator?: string }} SyntaxNode
 * @typedef {{ cwd: string, filename: string, report(problem: { node: SyntaxNode, message: string }): void }} Context
 */

const layers = {
  /** @param {Context} context */
  create(context) {
    const file = relative(context.cwd, context.filename).replaceAll(sep, '/');
    /** @param {SyntaxNode} node */
    const check = (node) => {
      const specifier = node.source?.value;
      const message = typeof specifier === 'string' && importObstacle(file, specifier);
      if (message) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};

const noPower = {
  /** @param {Context} context */
  create(context) {
    /** @param {SyntaxNode} node */
    const check = (node) => {
      if (node.operator?.startsWith('**')) context.report({ node, message: '** differs between engines. Multiply.' });
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default { meta: { name: 'shopfloor' }, rules: { layers, 'no-power': noPower } };
