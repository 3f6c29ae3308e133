/** Copies a field's text, and returns whether that worked. If not, the text is left selected. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    // The old way still works in many pages that are refused the clipboard.
    return document.execCommand("copy");
  }
}
