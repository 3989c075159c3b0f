// Files that leave the browser, and zips that come in.

/** A zip can be no larger than what it may hold. */
const largestZip = 32 << 20;

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function offer(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** @param {string} base64 */
export function bytesOf(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/**
 * @param {File} zip
 * @returns {Promise<string>}
 */
export function base64Of(zip) {
  return new Promise((done, fail) => {
    if (zip.size > largestZip) throw new Error(`it is larger than ${largestZip >> 20} MB`);
    const reader = new FileReader();
    reader.addEventListener("load", () => done(String(reader.result).split(",")[1] ?? ""));
    reader.addEventListener("error", () => fail(reader.error));
    reader.readAsDataURL(zip);
  });
}
