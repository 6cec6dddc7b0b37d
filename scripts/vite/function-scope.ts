import type { Plugin } from 'vite';

/**
 * Moves a bundle's code, all but its imports, into a function. V8 allows for a module's own variables being
 * reassigned, and so checks each of its functions at every call, which costs the engine about a sixth of its speed.
 * The bundle must export nothing.
 */
export function functionScope(): Plugin {
  return {
    name: 'shopfloor:function-scope',
    renderChunk(code) {
      const imports = /^(?:import .*;\n)*/.exec(code)?.[0] ?? '';
      const body = code.slice(imports.length).replace(/^export \{\s*\};$/m, '');
      return `${imports}await (async () => {\n${body}\n})();\n`;
    },
  };
}
