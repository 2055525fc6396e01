import type { Someone } from "../play/names";

export const called = (...names: string[]) => names.map((name) => ({ name }) as Someone);
