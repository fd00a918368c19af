// The elements of index.html.

function getElement<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new Error(`index.html has no ${type.name} with id ${id}`);
  }
  return element;
}

export const canvas = getElement("game", HTMLCanvasElement);
export const overlay = getElement("overlay", HTMLDivElement);
export const message = getElement("message", HTMLParagraphElement);
export const progress = getElement("progress", HTMLProgressElement);
export const detail = getElement("detail", HTMLPreElement);
export const reloadButton = getElement("reload", HTMLButtonElement);
export const fileInput = getElement("file", HTMLInputElement);
