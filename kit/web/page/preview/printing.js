// Prints the very PDF: from a hidden frame where the browser can, and otherwise by handing her the file.

/** @import { SentFile } from "../files.js" */
import { h } from "../dom.js";
import { addressFor, download } from "../files.js";
import { toast } from "../toast.js";
import { words } from "../words.js";

/** @type {HTMLIFrameElement | undefined} */
let frame;

/** @param {SentFile & {two_sided?: boolean}} file */
export function print(file) {
  const sides = file.two_sided ? words.pages.printTwoSided : words.pages.printOneSided;
  // Android has no viewer of its own, and a school can turn a Chromebook's off.
  if (!navigator.pdfViewerEnabled) {
    download(file);
    return toast.show(`${sides} ${words.pages.printFromFile}`);
  }
  const address = addressFor(file);
  const link = () => h("a", { href: address, target: "_blank" }, words.pages.openPdf);
  // The link is for a browser that blocks the tab.
  const openTab = () => {
    toast.show(`${sides} ${words.pages.printFromTab}`, link());
    window.open(address);
  };
  // From a frame, WebKit may open no print window, and an iPhone or iPad prints only a picture of the first page.
  if (navigator.vendor.startsWith("Apple")) return openTab();

  // Nothing tells a page whether a print window opened, so the other way is always offered.
  toast.show(`${sides} ${words.pages.printing}`, link());
  frame?.remove();
  const own = h("iframe", { class: "unseen", src: address, title: file.name, tabindex: -1, "aria-hidden": "true" });
  own.addEventListener("load", () => {
    try {
      own.contentWindow?.print();
    } catch {
      openTab(); // As for the one file, which may not reach into its own frames.
    }
  });
  document.body.append(own);
  frame = own;
}
