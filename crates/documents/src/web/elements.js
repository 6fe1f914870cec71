// Elements described as values, and a page brought into line with them: what stays keeps its focus and its folds.

/** @typedef {Record<string, string | boolean | undefined | ((event: Event) => void)>} Attributes Those named `on…` are handlers. */
/** @typedef {{ tag: string, attributes: Attributes, children: (Described | string)[] }} Described */
/** @typedef {Described | string | false | null | undefined | unknown[]} Content A list holds more content, at any depth. */

/** @param {Content} content @returns {(Described | string)[]} */
function flatContent(content) {
  if (!Array.isArray(content)) return content ? [content] : [];
  return /** @type {(Described | string)[]} */ ([]).concat.apply([], /** @type {Content[]} */ (content).map(flatContent));
}

/** @param {string} name A tag, then its classes, joined by dots. @param {Attributes} attributes @param {Content} [content] @returns {Described} */
function element(name, attributes, content) {
  var parts = name.split(".");
  attributes["class"] = parts.slice(1).filter(Boolean).join(" ") || undefined;
  return { tag: parts[0], attributes: attributes, children: flatContent(content) };
}

/** @param {Element & { given?: Attributes }} node @param {Attributes} attributes */
function setAttributes(node, attributes) {
  var before = node.given || {};
  var properties = /** @type {Attributes} */ (/** @type {unknown} */ (node));
  Object.keys(before).concat(Object.keys(attributes)).forEach(function (name) {
    var value = attributes[name];
    if (/^(on|checked$)/.test(name)) properties[name] = value;
    else if (name === "value") {
      // What is being typed is left alone, until something else changes it.
      var isTyped = node === document.activeElement && value === before.value;
      if (!isTyped && properties.value !== value) properties.value = value || "";
    }
    else if (value === undefined || value === false) node.removeAttribute(name);
    else if (value !== before[name]) node.setAttribute(name, value === true ? "" : String(value));
  });
  node.given = attributes;
}

/** @param {Element} parent @param {Content} content */
function draw(parent, content) {
  var wanted = flatContent(content);
  wanted.forEach(function (one, at) {
    var node = parent.childNodes[at];
    if (!node || node.nodeName.toLowerCase() !== (typeof one === "string" ? "#text" : one.tag)) {
      var made = typeof one === "string" ? document.createTextNode("") : document.createElement(one.tag);
      if (node) parent.replaceChild(made, node);
      else parent.appendChild(made);
      node = made;
    }
    if (typeof one !== "string") {
      draw(/** @type {Element} */ (node), one.children);
      setAttributes(/** @type {Element} */ (node), one.attributes);
    } else if (node.nodeValue !== one) node.nodeValue = one;
  });
  while (parent.childNodes.length > wanted.length) parent.removeChild(parent.childNodes[wanted.length]);
}
