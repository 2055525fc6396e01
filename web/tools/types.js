// Writes src/generated/<folder>.ts from each shapes.py, and words.json, with the Python of the project's .venv.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const python = process.platform === "win32" ? "../.venv/Scripts/python.exe" : "../.venv/bin/python";
const schemas = JSON.parse(execFileSync(python, ["tools/schemas.py"], { encoding: "utf8" }));

/** The compiler knows tuples by their older keyword. */
function olderTuples(_key, node) {
  return Array.isArray(node?.prefixItems) ? { ...node, items: node.prefixItems, prefixItems: undefined } : node;
}

execFileSync(python, ["tools/words.py"]);
for (const [folder, schema] of Object.entries(schemas)) {
  const properties = Object.fromEntries(Object.keys(schema.$defs).map((name) => [name, { $ref: `#/$defs/${name}` }]));
  const root = JSON.parse(JSON.stringify({ ...schema, type: "object", properties }, olderTuples));
  const source = await compile(root, "Shapes", {
    additionalProperties: false,
    bannerComment: `// Generated from tablee/${folder}/shapes.py by \`npm run types\`.`,
  });
  writeFileSync(`src/generated/${folder}.ts`, source);
}
