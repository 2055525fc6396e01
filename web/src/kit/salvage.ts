import * as v from "valibot";

/** A damaged value loses only the list entries and the fields that are wrong. If that is not enough, `initial`. */
export function salvaged<T>(schema: v.GenericSchema<unknown, T>, value: unknown, initial: T): T {
  const whole = v.safeParse(schema, value);
  if (whole.success) return whole.output;
  const lists = new Set<unknown[]>();
  for (const { path = [] } of whole.issues) {
    const step = path.find(({ type }) => type === "array") ?? path[0];
    if (!step) return initial;
    const [holder, key] = [Object(step.input), String(step.key)];
    if (Array.isArray(holder)) lists.add(holder);
    if (!Array.isArray(holder) && key in Object(initial)) holder[key] = Object(initial)[key];
    else delete holder[key];
  }
  for (const list of lists) list.splice(0, list.length, ...list.filter(() => true)); // closes the holes
  const rest = v.safeParse(schema, value);
  return rest.success ? rest.output : initial;
}
