// Blurs a harsh post until the moderator asks to see it.

import { byId, element } from "./elements.js";

/** `refresh` follows the page's switch, and leaves the content and its open panels as they are. */
export function veil(content, name) {
  const button = element("button", { type: "button", className: "reveal" });
  const node = element("div", { className: "veil" }, button, content);
  let isOn;

  function blur(blurred) {
    content.inert = blurred; // which keeps it from screen readers too
    node.classList.toggle("blurred", blurred);
    button.replaceChildren(element("span", {}, blurred ? "Show" : "Blur"));
    button.ariaLabel = `${button.textContent} ${name}`;
  }

  function refresh() {
    if (isOn === byId("blur").checked) return;
    isOn = byId("blur").checked;
    button.hidden = !isOn;
    blur(isOn);
  }

  button.onclick = () => blur(!content.inert);
  refresh();
  return { node, refresh };
}
