export const hex = (bytes: Uint8Array) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const newSecret = () => hex(crypto.getRandomValues(new Uint8Array(16)));
