/** Long enough for any browser to have begun the download. In milliseconds. */
const ADDRESS_LIFE = 60_000;

export function download(name: string, file: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE);
}
