// A link to pass on.

import { button, field } from "./controls.js";
import { announce, h, write } from "./dom.js";
import { _ } from "./words.js";

/** @param {"room" | "watch"} kind @param {string} code */
export const linkTo = (kind, code) => new URL(`../${kind}/${code}`, import.meta.url).href;

export const homeLink = () => h("a", { class: "button", href: linkTo("room", "") }, _("Home"));

/** @param {string} link */
export function qrCode(link) {
  const src = new URL(`qr.svg?${new URLSearchParams({ link })}`, import.meta.url).href;
  return h("img", { class: "qr", src, alt: _("QR code of the link") });
}

/** @param {string} label @param {string} url */
export function linkField(label, url) {
  const text = h("input", { readonly: true, value: url, onfocus: () => text.select() });
  const copy = button(_("Copy"), () => {
    // The clipboard's own interface is missing wherever the page is not on HTTPS.
    text.select();
    if (!document.execCommand("copy")) return;
    copy.focus();
    write(copy, _("Copied"));
    announce(_("Link copied"));
  });
  const share =
    "share" in navigator &&
    button(_("Share"), () => {
      navigator.share({ url }).catch(() => {}); // It fails when the player thinks better of it.
    });
  return h("div", "link", field(label, text), copy, share);
}
