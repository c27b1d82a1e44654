// What the build writes into line.js.

declare const MANIFEST: import("./parts.js").Manifest;
