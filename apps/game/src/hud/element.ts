/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Gives a function that fills a container from plain data, and leaves it alone while the data stays the same. */
export function slot<Data>(container: HTMLElement, build: (data: Data) => readonly Node[]): (data: Data) => void {
  let shown: string | undefined;
  return (data) => {
    const text = JSON.stringify([data]);
    if (text !== shown) container.replaceChildren(...build(data));
    shown = text;
  };
}

/** Leaves an element alone that says so already, since a screen reader would read it out again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
