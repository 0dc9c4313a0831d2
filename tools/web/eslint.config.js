// Run from the top of the repository, since ESLint sees only what is below its working folder.
import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'max-lines': ['error', 400],
    },
  },
  {files: ['tools/web/public/**'], languageOptions: {globals: globals.browser}},
  {files: ['tests/browser/**'], languageOptions: {globals: {...globals.node, document: 'readonly'}}},
];
