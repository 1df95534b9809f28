// Paths are from the repository's root, where `npm run check` starts ESLint.

import js from '@eslint/js';
import jsdoc from 'eslint-plugin-jsdoc';
import globals from 'globals';

const PAGES = ['card_rts/server/web/**/*.js'];
const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'srcdoc'];

export default [
  { ignores: ['card_rts/server/web/vendor/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', 100],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': ['error', { destructuring: 'all' }],
    },
  },
  { ...jsdoc.configs['flat/recommended-typescript-flavor-error'], files: PAGES },
  {
    files: PAGES,
    languageOptions: { globals: globals.browser },
    rules: {
      'no-console': 'error',
      'no-restricted-properties': ['error', ...MARKUP_SINKS.map((property) => ({ property }))],
      // Types are required everywhere; words only where the name does not say it all.
      'jsdoc/require-jsdoc': ['error', { require: { ClassDeclaration: true } }],
      'jsdoc/require-param': ['error', { checkDestructured: false }],
      'jsdoc/check-param-names': ['error', { checkDestructured: false }],
      'jsdoc/require-param-description': 'off',
      'jsdoc/require-property-description': 'off',
      'jsdoc/require-returns-description': 'off',
    },
  },
  {
    files: ['tests/browser/**/*.js'],
    // The tests also hold functions that run in a page.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
