/** Saves a file through the browser's downloads. The default type is that of sheets and boards. */
export async function download(file: Promise<Blob>, name: string, type = "application/toml") {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([await file], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
