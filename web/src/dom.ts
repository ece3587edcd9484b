// Makes elements. Strings always become text nodes, so nothing typed or linked is ever markup.

export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number>;

export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

function dressed<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return fill(element, ...children);
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return dressed(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: string, press: () => void, attributes: Attributes = {}) {
  const made = html("button", { type: "button", ...attributes }, label);
  made.onclick = press;
  return made;
}

/** `options` maps each value to its label. */
export function select(options: Record<string, string>): HTMLSelectElement {
  const entries = Object.entries(options);
  return html("select", {}, ...entries.map(([value, label]) => html("option", { value }, label)));
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

export function lineInput(attributes: Attributes = {}): HTMLInputElement {
  const verbatim = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return html("input", { type: "text", ...verbatim, ...attributes });
}

export function form(attributes: Attributes, submit: () => void, ...children: Child[]) {
  const made = html("form", attributes, ...children);
  made.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return made;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
