/** With `several`, `use` gets all that are picked. */
export function chooseFile(
  use: (...files: [File, ...File[]]) => void,
  extensions: readonly string[],
  several = false,
): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = several;
  input.accept = extensions.map((extension) => `.${extension}`).join();
  input.onchange = () => {
    const [first, ...others] = input.files ?? [];
    if (first) use(first, ...others);
  };
  input.click();
}
