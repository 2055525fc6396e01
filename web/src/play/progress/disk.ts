/** Files on their way to and from the device's own disk. */

/** Long enough for a browser that first asks where to save. */
const OFFERED_MS = 600_000;

export function offer(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OFFERED_MS);
}

/** Unlike `Blob.text`, a `FileReader` follows a byte order mark: Windows editors may save the file again as UTF-16. */
export function textOf(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
}
