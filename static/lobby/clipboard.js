/**
 * Copies text, also on plain http, where there is no `navigator.clipboard`.
 * @param {string} text
 * @param {HTMLElement} button what was pressed; behind an open dialog nothing could be selected
 * @returns {Promise<boolean>}
 */
export async function copy(text, button) {
  const field = document.createElement("textarea");
  Object.assign(field, { value: text, readOnly: true, className: "offscreen-text" });
  button.after(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  if (copied || !navigator.clipboard) return copied;
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => false,
  );
}
