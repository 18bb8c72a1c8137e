// What the pages of a sitting share.

export const { paper, address, state } = JSON.parse(document.getElementById("sitting").textContent);

/** An image is shown for what it is, whatever type it is given. This one keeps it from being taken for a page. */
export const sourceOf = (bytes) => URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));

export const inPaperOrder = (labels) => [...new Set(labels)].sort(new Intl.Collator("en", { numeric: true }).compare);

export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Goes to whichever page is now due. */
export const moveOn = () => location.replace(address);
