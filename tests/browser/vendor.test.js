import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { it } from 'node:test';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(new URL(folder, import.meta.url)).map((name) => [name, read(folder + name)]),
  );

it("the pages' copy of Fluent is the pinned package, with its licence", () => {
  const { version, license } = JSON.parse(read('node_modules/@fluent/bundle/package.json'));
  assert.equal(version, JSON.parse(read('package.json')).devDependencies['@fluent/bundle']);
  const { LICENSE, ...copy } = filesIn('../../card_rts/server/web/vendor/fluent/');
  assert.deepEqual(copy, filesIn('node_modules/@fluent/bundle/esm/'));
  // The package names its licence, but does not have the text.
  assert.equal(license, 'Apache-2.0');
  assert.equal(LICENSE, read('../../LICENSE-APACHE'));
});
